---
- name: List the hosts that may know the collector
  medic.htcondor.medic_list_entries:
  run_once: true

- name: Read the agents' findings through the first host that answers
  medic.htcondor.medic_enter:
    host: "{{ item }}"
  loop: "{{ query('medic.htcondor.worklist', 'entries') }}"
  delegate_to: "{{ item }}"
  delegate_facts: true
  become: true
  run_once: true

- name: Choose the hosts to visit
  medic.htcondor.medic_collector:
  run_once: true
