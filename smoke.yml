---
- name: Prove with test jobs that the pool can run a job
  ansible.builtin.import_playbook: playbooks/smoke.yml
