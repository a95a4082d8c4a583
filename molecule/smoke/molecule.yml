---
# seconds: 200
platforms:
  - name: cm
  - name: ap
  - name: ce
  - name: ep1
  - name: ep2
  - name: ep3
  - name: ep4
