---
galaxy_info:
  author: HTCondor Medic contributors
  description: Close a node and wait until it is empty, or test and reopen it.
  license: Apache-2.0
  min_ansible_version: "2.16"
  standalone: false
dependencies: []
