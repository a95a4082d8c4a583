---
# Campaigns that must stop, closing by hand, the role, and an access point.
# seconds: 180
platforms:
  - name: cm
  - name: ap
  - name: ep1
  - name: ep2
