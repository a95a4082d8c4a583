---
- name: Check the variables
  medic.htcondor.medic_run:
    step: prepare
    playbook: audit
    own_play: true
  run_once: true

- name: Note each host that takes part
  medic.htcondor.medic_run:
    step: enlist

- name: Check that all the play's hosts do
  medic.htcondor.medic_run:
    step: check_enlisted
  run_once: true

- name: Inspect the hosts and their pools
  ansible.builtin.import_tasks: inspect.yml

- name: Report
  medic.htcondor.medic_report:
    step: report
  run_once: true

- name: Conclude
  ansible.builtin.import_tasks: conclude.yml
