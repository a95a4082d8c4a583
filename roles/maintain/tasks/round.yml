---
- name: Choose the nodes to close
  medic.htcondor.medic_maintain:
    step: plan
  run_once: true

- name: End the campaign when it is done, has failed, or has used up medic_wait
  ansible.builtin.meta: end_play
  when: query('medic.htcondor.worklist', 'over') | length > 0

# Ansible starts a process for each host even to skip a task. So this is the only one of a round that every host sees.
- name: Go on with the nodes whose turn it is
  ansible.builtin.include_tasks: turn.yml
  when: inventory_hostname in query('medic.htcondor.worklist', 'turn')

- name: Look at the results
  medic.htcondor.medic_maintain:
    step: tally
  run_once: true

- name: Count the nodes that are out of service
  ansible.builtin.import_tasks: count.yml
