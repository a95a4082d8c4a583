---
- name: Choose the nodes to close
  medic.htcondor.medic_maintain:
    step: plan
  run_once: true

- name: End the campaign when it is done, has failed, or has used up medic_wait
  ansible.builtin.meta: end_play
  when: query('medic.htcondor.worklist', 'over') | length > 0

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

- name: Look at the results
  medic.htcondor.medic_maintain:
    step: tally
  run_once: true

- name: Count the nodes that are out of service
  ansible.builtin.import_tasks: count.yml
