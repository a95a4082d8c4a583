---
# seconds: 90
platforms:
  - name: cm
  - name: ep1
