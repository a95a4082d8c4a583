---
- name: Check the variables
  medic.htcondor.medic_run:
    step: prepare
    playbook: maintain
    own_play: true
  run_once: true

- name: Check what is asked
  medic.htcondor.medic_maintain:
    step: check
    own_play: true
  run_once: true

- name: Close the node and wait until it is empty, or test and reopen it
  medic.htcondor.medic_closure:
    step: set_state
  become: true
