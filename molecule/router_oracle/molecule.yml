---
# The batch schedd is the oracle for the audit's verdict on routed jobs.
# seconds: 55
platforms:
  - name: cm
  - name: ce
