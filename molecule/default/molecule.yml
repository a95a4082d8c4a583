---
# The lab's own tests: every other scenario stands on what they check.
# seconds: 30
platforms:
  - name: cm
  - name: ap
  - name: ep1
  - name: bare
