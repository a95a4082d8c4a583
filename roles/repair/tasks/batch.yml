---
# A failure comes back as data. With max_fail_percentage the report would never be written.
- name: Change, verify, and undo what fails
  medic.htcondor.medic_rollout:
    step: apply
  become: true
  ignore_errors: true # noqa: ignore-errors
  ignore_unreachable: true
  timeout: "{{ query('medic.htcondor.worklist', 'fix-seconds', default=[0]) | first }}"

- name: Look at the batch's results
  medic.htcondor.medic_rollout:
    step: tally
  run_once: true

- name: Stop after a failure
  ansible.builtin.meta: end_play
  when: query('medic.htcondor.worklist', 'stopped') | length > 0
