---
- name: Maintain an HTCondor pool without losing a job
  ansible.builtin.import_playbook: playbooks/maintain.yml
