---
# Jobs that are matched and never run: dead sleepers, stuck jobs and stalled claims, each beside its look-alike.
# seconds: 125
platforms:
  - name: cm
  - name: ap
  - name: ep1
  - name: ep2
  - name: ep3
