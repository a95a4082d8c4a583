---
checkout: "{{ playbook_dir | dirname | dirname }}"
lab: "{{ checkout }}/tools/lab"
lab_pool: "{{ lookup('ansible.builtin.env', 'MEDIC_LAB_POOL') }}"
own_inventory: "{{ lookup('ansible.builtin.env', 'MEDIC_TEST_INVENTORY') }}"
