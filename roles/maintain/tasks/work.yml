---
- name: Work on the node
  become: true
  block:
    - name: Gather facts, if the tasks may read them
      ansible.builtin.setup:
      when: query('medic.htcondor.worklist', 'facts') | length > 0
      # The next task finds it lost, and says so. A host that left the play here would wait for ever.
      ignore_unreachable: true

    - name: Make sure that the node is closed and empty
      medic.htcondor.medic_maintain:
        step: begin
      register: _medic_turn

    - name: Run the site's tasks
      ansible.builtin.include_tasks: "{{ query('medic.htcondor.worklist', 'tasks') | first }}"
      when: _medic_turn.begun

    - name: Run the handlers that they have notified
      ansible.builtin.meta: flush_handlers
  rescue:
    - name: Keep the node closed, with the reason
      medic.htcondor.medic_maintain:
        step: note_failure

- name: Wait until the node is back, test it, and reopen it
  medic.htcondor.medic_maintain:
    step: conclude
  become: true
  register: _medic_turn

- name: Spare a node that is done the later rounds
  ansible.builtin.meta: end_host
  when: _medic_turn.leaves
