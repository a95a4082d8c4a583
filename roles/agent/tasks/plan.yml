---
- name: Plan the agent's installation or removal
  medic.htcondor.medic_agent:
  run_once: true
