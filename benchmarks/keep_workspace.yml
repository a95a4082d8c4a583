---
- name: Audit the pool
  ansible.builtin.import_playbook: ../audit.yml

- name: Keep the run's snapshots, which Ansible is about to remove
  hosts: localhost
  gather_facts: false
  tasks:
    - name: Copy them
      ansible.builtin.copy:
        src: "{{ lookup('ansible.builtin.config', 'DEFAULT_LOCAL_TMP') }}/htcondor-medic"
        dest: "{{ keep_in }}"
        mode: preserve
