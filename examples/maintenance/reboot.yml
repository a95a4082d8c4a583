---
# ansible-playbook maintain.yml -e medic_tasks=examples/maintenance/reboot.yml -e medic_campaign=2027-01
- name: Reboot
  ansible.builtin.reboot:
    msg: Maintenance by HTCondor Medic
    reboot_timeout: 1200
