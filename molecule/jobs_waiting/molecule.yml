---
# The reason for every idle job: each kind beside its quiet look-alike, and generated ones against the real negotiator.
# seconds: 280
platforms:
  - name: cm
  - name: ap
  - name: ep1
  - name: ep2
