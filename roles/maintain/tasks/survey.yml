---
- name: Choose the hosts that take part
  medic.htcondor.medic_maintain:
    step: enrol
  run_once: true

- name: Ask each node where it stands
  medic.htcondor.medic_maintain:
    step: ask
  become: true

- name: Look for what stops the run
  medic.htcondor.medic_maintain:
    step: start
  run_once: true

- name: Count the nodes that are out of service
  ansible.builtin.import_tasks: count.yml

- name: Plan what needs no waiting
  medic.htcondor.medic_maintain:
    step: prepare_by_hand
  run_once: true
