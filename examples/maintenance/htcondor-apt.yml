---
# Use it with medic_target_version. The node's repositories must offer that version: if they do not yet, add a first
# task that switches them. The package restarts the daemons, and edited configuration files are kept.
- name: Upgrade HTCondor
  ansible.builtin.apt:
    name: condor
    state: latest
    only_upgrade: true
    update_cache: true
    lock_timeout: 300
