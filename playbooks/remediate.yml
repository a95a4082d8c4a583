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
        playbook: remediate
      run_once: true

    - name: Check what is asked of the repair
      medic.htcondor.medic_repair:
        step: check
      run_once: true

    - name: Narrow the hosts, with medic_source=collector
      ansible.builtin.import_role:
        name: medic.htcondor.audit
        tasks_from: entry
        rolespec_validate: false

- name: Audit and plan
  hosts: "{{ query('medic.htcondor.worklist', 'hosts', default=['!all']) }}"
  gather_facts: false
  strategy: ansible.builtin.linear
  any_errors_fatal: true
  tasks:
    - name: Inspect the hosts and their pools
      ansible.builtin.import_role:
        name: medic.htcondor.audit
        tasks_from: inspect
        rolespec_validate: false

    - name: Plan the fixes
      medic.htcondor.medic_repair:
        step: plan_fixes
      run_once: true

- name: Roll out, audit again and report
  ansible.builtin.import_playbook: rollout.yml
