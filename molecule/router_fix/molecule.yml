---
# route_requirements on a CE: new and old routes, a throttle, held jobs, and rollback.
# seconds: 160
platforms:
  - name: cm
  - name: ce
  - name: ep1
