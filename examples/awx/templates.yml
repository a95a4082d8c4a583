---
# What setup.yml makes. A default would override the inventory's variable, and a required question needs an answer
# from the API and from a schedule, even if it has a default.
job_templates:
  - name: HTCondor audit
    description: Inspect the pool. Changes nothing.
    playbook: audit.yml
    survey_spec:
      name: Audit
      description: ""
      spec:
        - &which_hosts
          variable: medic_hosts
          question_name: Hosts
          question_description: Names, groups or globs, one a line. Empty means all.
          type: textarea
          required: false
        - variable: medic_checks
          question_name: Only these checks
          question_description: Ids or globs, such as files.*
          type: text
          required: false
        - variable: medic_skip
          question_name: Skip these checks
          type: text
          required: false
        - variable: medic_thresholds
          question_name: Thresholds
          question_description: "One a line, such as stuck_after: 7200"
          type: textarea
          required: false
        - variable: medic_fail_on
          question_name: Fail on
          type: multiplechoice
          choices: [critical, warning, never]
          required: false

  - name: HTCondor nightly audit
    description: Fails, and sends mail, only when something is new.
    playbook: audit.yml
    use_fact_cache: true
    extra_vars:
      medic_baseline: facts
      medic_fail_only_new: true
      medic_fail_on: warning
    notification_templates_error: [HTCondor Medic mail]

  - name: HTCondor plan repairs
    description: Show what would be repaired. Changes nothing.
    playbook: remediate.yml
    job_type: check
    extra_vars:
      medic_fail_on: never
    notification_templates_success: [HTCondor Medic mail]
    notification_templates_error: [HTCondor Medic mail]

  - name: HTCondor apply approved plan
    description: The last step of the workflow HTCondor repair. By itself it has no plan, and stops.
    playbook: remediate.yml
    diff_mode: true
    extra_vars:
      medic_plan: !unsafe "{{ htcondor_medic_plan }}"
    notification_templates_error: [HTCondor Medic mail]

  - name: HTCondor roll back
    description: Undo one run of repairs.
    playbook: rollback.yml
    diff_mode: true
    survey_spec:
      name: Roll back
      description: ""
      spec:
        - variable: medic_run_id
          question_name: Run id
          question_description: Empty means the latest run that changed anything.
          type: text
          required: false

  - name: HTCondor upgrade check
    description: What blocks the move to another version. Changes nothing.
    playbook: pre_upgrade.yml
    survey_spec:
      name: Upgrade
      description: ""
      spec:
        - variable: medic_target_version
          question_name: Target version
          question_description: Such as 25.0
          type: text
          required: true
        - *which_hosts

  - name: HTCondor why
    description: Why a job is not running, or a machine takes none. Changes nothing.
    playbook: why.yml
    survey_spec:
      name: Why
      description: ""
      spec:
        - variable: medic_job
          question_name: Job
          question_description: Such as 41.0 or ap1:41.0. If AWX makes a number of it, type the quotes of "41.10" too.
          type: text
          required: false
        - variable: medic_machine
          question_name: Or a machine
          type: text
          required: false
        - variable: medic_compare
          question_name: Compare the machine with
          question_description: Another host, or the word peers.
          type: text
          required: false

  - name: HTCondor test jobs
    description: Run a short job on each execute node.
    playbook: smoke.yml
    notification_templates_error: [HTCondor Medic mail]
    survey_spec:
      name: Test jobs
      description: ""
      spec:
        - *which_hosts
        - &test_user
          variable: medic_test_user
          question_name: Test user
          question_description: An ordinary account. Needed unless the inventory sets medic_test_user.
          type: text
          required: false
        - variable: medic_test_submit
          question_name: Submit lines
          question_description: Such as accounting_group = ops
          type: textarea
          required: false
        - variable: medic_test_timeout
          question_name: Seconds that a test job may take
          type: text
          required: false

  - name: HTCondor maintenance
    description: Empty the nodes, run tasks, test and reopen. Launch or schedule it again to go on with a campaign.
    playbook: maintain.yml
    ask_job_type_on_launch: true
    notification_templates_error: [HTCondor Medic mail]
    survey_spec:
      name: Maintenance
      description: ""
      spec:
        - variable: medic_campaign
          question_name: Campaign
          question_description: Such as 2027-01. A node that has finished it is not done again.
          type: text
          required: true
        - variable: medic_tasks
          question_name: Tasks
          question_description: A file in the project, such as examples/maintenance/reboot.yml
          type: text
          required: true
        - *which_hosts
        - variable: medic_max_closed
          question_name: Most nodes out of service
          question_description: Such as 4 or 10%
          type: text
          required: false
        - variable: medic_wait
          question_name: Seconds to wait for jobs
          type: text
          required: false
        - variable: medic_needed
          question_name: Only where this command exits 0
          question_description: Such as test -e /run/reboot-required
          type: text
          required: false
        - variable: medic_target_version
          question_name: Target version
          question_description: Only if the tasks upgrade HTCondor.
          type: text
          required: false
        - *test_user

  - name: HTCondor close or open nodes
    description: Running jobs go on. A node is tested before it opens.
    playbook: maintain.yml
    survey_spec:
      name: Close or open nodes
      description: ""
      spec:
        - variable: medic_hosts
          question_name: Hosts
          question_description: Names, groups or globs, one a line.
          type: textarea
          required: true
        - variable: medic_node_state
          question_name: State
          type: multiplechoice
          choices: [closed, open]
          required: true
        - variable: medic_reason
          question_name: Reason
          question_description: Every user can read it in the node's ad.
          type: text
          required: false
        - *test_user

  - name: HTCondor support bundle
    description: Logs, settings and ads in one file. Look through its logs for secrets. Changes nothing.
    playbook: bundle.yml
    survey_spec:
      name: Support bundle
      description: ""
      spec:
        - variable: medic_report_dir
          question_name: Folder
          question_description: One that AWX exposes to its jobs. Needed unless the inventory sets medic_report_dir.
          type: text
          required: false
        - *which_hosts
        - variable: medic_bundle_jobs
          question_name: Jobs
          question_description: Such as 12.0 or ap1:12.0, one a line.
          type: textarea
          required: false
        - variable: medic_bundle_anonymize
          question_name: Replace names and addresses
          type: multiplechoice
          choices: ["false", "true"]
          required: false

  - name: HTCondor agent
    description: Install, update or remove the node agent.
    playbook: agent.yml
    ask_job_type_on_launch: true
    survey_spec:
      name: Agent
      description: ""
      spec:
        - *which_hosts
        - variable: medic_agent_state
          question_name: State
          type: multiplechoice
          choices: [present, absent]
          required: false
        - variable: medic_agent_gate
          question_name: Close a node that has a critical fault of its own
          type: multiplechoice
          choices: ["false", "true"]
          required: false
        - variable: medic_agent_interval
          question_name: Seconds between runs
          type: text
          required: false

  # AWX deals out the hosts and their facts separately, and a disabled host shifts one against the other.
  # So the merging, which has the whole inventory, keeps the baseline.
  - name: HTCondor audit slices
    description: The first step of the workflow HTCondor sliced audit.
    playbook: audit.yml
    job_slice_count: 4
    extra_vars:
      medic_sliced: true
      medic_fail_on: never

  - name: HTCondor merge slices
    description: The last step of the workflow HTCondor sliced audit.
    playbook: merge.yml
    use_fact_cache: true
    extra_vars:
      medic_baseline: facts
      medic_fail_only_new: true
      medic_fail_on: warning
    notification_templates_error: [HTCondor Medic mail]

