---
# The site's own checks: in an audit, a bundle, the agent and its gate.
# seconds: 85
platforms:
  - name: cm
  - name: ap
  - name: ep1
  - name: ep2
