---
# Makes the AWX objects of docs/awx.md. It needs the awx.awx collection, and CONTROLLER_HOST with
# CONTROLLER_OAUTH_TOKEN in the environment. The inventory and the machine credential must exist.
- name: Set up HTCondor Medic in AWX
  hosts: localhost
  gather_facts: false
  vars:
    organization: Default
    inventory: HTCondor pool
    credential: HTCondor SSH
    mail_host: localhost
    mail_from: "{{ mail_to }}"
    nightly: DTSTART;TZID=UTC:20260101T030000 RRULE:FREQ=DAILY;INTERVAL=1
    # Also needed: project_url, your clone of this repository, and mail_to.
  vars_files:
    - templates.yml
  tasks:
    - name: Make the project
      awx.awx.project:
        name: HTCondor Medic
        organization: "{{ organization }}"
        scm_type: git
        scm_url: "{{ project_url }}"
        wait: true

    - name: Make the notification
      awx.awx.notification_template:
        name: HTCondor Medic mail
        organization: "{{ organization }}"
        notification_type: email
        notification_configuration:
          host: "{{ mail_host }}"
          port: 25
          username: ""
          password: ""
          use_tls: false
          use_ssl: false
          sender: "{{ mail_from }}"
          recipients: ["{{ mail_to }}"]
          timeout: 30
        messages:
          error: "{{ failure_mail }}"

    - name: Make the job templates
      awx.awx.job_template:
        name: "{{ item.name }}"
        description: "{{ item.description }}"
        organization: "{{ organization }}"
        project: HTCondor Medic
        playbook: "{{ item.playbook }}"
        inventory: "{{ inventory }}"
        credentials: ["{{ credential }}"]
        job_type: "{{ item.job_type | default('run') }}"
        diff_mode: "{{ item.diff_mode | default(false) }}"
        use_fact_cache: "{{ item.use_fact_cache | default(false) }}"
        job_slice_count: "{{ item.job_slice_count | default(1) }}"
        extra_vars: "{{ item.extra_vars | default({}) }}"
        ask_limit_on_launch: true
        survey_enabled: "{{ 'survey_spec' in item }}"
        survey_spec: "{{ item.survey_spec | default(omit) }}"
        notification_templates_error: "{{ item.notification_templates_error | default([]) }}"
      loop: "{{ job_templates }}"
      loop_control:
        label: "{{ item.name }}"

    - name: Schedule the nightly audit
      awx.awx.schedule:
        name: Every night
        organization: "{{ organization }}"
        unified_job_template: HTCondor nightly audit
        rrule: "{{ nightly }}"

    - name: Make the workflows
      awx.awx.workflow_job_template:
        name: "{{ item.name }}"
        description: "{{ item.description }}"
        organization: "{{ organization }}"
        survey_enabled: "{{ 'survey_spec' in item }}"
        survey_spec: "{{ item.survey_spec | default(omit) }}"
        notification_templates_approvals: [HTCondor Medic mail]
      loop: "{{ workflows }}"
      loop_control:
        label: "{{ item.name }}"

    - name: Make their steps
      awx.awx.workflow_job_template_node:
        workflow_job_template: "{{ item.0.name }}"
        organization: "{{ organization }}"
        identifier: "{{ item.1.identifier }}"
        unified_job_template: "{{ item.1.unified_job_template | default(omit) }}"
        approval_node: "{{ item.1.approval_node | default(omit) }}"
      loop: "{{ workflows | subelements('steps') }}"
      loop_control:
        label: "{{ item.1.identifier }}"

    # Given an approval and its links at once, the module asks AWX for an address that does not exist.
    - name: Link the steps
      awx.awx.workflow_job_template_node:
        workflow_job_template: "{{ item.0.name }}"
        organization: "{{ organization }}"
        identifier: "{{ item.1.identifier }}"
        success_nodes: "{{ item.1.success_nodes | default(omit) }}"
        always_nodes: "{{ item.1.always_nodes | default(omit) }}"
      when: "'success_nodes' in item.1 or 'always_nodes' in item.1"
      loop: "{{ workflows | subelements('steps') }}"
      loop_control:
        label: "{{ item.1.identifier }}"
