---
- name: Merge the reports of several slices
  ansible.builtin.import_playbook: playbooks/merge.yml
