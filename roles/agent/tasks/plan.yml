---
- name: Plan the agent's installation or removal
  medic.htcondor.medic_agent:
    step: plan
  run_once: true
