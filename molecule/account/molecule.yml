---
# The account of cores, and the ways in which a whole pool stops taking work.
# seconds: 90
platforms:
  - name: cm
  - name: ap
  - name: ep1
  - name: ep2
