---
# The end of every playbook. Ansible drops the artifacts and facts of a task that fails, so the task that reports cannot fail.
- name: Fail the hosts that are at fault
  hosts: "{{ query('medic.htcondor.worklist', 'failing', default=['!all']) }}"
  gather_facts: false
  strategy: ansible.builtin.linear
  any_errors_fatal: true
  tasks:
    - name: Fail
      medic.htcondor.medic_run:
        step: conclude
