---
- name: Create
  hosts: localhost
  gather_facts: false
  tasks:
    - name: Start the scenario's pool, unless the tests run on an adopter's hosts
      ansible.builtin.command:
        argv: "{{ [lab, 'up', lab_pool] + names + ['--config', molecule_scenario_directory] + owner }}"
      vars:
        names: "{{ molecule_yml.platforms | map(attribute='name') | list }}"
        owner_pid: "{{ lookup('ansible.builtin.env', 'MEDIC_LAB_OWNER') }}"
        owner: "{{ ['--owner', owner_pid] if owner_pid else [] }}"
      when: not own_inventory
      changed_when: true
