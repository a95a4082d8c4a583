---
# The end of a role in a site's own play. The playbooks import playbooks/conclude.yml, which costs no task for each host.
- name: Remember the findings
  ansible.builtin.import_tasks: remember.yml

- name: Pass or fail
  medic.htcondor.medic_run:
    step: conclude
  # Sites use the roles as a gate: one host's failure stops the play for all.
  any_errors_fatal: true
