---
# What one run is, which is the latest, and what is said of a run that was raced or lost its connection.
# seconds: 110
platforms:
  - name: cm
  - name: ep1
  - name: ep2
