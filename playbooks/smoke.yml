---
# This play has a host, or refuses to start, whatever the inventory and --limit are.
# So a mistake is never a silent success.
- name: Check the request
  hosts: >-
    {{ 'all:localhost' if groups['all'] or ansible_limit | default('localhost', true) == 'localhost'
       else undef(hint='The inventory has no hosts for --limit to select. Name one with -i, or leave --limit out.') }}
  gather_facts: false
  strategy: ansible.builtin.linear
  any_errors_fatal: true
  tasks:
    - name: Check the variables and host patterns
      medic.htcondor.medic_run:
        step: prepare
        playbook: smoke
      run_once: true

    - name: Check the test job
      medic.htcondor.medic_smoke:
        step: check
      run_once: true

- name: Run test jobs
  hosts: "{{ query('medic.htcondor.worklist', 'hosts', default=['!all']) }}"
  gather_facts: false
  strategy: ansible.builtin.linear
  tasks:
    - name: Test each node, access point and route
      ansible.builtin.import_role:
        name: medic.htcondor.smoke
        tasks_from: test
        # Ansible's own validation would add a task for every host, and would refuse values that are given as text.
        rolespec_validate: false

- name: Conclude
  ansible.builtin.import_playbook: conclude.yml
