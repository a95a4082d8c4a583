---
# This play has a host, or refuses to start, whatever the inventory and --limit are. Only those that it needs are contacted.
- name: Explain one job or one machine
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
        playbook: why
      run_once: true

    - name: Ask the hosts, and answer
      ansible.builtin.import_role:
        name: medic.htcondor.why
        tasks_from: explain
        rolespec_validate: false

- name: Conclude
  ansible.builtin.import_playbook: conclude.yml
