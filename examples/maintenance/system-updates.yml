---
# Every update that the node's repositories offer, and a reboot if one needs it. That may include HTCondor's own.
- name: Install the updates, with apt
  ansible.builtin.apt:
    update_cache: true
    upgrade: safe
    lock_timeout: 300
  when: ansible_facts.pkg_mgr == 'apt'

- name: Install the updates, with dnf
  ansible.builtin.dnf:
    name: "*"
    state: latest
    update_only: true
  when: ansible_facts.pkg_mgr != 'apt'

- name: Ask whether a reboot is needed
  # Both exit 1 if it is.
  ansible.builtin.command: "{{ 'test ! -e /run/reboot-required' if ansible_facts.pkg_mgr == 'apt' else 'dnf needs-restarting -r' }}"
  register: restart_check
  changed_when: false
  failed_when: restart_check.rc > 1

- name: Reboot if it is
  ansible.builtin.import_tasks: reboot.yml
  when: restart_check.rc == 1
