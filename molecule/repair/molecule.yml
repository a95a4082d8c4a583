---
# remediate.yml and rollback.yml, as an administrator runs them.
# seconds: 165
platforms:
  - name: cm1
  - name: cm2
  - name: ap
  - name: ep1
  - name: ep2
  - name: ep3
