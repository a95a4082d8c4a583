---
# A healthy, busy pool, with the look-alike of each fault in files, collector updates and daemons.
# seconds: 90
platforms:
  - name: cm1
  - name: cm2
  - name: ap
  - name: ep1
  - name: ep2
  - name: ep3
  - name: ep4
  - name: ep5
  - name: ep6
  - name: bare
