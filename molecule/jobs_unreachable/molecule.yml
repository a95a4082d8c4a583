---
# Daemons that cannot reach, or will not trust, one another: the finding names the host at fault.
# seconds: 155
platforms:
  - name: cm
  - name: cm2
  - name: ap
  - name: ep1
