---
# What setup.yml makes. Optional questions have no default, which would override the inventory's variables.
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
          default: critical
          required: true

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
    diff_mode: true
    extra_vars:
      medic_fail_on: never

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

  - name: HTCondor audit slices
    description: The first step of the workflow HTCondor sliced audit.
    playbook: audit.yml
    job_slice_count: 4
    use_fact_cache: true
    extra_vars:
      medic_sliced: true
      medic_baseline: facts
      medic_fail_on: never

  - name: HTCondor merge slices
    description: The last step of the workflow HTCondor sliced audit.
    playbook: merge.yml
    extra_vars:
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
          question_description: The word safe stands for all the safe ones. Name any other in full.
          type: text
          default: safe
          required: true
    steps:
      - identifier: plan
        unified_job_template: HTCondor plan repairs
        success_nodes: [approve]
      - identifier: approve
        approval_node:
          name: Approve the HTCondor repairs
          description: The output of the job before this one shows each step.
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
    {{ report.get('blind', '') }}
    {% for finding in report.get('findings', []) if finding.severity != 'info' and not finding.waived %}
    {{ finding.severity | upper }}  {{ finding.host }}  {{ finding.check }}  ({{ finding.status }})
      {{ finding.summary }}
    {% endfor %}
    The whole report: {{ url }}
