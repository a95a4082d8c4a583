---
# Files, collector updates and daemons: one fault or more on every host.
# seconds: 80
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
  - name: ep7
  - name: bare
