---
# The repair modules on one host at a time: killed, raced, and given what they must refuse.
# seconds: 320
platforms:
  - name: cm
  - name: ap
  - name: ep1
