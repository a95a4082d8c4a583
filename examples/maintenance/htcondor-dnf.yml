---
# Use it with medic_target_version. The node's repositories must offer that version: if they do not yet, add a first
# task that switches them. The RPM restarts nothing, so maintain.yml restarts the daemons before it tests the node.
- name: Upgrade HTCondor
  ansible.builtin.dnf:
    name: condor
    state: latest
    update_only: true
    update_cache: true
