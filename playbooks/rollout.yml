---
# The end of every playbook that changes hosts. It carries out what rollout.schedule has left in the workspace.
- name: Change the hosts that have steps, a canary first
  hosts: "{{ query('medic.htcondor.worklist', 'rollout', default=['!all']) }}"
  serial: "{{ query('medic.htcondor.worklist', 'batches', default=[1]) }}"
  gather_facts: false
  strategy: ansible.builtin.linear
  tasks:
    - name: Carry out one batch
      ansible.builtin.import_role:
        name: medic.htcondor.repair
        tasks_from: batch
        rolespec_validate: false

- name: Audit the hosts that changed
  hosts: "{{ query('medic.htcondor.worklist', 'changed', default=['!all']) }}"
  gather_facts: false
  strategy: ansible.builtin.linear
  tasks:
    - name: Inspect the hosts and their pools
      ansible.builtin.import_role:
        name: medic.htcondor.audit
        tasks_from: inspect
        rolespec_validate: false

- name: Report
  hosts: "{{ query('medic.htcondor.worklist', 'hosts', default=['!all']) }}"
  gather_facts: false
  strategy: ansible.builtin.linear
  tasks:
    - name: Report
      medic.htcondor.medic_rollout:
        step: report
      run_once: true

    - name: Remember the findings
      ansible.builtin.import_role:
        name: medic.htcondor.audit
        tasks_from: remember
        rolespec_validate: false

- name: Conclude
  ansible.builtin.import_playbook: conclude.yml
