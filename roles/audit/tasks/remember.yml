---
- name: Keep changed findings in the fact cache, with medic_baseline=facts
  medic.htcondor.medic_run:
    step: remember
  loop: "{{ query('medic.htcondor.worklist', 'remember') }}"
  delegate_to: "{{ item }}"
  delegate_facts: true
  run_once: true
