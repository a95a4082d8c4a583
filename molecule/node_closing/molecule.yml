---
# The quarantine and the gate on nodes whose policies read START, and jobs that must not get a node closed.
# seconds: 150
platforms:
  - name: cm
  - name: ap
  - name: ep1
  - name: ep2
