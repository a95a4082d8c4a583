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
        playbook: maintain
      run_once: true

    - name: Check what is asked, and the tasks
      medic.htcondor.medic_maintain:
        step: check
      run_once: true

- name: Audit, and find where each node stands
  hosts: "{{ query('medic.htcondor.worklist', 'hosts', default=['!all']) }}"
  gather_facts: false
  strategy: ansible.builtin.linear
  tasks:
    - name: Inspect the hosts and their pools
      ansible.builtin.import_role:
        name: medic.htcondor.audit
        tasks_from: inspect
        rolespec_validate: false

    - name: Ask the nodes
      ansible.builtin.import_role:
        name: medic.htcondor.maintain
        tasks_from: survey
        rolespec_validate: false

- name: Close or open nodes by hand
  hosts: "{{ query('medic.htcondor.worklist', 'by-hand', default=['!all']) }}"
  gather_facts: false
  strategy: ansible.builtin.linear
  tasks:
    - name: Close the node, or test and open it
      medic.htcondor.medic_maintain:
        step: by_hand
      become: true

- name: Close, wait, work, test and reopen
  hosts: "{{ query('medic.htcondor.worklist', 'campaign', default=['!all']) }}"
  gather_facts: false
  strategy: ansible.builtin.linear
  tasks:
    - name: Go round until the campaign is over
      ansible.builtin.import_role:
        name: medic.htcondor.maintain
        tasks_from: rounds
        rolespec_validate: false

- name: Prepare the end
  hosts: "{{ query('medic.htcondor.worklist', 'hosts', default=['!all']) }}"
  gather_facts: false
  strategy: ansible.builtin.linear
  tasks:
    - name: Take back the hosts that were lost during their tasks
      ansible.builtin.meta: clear_host_errors

- name: Reopen the nodes that were only waiting, if the campaign has stopped
  hosts: "{{ query('medic.htcondor.worklist', 'stand-down', default=['!all']) }}"
  gather_facts: false
  strategy: ansible.builtin.linear
  tasks:
    - name: Reopen the node, or have it record a failure
      medic.htcondor.medic_maintain:
        step: stand_down
      become: true

- name: Choose the hosts of the last audit
  hosts: "{{ query('medic.htcondor.worklist', 'hosts', default=['!all']) }}"
  gather_facts: false
  strategy: ansible.builtin.linear
  tasks:
    - name: List the hosts that changed
      medic.htcondor.medic_maintain:
        step: list_changed
      run_once: true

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
      medic.htcondor.medic_maintain:
        step: report
      run_once: true

    - name: Remember the findings
      ansible.builtin.import_role:
        name: medic.htcondor.audit
        tasks_from: remember
        rolespec_validate: false

- name: Conclude
  ansible.builtin.import_playbook: conclude.yml
