---
# What nobody watches: a printed command that is pasted, and a nightly audit among other runs.
# seconds: 85
platforms:
  - name: cm
  - name: ep1
  - name: ep2
