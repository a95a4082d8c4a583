---
# The router checks on a CE, on a plain router, and with a destination on another host.
# seconds: 105
platforms:
  - name: cm
  - name: ce
  - name: ap
