---
- name: Audit the pool
  ansible.builtin.import_playbook: ../audit.yml

- name: Keep the run's snapshots, which Ansible is about to remove
  hosts: localhost
  gather_facts: false
  tasks:
    - name: Copy them
      ansible.builtin.command:
        argv: [find, "{{ keep_in }}/tmp", -name, htcondor-medic, -exec, cp, -R, "{}", "{{ keep_in }}", ";"]
      changed_when: true
