---
# This play has a host whatever the inventory and --limit are. None is contacted.
- name: Merge reports into one
  hosts: all:localhost
  gather_facts: false
  strategy: ansible.builtin.linear
  any_errors_fatal: true
  tasks:
    - name: Check the variables and host patterns
      medic.htcondor.medic_prepare:
        playbook: merge
      run_once: true

    - name: Report
      medic.htcondor.medic_merge:
      run_once: true

    - name: Conclude
      ansible.builtin.import_role:
        name: medic.htcondor.audit
        tasks_from: conclude
        rolespec_validate: false
