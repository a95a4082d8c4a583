---
- name: The least that Ansible can do
  hosts: all
  gather_facts: false
  tasks:
    - name: Make one module round trip to each host
      ansible.builtin.ping:
