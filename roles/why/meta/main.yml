---
galaxy_info:
  author: HTCondor Medic contributors
  description: Explain one job or one machine of an HTCondor pool, and change nothing.
  license: Apache-2.0
  min_ansible_version: "2.16"
  standalone: false
dependencies: []
