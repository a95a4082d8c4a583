---
# Support bundles, saved logs and the inventory plugin.
# seconds: 105
platforms:
  - name: cm
  - name: ap
  - name: ep1
