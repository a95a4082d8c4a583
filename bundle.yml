---
- name: Write a support bundle of an HTCondor pool
  ansible.builtin.import_playbook: playbooks/bundle.yml
