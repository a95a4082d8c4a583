---
# Secrets planted in settings, jobs and routes, and sought in all that leaves a node.
# seconds: 100
platforms:
  - name: cm
  - name: ce
  - name: ep1
