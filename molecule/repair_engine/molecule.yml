---
# The repair modules on one host at a time: killed, raced, and given what they must refuse.
# seconds: 240
platforms:
  - name: cm
  - name: ap
  - name: ep1
