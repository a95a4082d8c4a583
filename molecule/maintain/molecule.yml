---
# A whole campaign under a stream of jobs, killed once on its way; and one that a long job outlasts.
# seconds: 120
platforms:
  - name: cm
  - name: ap
  - name: ep1
  - name: ep2
  - name: ep3
