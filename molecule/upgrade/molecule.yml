---
# seconds: 100
platforms:
  - name: cm
  - name: ap-transform
  - name: ap-entries
  - name: ap-route
  - name: ap-ready
  - name: ep-execute
  - name: ep-cron
  - name: ep-edited
  - name: ep-ready
