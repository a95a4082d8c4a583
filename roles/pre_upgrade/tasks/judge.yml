---
- name: Inspect the hosts and their pools
  ansible.builtin.import_role:
    name: medic.htcondor.audit
    tasks_from: inspect
    rolespec_validate: false

- name: Report
  medic.htcondor.medic_upgrade:
    step: report
  run_once: true
