---
# Daemons under -local-name: a second schedd, startd, collector and negotiator.
# seconds: 70
platforms:
  - name: cm
  - name: ap
  - name: ep1
