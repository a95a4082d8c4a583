---
# seconds: 70
platforms:
  - name: cm
  - name: ep1