workflows:
  - name: HTCondor repair
    description: Plan, wait for approval, and apply exactly that plan.
    survey_spec:
      name: Repair
      description: ""
      spec:
        - *which_hosts
        - variable: medic_fixes
          question_name: Fixes
          question_description: The word safe stands for all the safe ones, and is the default. Name any other in full.
          type: text
          required: false
        - variable: medic_findings
          question_name: Only these findings
          question_description: The ids after medic_findings= in a printed Fix.
          type: text
          required: false
    steps:
      - identifier: plan
        unified_job_template: HTCondor plan repairs
        success_nodes: [approve]
      - identifier: approve
        approval_node:
          name: Approve the HTCondor repairs
          description: The whole plan is in the output of the job before this one, and in its mail.
          timeout: 86400
        success_nodes: [apply]
      - identifier: apply
        unified_job_template: HTCondor apply approved plan

  - name: HTCondor sliced audit
    description: Audit a fleet that is too large for one job, and report on it as one.
    steps:
      - identifier: slices
        unified_job_template: HTCondor audit slices
        always_nodes: [merge]
      - identifier: merge
        unified_job_template: HTCondor merge slices

# AWX evaluates these. A job that stopped early has no artifact.
failure_mail:
  message: !unsafe >-
    {{ job.name }}: {{ job.artifacts.get('htcondor_medic_report', {}).get('summary', job.status) }}
  body: !unsafe |
    {% set report = job.artifacts.get('htcondor_medic_report', {}) -%}
    {{ report.get('summary', 'The job ended before it could report.') }}
    {{ report.get('failure', '') }}
    {{ report.get('blind', '') if report.get('blind', '') not in report.get('failure', '') else '' }}
    {% for finding in report.get('findings', []) if finding.severity != 'info' and not finding.waived %}
    {{ finding.severity | upper }}  {{ finding.host }}  {{ finding.check }}  ({{ finding.status }})
      {{ finding.summary }}
    {% endfor %}
    The whole report: {{ url }}

# AWX gives the mail of an approval no artifacts. So the job that plans sends the plan, as the approval begins.
plan_mail:
  message: !unsafe >-
    Plan to approve, from job {{ job.id }}: {{ job.artifacts.get('htcondor_medic_report', {}).get('summary', job.status) }}
  body: !unsafe |
    {{ job.artifacts.get('htcondor_medic_plan_text', 'The job made no plan.') }}

    The findings, and a link to the workflow that waits for you: {{ url }}

approval_mail:
  message: !unsafe "Waiting: {{ approval_node_name }}"
  body: !unsafe |
    The whole plan is in the mail "Plan to approve", and in the output of the workflow's first job.
    Approve or deny it here: {{ workflow_url }}
