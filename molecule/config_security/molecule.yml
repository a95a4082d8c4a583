---
# Mistakes in configuration and credentials, each beside its healthy look-alike.
# seconds: 180
platforms:
  - name: cm
  - name: ap
  - name: ep1
  - name: ep2
  - name: ep3
  - name: ep4
