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
        playbook: audit
      run_once: true

    - name: Audit what was saved, if medic_source is a path
      ansible.builtin.include_tasks: tasks/saved_source.yml
      when: query('medic.htcondor.worklist', 'source') == ['saved']
      run_once: true

    - name: Start from the collector
      ansible.builtin.import_role:
        name: medic.htcondor.audit
        tasks_from: entry
        rolespec_validate: false

- name: Audit the pool
  hosts: "{{ query('medic.htcondor.worklist', 'hosts', default=['!all']) }}"
  gather_facts: false
  strategy: ansible.builtin.linear
  tasks:
    - name: Inspect the hosts and their pools
      ansible.builtin.import_role:
        name: medic.htcondor.audit
        tasks_from: inspect
        # Ansible's own validation would add a task for every host, and would refuse values that are given as text.
        rolespec_validate: false

    - name: Report
      medic.htcondor.medic_report:
        step: report
      run_once: true

    - name: Remember the findings
      ansible.builtin.import_role:
        name: medic.htcondor.audit
        tasks_from: remember
        rolespec_validate: false

- name: Conclude
  ansible.builtin.import_playbook: conclude.yml
