---
- name: List the hosts that may know the collector
  medic.htcondor.medic_collector:
    step: list_entry_hosts
  run_once: true

- name: Read the agents' findings through the first host that answers
  medic.htcondor.medic_collector:
    step: read_agents
    host: "{{ item }}"
  loop: "{{ query('medic.htcondor.worklist', 'entries') }}"
  delegate_to: "{{ item }}"
  delegate_facts: true
  become: true
  run_once: true

- name: Choose the hosts to visit
  medic.htcondor.medic_collector:
    step: choose_hosts
  run_once: true
