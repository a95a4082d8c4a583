---
# seconds: 40
platforms:
  - name: cm
  - name: ep1
  - name: ep2
