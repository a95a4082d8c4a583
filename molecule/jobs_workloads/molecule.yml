---
# seconds: 45
platforms:
  - name: cm
  - name: ap
  - name: ep1
  - name: ep2
