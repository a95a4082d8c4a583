---
# Ansible drops the artifacts and facts of a task that fails, so the task that reports cannot be the one to fail.
- name: Keep changed findings in the fact cache, with medic_baseline=facts
  medic.htcondor.medic_run:
    step: remember
  loop: "{{ query('medic.htcondor.worklist', 'remember') }}"
  delegate_to: "{{ item }}"
  delegate_facts: true
  run_once: true

- name: Pass or fail
  medic.htcondor.medic_run:
    step: conclude
  run_once: true
