---
# What keeps a node from running jobs, and can be read: programs, cron jobs, mounts, ports and lost hardware.
# seconds: 60
platforms:
  - name: cm
  - name: ap
  - name: ep1
  - name: ep2
  - name: ep3
