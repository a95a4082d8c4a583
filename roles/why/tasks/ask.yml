---
- name: Ask a host, as root where sudo allows it
  medic.htcondor.medic_why:
    step: ask
  loop: "{{ query('medic.htcondor.worklist', 'errand') }}"
  delegate_to: "{{ item }}"
  delegate_facts: true
  become: true
  # The answer says which host could not be asked.
  ignore_errors: true # noqa: ignore-errors
  ignore_unreachable: true
  timeout: "{{ query('medic.htcondor.worklist', 'seconds', default=[0]) | first }}"
  run_once: true

- name: Go on to the host that its reply points at
  ansible.builtin.include_tasks: ask.yml
  when: query('medic.htcondor.worklist', 'errand') | length > 0
  run_once: true
