---
- name: Fetch settings, logs and job ads, without their secrets
  medic.htcondor.medic_bundle:
    step: fetch
  become: true
  # The manifest names a host that fails here.
  ignore_errors: true # noqa: ignore-errors
  ignore_unreachable: true
  timeout: "{{ query('medic.htcondor.worklist', 'seconds', default=[0]) | first }}"

- name: Write the reports and the bundle
  medic.htcondor.medic_bundle:
    step: pack
  run_once: true
