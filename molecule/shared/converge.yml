---
- name: Converge
  hosts: localhost
  gather_facts: false
  tasks:
    # A second ansible-playbook, because only a process inside the pool's network reaches its hosts.
    - name: Audit the healthy pool, which must give no warning
      ansible.builtin.command:
        argv: "{{ (['env', 'ANSIBLE_INVENTORY=' ~ own_inventory] if own_inventory else [lab, 'ctl', lab_pool]) + audit }}"
        chdir: "{{ checkout }}"
      environment:
        ANSIBLE_CONFIG: "{{ checkout }}/ansible.cfg"
      vars:
        settings:
          medic_fail_on: "{{ converge_fail_on | default('warning') }}"
          medic_report_dir: "{{ molecule_ephemeral_directory }}/reports"
        audit: [ansible-playbook, audit.yml, --extra-vars, "{{ settings | to_json }}"]
      changed_when: false
