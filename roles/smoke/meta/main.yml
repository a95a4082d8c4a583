---
galaxy_info:
  author: HTCondor Medic contributors
  description: Prove with test jobs that each node, access point and route can run a job.
  license: Apache-2.0
  min_ansible_version: "2.16"
  standalone: false
dependencies: []
