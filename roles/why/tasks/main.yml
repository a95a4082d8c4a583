---
- name: Refuse to run outside the playbook
  ansible.builtin.fail:
    msg: >-
      The role medic.htcondor.why is one part of a playbook with several plays, and does nothing by itself.
      In place of this play, write "- import_playbook: medic.htcondor.why".
