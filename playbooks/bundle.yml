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
        playbook: bundle
      run_once: true

    - name: Check what is asked of the bundle
      medic.htcondor.medic_bundle:
        step: check
      run_once: true

- name: Audit the pool
  hosts: "{{ query('medic.htcondor.worklist', 'hosts', default=['!all']) }}"
  gather_facts: false
  strategy: ansible.builtin.linear
  tasks:
    - name: Inspect the hosts and their pools
      ansible.builtin.import_role:
        name: medic.htcondor.audit
        tasks_from: inspect
        rolespec_validate: false

    - name: Choose the hosts and jobs that matter most
      medic.htcondor.medic_bundle:
        step: plan
      run_once: true

- name: Make the bundle
  hosts: "{{ query('medic.htcondor.worklist', 'bundle', default=['!all']) }}"
  gather_facts: false
  strategy: ansible.builtin.linear
  tasks:
    - name: Fetch the files and pack them
      ansible.builtin.import_role:
        name: medic.htcondor.bundle
        tasks_from: pack
        rolespec_validate: false

    - name: Remember the findings
      ansible.builtin.import_role:
        name: medic.htcondor.audit
        tasks_from: remember
        rolespec_validate: false

- name: Conclude
  ansible.builtin.import_playbook: conclude.yml
