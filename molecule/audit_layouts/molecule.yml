---
# Installations that are not Debian's default: each is healthy, and a fault in each is found.
# seconds: 95
platforms:
  - name: cm1
  - name: cm2
  - name: ep-rpm
  - name: ep-ids
  - name: ep-tarball
  - name: ep-rootless
  - name: ep-ipv6
