---
# What happened, and what the daemons complain of.
# seconds: 140
platforms:
  - name: cm
  - name: ap
  - name: ep1
  - name: ep2
