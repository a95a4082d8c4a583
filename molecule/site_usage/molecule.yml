---
# As a site uses the collection: installed, in a play of its own, from a pasted command, and every night.
# seconds: 190
platforms:
  - name: cm
  - name: ep1
  - name: ep2
