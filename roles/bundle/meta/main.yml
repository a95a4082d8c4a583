---
galaxy_info:
  author: HTCondor Medic contributors
  description: Write a support bundle of an HTCondor pool, without its secrets.
  license: Apache-2.0
  min_ansible_version: "2.16"
  standalone: false
dependencies: []
