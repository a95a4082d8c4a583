---
- name: Plan the agent's installation or removal
  medic.htcondor.medic_plan_agent:
  run_once: true
