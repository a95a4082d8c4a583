---
- name: Look, as root where sudo allows it
  become: true
  # A host that fails here becomes a finding.
  ignore_errors: true # noqa: ignore-errors
  ignore_unreachable: true
  timeout: "{{ query('medic.htcondor.worklist', 'seconds', default=[0]) | first }}"
  block:
    - name: Inspect each host
      medic.htcondor.medic_inspect:
        step: collect

    - name: Group the hosts into pools
      medic.htcondor.medic_inspect:
        step: group
      run_once: true
      timeout: 0
      ignore_errors: false

    - name: Ask each pool's collectors
      medic.htcondor.medic_inspect:
        step: survey
        number: "{{ item.number }}"
      loop: "{{ query('medic.htcondor.worklist', 'surveys') }}"
      loop_control:
        label: "pool {{ item.number + 1 }}"
      delegate_to: "{{ item.host }}"
      delegate_facts: true
      run_once: true

    - name: Ask on their own hosts the schedds that could not be read
      medic.htcondor.medic_inspect:
        step: survey
        number: "{{ item.number }}"
      loop: "{{ query('medic.htcondor.worklist', 'local-surveys') }}"
      loop_control:
        label: "{{ item.host }}"
      delegate_to: "{{ item.host }}"
      delegate_facts: true
      run_once: true
