---
- name: Close nodes, and wait until one is empty
  medic.htcondor.medic_maintain:
    step: advance
  become: true

- name: Choose the nodes to work on
  medic.htcondor.medic_maintain:
    step: choose
  run_once: true

- name: Work on them
  ansible.builtin.include_tasks: work.yml
  when: inventory_hostname in query('medic.htcondor.worklist', 'batch')
