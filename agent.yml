---
- name: Install or remove the node agent
  ansible.builtin.import_playbook: playbooks/agent.yml
