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
    mail_port: 25
    mail_user: ""
    mail_password: "{{ lookup('env', 'MAIL_PASSWORD') }}"
    # none, starttls or ssl
    mail_security: "{{ 'starttls' if mail_user else 'none' }}"
    mail_from: "{{ mail_to }}"
    # AWX reserves capacity by this number, and not by the one in ansible.cfg.
    job_forks: 50
    nightly: DTSTART;TZID=UTC:20260101T030000 RRULE:FREQ=DAILY;INTERVAL=1
    campaign_window: DTSTART;TZID=UTC:20260101T220000 RRULE:FREQ=DAILY;INTERVAL=1
    # Also needed: project_url, your clone of this repository, and mail_to.
    # Optional: execution_environment and git_credential, by their names in AWX; campaign with campaign_tasks.
  vars_files:
    - templates.yml
  tasks:
    - name: Check the variables
      ansible.builtin.assert:
        that:
          - project_url is defined and mail_to is defined
          - mail_security | lower in ['none', 'starttls', 'ssl']
          - (campaign is defined) == (campaign_tasks is defined)
        quiet: true

    - name: Make the project
      awx.awx.project:
        name: HTCondor Medic
        organization: "{{ organization }}"
        scm_type: git
        scm_url: "{{ project_url }}"
        credential: "{{ git_credential | default(omit) }}"
        default_environment: "{{ execution_environment | default(omit) }}"
        wait: true

    - name: Make the notification
      awx.awx.notification_template:
        name: HTCondor Medic mail
        organization: "{{ organization }}"
        notification_type: email
        # As one expression, since before ansible-core 2.19 a templated port alone would be text, which AWX refuses.
        notification_configuration: >-
          {{ {'host': mail_host, 'port': mail_port | int, 'username': mail_user, 'password': mail_password,
              'use_tls': mail_security | lower == 'starttls', 'use_ssl': mail_security | lower == 'ssl',
              'sender': mail_from, 'recipients': [mail_to], 'timeout': 30} }}
        messages:
          error: "{{ failure_mail }}"
          success: "{{ plan_mail }}"
          workflow_approval:
            running: "{{ approval_mail }}"
      no_log: "{{ mail_password | length > 0 }}"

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
        forks: "{{ job_forks }}"
        extra_vars: "{{ item.extra_vars | default({}) }}"
        ask_limit_on_launch: true
        ask_job_type_on_launch: "{{ item.ask_job_type_on_launch | default(false) }}"
        survey_enabled: "{{ 'survey_spec' in item }}"
        survey_spec: "{{ item.survey_spec | default(omit) }}"
        notification_templates_error: "{{ item.notification_templates_error | default([]) }}"
        notification_templates_success: "{{ item.notification_templates_success | default([]) }}"
      loop: "{{ job_templates }}"
      loop_control:
        label: "{{ item.name }}"

    - name: Schedule the nightly audit
      awx.awx.schedule:
        name: Every night
        organization: "{{ organization }}"
        unified_job_template: HTCondor nightly audit
        rrule: "{{ nightly }}"

    - name: Schedule the campaign, which goes on each night where it stopped
      awx.awx.schedule:
        name: Finish the campaign
        organization: "{{ organization }}"
        unified_job_template: HTCondor maintenance
        rrule: "{{ campaign_window }}"
        extra_data:
          medic_campaign: "{{ campaign | string }}"
          medic_tasks: "{{ campaign_tasks }}"
      when: campaign is defined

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
