---
# Daemons that are off, stopping or under a lock, and every reconfig that would stop one.
# seconds: 220
platforms:
  - name: cm
  - name: ap
  - name: ap1
  - name: ap2
  - name: ep1
