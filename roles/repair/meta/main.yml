---
galaxy_info:
  author: HTCondor Medic contributors
  description: One batch of a rollout, for remediate.yml, rollback.yml and agent.yml.
  license: Apache-2.0
  min_ansible_version: "2.16"
  standalone: false
dependencies: []
