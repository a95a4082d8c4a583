---
# The batch schedd is the oracle for the audit's verdict on routed jobs.
# seconds: 60
platforms:
  - name: cm
  - name: ce
