---
- name: Start from the collector, if medic_source says so
  ansible.builtin.include_tasks: from_collector.yml
  when: query('medic.htcondor.worklist', 'source') == ['collector']
  run_once: true
