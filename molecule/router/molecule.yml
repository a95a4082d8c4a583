---
# The router checks on a CE, with the batch schedd as the oracle.
# seconds: 170
platforms:
  - name: cm
  - name: ce
  - name: ap
