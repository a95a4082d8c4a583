---
galaxy_info:
  author: HTCondor Medic contributors
  description: Find what blocks an upgrade of HTCondor, and change nothing.
  license: Apache-2.0
  min_ansible_version: "2.16"
  standalone: false
dependencies: []
