---
# seconds: 105
platforms:
  - name: cm
  - name: ap
  - name: ep1
  - name: ep2
  - name: ep3
