---
galaxy_info:
  author: HTCondor Medic contributors
  description: Install, upgrade or remove the node agent.
  license: Apache-2.0
  min_ansible_version: "2.16"
  standalone: false
dependencies: []
