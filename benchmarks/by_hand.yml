---
# It only collects; it judges nothing.
- name: What an administrator gathers with stock modules and HTCondor's own tools
  hosts: all
  gather_subset: [min]
  tasks:
    - name: Find the daemons' directories
      ansible.builtin.command: condor_config_val SPOOL EXECUTE LOG
      register: directories
      changed_when: false

    - name: Read their owners and modes
      ansible.builtin.stat:
        path: "{{ item }}"
      loop: "{{ directories.stdout_lines }}"

    - name: Read how updates are sent
      ansible.builtin.command: condor_config_val -verbose UPDATE_COLLECTOR_WITH_TCP COLLECTOR_HOST
      changed_when: false

    - name: Try the collector
      ansible.builtin.command: condor_ping -type collector ADVERTISE_MASTER
      changed_when: false
      failed_when: false

    - name: Look for what blocks an upgrade
      ansible.builtin.command: condor_upgrade_check
      changed_when: false
      failed_when: false
