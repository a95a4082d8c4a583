---
- name: Read the bundle or the saved logs
  medic.htcondor.medic_report:
    step: load_saved
  run_once: true

- name: Report
  medic.htcondor.medic_report:
    step: report
  run_once: true

- name: Remember the findings
  ansible.builtin.import_role:
    name: medic.htcondor.audit
    tasks_from: remember
    rolespec_validate: false
