---
# The node agent: installed, read through the collector, gating a node, and removed.
# seconds: 210
platforms:
  - name: cm
  - name: ap
  - name: ep1
  - name: ep2
  - name: ep3
