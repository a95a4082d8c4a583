---
# The home-made loop that maintain.yml replaces: the same tasks in the same batches, and no care for jobs.
- name: Run the tasks in batches
  hosts: ep*
  serial: "{{ [1, batch | default(3) | int] }}"
  gather_facts: false
  tasks:
    - name: Run the tasks
      ansible.builtin.import_tasks: no_work.yml
