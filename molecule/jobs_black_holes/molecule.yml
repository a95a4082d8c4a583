---
# Both kinds of black hole with their quarantine, and a real parallel job whose contact file goes stale.
# seconds: 220
platforms:
  - name: cm
  - name: ap
  - name: ep1
  - name: ep2
  - name: ep3
  - name: ep4
