---
# seconds: 150
platforms:
  - name: cm
  - name: ap
  - name: ep1
  - name: ep2
