---
- name: Destroy
  hosts: localhost
  gather_facts: false
  tasks:
    - name: Remove the scenario's pool
      ansible.builtin.command:
        argv: ["{{ lab }}", down, "{{ lab_pool }}"]
      when: not own_inventory
      changed_when: true
