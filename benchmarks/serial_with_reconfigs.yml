---
# What closing and reopening a node costs any tool: a reconfig before the tasks, and one after them.
- name: Run the tasks in batches, between two reconfigs
  hosts: ep*
  serial: "{{ [1, batch | default(3) | int] }}"
  gather_facts: false
  tasks:
    - &reconfig
      name: Reconfigure, and wait until the startd answers again
      ansible.builtin.shell: condor_reconfig && condor_config_val -startd START
      changed_when: true

    - name: Run the tasks
      ansible.builtin.import_tasks: no_work.yml

    - *reconfig
