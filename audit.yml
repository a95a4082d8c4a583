---
- name: Audit an HTCondor pool
  ansible.builtin.import_playbook: playbooks/audit.yml
