---
- name: Check the variables
  medic.htcondor.medic_run:
    step: prepare
    playbook: smoke
    own_play: true
  run_once: true

- name: Note each host that takes part
  medic.htcondor.medic_run:
    step: enlist

- name: Check that all the play's hosts do
  medic.htcondor.medic_run:
    step: check_enlisted
  run_once: true

- name: Check the test job
  medic.htcondor.medic_smoke:
    step: check
  run_once: true

- name: Test each node, access point and route
  ansible.builtin.import_tasks: test.yml

- name: Conclude
  ansible.builtin.import_role:
    name: medic.htcondor.audit
    tasks_from: conclude
    rolespec_validate: false
