---
# This play has a host, or refuses to start, whatever the inventory and --limit are. None is contacted.
- name: Merge reports into one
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
        playbook: merge
      run_once: true

    - name: Report
      medic.htcondor.medic_report:
        step: merge
      run_once: true

    - name: Remember the findings
      ansible.builtin.import_role:
        name: medic.htcondor.audit
        tasks_from: remember
        rolespec_validate: false

- name: Conclude
  ansible.builtin.import_playbook: conclude.yml
