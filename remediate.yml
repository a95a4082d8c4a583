---
- name: Repair an HTCondor pool
  ansible.builtin.import_playbook: playbooks/remediate.yml
