---
- name: Ask each pool's collectors which nodes are out of service
  medic.htcondor.medic_maintain:
    step: count
    number: "{{ item.number }}"
  loop: "{{ query('medic.htcondor.worklist', 'counters') }}"
  loop_control:
    label: "{{ item.host }}"
  delegate_to: "{{ item.host }}"
  delegate_facts: true
  become: true
  run_once: true
