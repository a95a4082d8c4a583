---
- name: Do nothing on the node
  ansible.builtin.ping:
