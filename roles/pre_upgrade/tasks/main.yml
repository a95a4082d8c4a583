---
- name: Check the variables
  medic.htcondor.medic_run:
    step: prepare
    playbook: pre_upgrade
    own_play: true
  run_once: true

- name: Note each host that takes part
  medic.htcondor.medic_run:
    step: enlist

- name: Check that all the play's hosts do
  medic.htcondor.medic_run:
    step: check_enlisted
  run_once: true

- name: Check the target version
  medic.htcondor.medic_upgrade:
    step: check
  run_once: true

- name: Inspect the hosts and give the verdict
  ansible.builtin.import_tasks: judge.yml

- name: Conclude
  ansible.builtin.import_role:
    name: medic.htcondor.audit
    tasks_from: conclude
    rolespec_validate: false
