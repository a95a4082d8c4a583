---
- name: Check the question
  medic.htcondor.medic_why:
    step: begin
  run_once: true

- name: Ask the first host
  ansible.builtin.import_tasks: ask.yml

- name: Answer
  medic.htcondor.medic_why:
    step: answer
  run_once: true
