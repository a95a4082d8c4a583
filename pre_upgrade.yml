---
- name: Find what blocks an upgrade of HTCondor
  ansible.builtin.import_playbook: playbooks/pre_upgrade.yml
