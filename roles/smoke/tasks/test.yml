---
- name: Test, as root where sudo allows it
  become: true
  # A host that fails here is reported as not tested.
  ignore_errors: true # noqa: ignore-errors
  ignore_unreachable: true
  block:
    - name: Inspect each host
      medic.htcondor.medic_inspect:
        step: collect
      timeout: "{{ query('medic.htcondor.worklist', 'seconds', default=[0]) | first }}"

    - name: Group the hosts into pools
      medic.htcondor.medic_inspect:
        step: group
      run_once: true
      ignore_errors: false

    - name: Choose who sends the test jobs
      medic.htcondor.medic_smoke:
        step: plan
        name: jobs
      run_once: true
      ignore_errors: false

    - name: Send test jobs, and wait for them
      medic.htcondor.medic_smoke:
        step: carry_out
        name: jobs

    - name: See whether the first access point could send them
      medic.htcondor.medic_smoke:
        step: plan
        name: again
      run_once: true
      ignore_errors: false

    - name: Send them again from an access point that works
      medic.htcondor.medic_smoke:
        step: carry_out
        name: again
        host: "{{ item }}"
      loop: "{{ query('medic.htcondor.worklist', 'smoke-again') }}"
      delegate_to: "{{ item }}"
      delegate_facts: true
      run_once: true

    - name: Choose the nodes that no job has proven
      medic.htcondor.medic_smoke:
        step: plan
        name: nodes
      run_once: true
      ignore_errors: false

    - name: Run a stand-alone starter, or read why a job failed
      medic.htcondor.medic_smoke:
        step: carry_out
        name: nodes

- name: Report
  medic.htcondor.medic_smoke:
    step: report
  run_once: true
