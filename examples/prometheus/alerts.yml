---
groups:
  - name: htcondor-medic
    rules:
      - alert: HTCondorCriticalFinding
        expr: htcondor_medic_check_findings{playbook="audit", severity="critical"} > 0
        labels:
          severity: critical
        annotations:
          summary: "{{ $labels.check }} has critical findings: {{ $value }}"

      - alert: HTCondorNewFinding
        expr: htcondor_medic_new_findings{playbook="audit"} > 0
        labels:
          severity: warning
        annotations:
          summary: "The last audit has new findings: {{ $value }}"

      - alert: HTCondorAuditIncomplete
        expr: >-
          htcondor_medic_unknowns{playbook="audit"} > 0
          or ignoring (status) htcondor_medic_hosts{playbook="audit", status="unreachable"} > 0
        for: 26h
        labels:
          severity: warning
        annotations:
          summary: Two nightly audits in a row could not check everything

      - alert: HTCondorAuditStale
        expr: time() - htcondor_medic_last_run_timestamp_seconds{playbook="audit"} > 26 * 3600
        labels:
          severity: warning
        annotations:
          summary: "The last audit ended {{ $value | humanizeDuration }} ago"

      - alert: HTCondorAuditMissing
        expr: absent(htcondor_medic_last_run_timestamp_seconds{playbook="audit"})
        for: 1h
        labels:
          severity: warning
        annotations:
          summary: Prometheus has no result of an audit

      - alert: HTCondorCoresClosed
        expr: >-
          sum by (pool) (htcondor_medic_pool_closed_cores{playbook="audit", reason!~"maintenance|asleep|stranded"})
          > 0.25 * sum by (pool) (htcondor_medic_pool_cores{playbook="audit"})
        for: 26h
        labels:
          severity: warning
        annotations:
          summary: "Over a quarter of the cores of {{ $labels.pool }} stay closed: {{ $value }}"

      - alert: HTCondorJobsCannotStart
        expr: >-
          htcondor_medic_pool_idle_jobs{playbook="audit", reason=~"unexplained|not_negotiated|start_fails"} > 0
        for: 26h
        labels:
          severity: warning
        annotations:
          summary: "Idle jobs in {{ $labels.pool }} for the reason {{ $labels.reason }}: {{ $value }}"
