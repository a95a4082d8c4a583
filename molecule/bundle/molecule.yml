---
# Support bundles, saved logs and the inventory plugin.
# seconds: 120
platforms:
  - name: cm
  - name: ap
  - name: ep1
