---
- name: Explain one job or one machine
  ansible.builtin.import_playbook: playbooks/why.yml
