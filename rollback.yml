---
- name: Undo a repair
  ansible.builtin.import_playbook: playbooks/rollback.yml
