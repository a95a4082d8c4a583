---
argument_specs:
  main:
    short_description: Audit the HTCondor instances on the play's hosts
    options:
      medic_hosts:
        description: The hosts to work on, as an Ansible host pattern. The roles ignore it, and use their play's hosts.
        type: raw
        default: all
      medic_report_dir:
        description: Where the reports and plans go. A relative path starts from the working directory.
        type: path
        default: reports
      medic_fail_on:
        description: The least severity that fails the run, after the reports are written.
        type: str
        choices: [critical, warning, never]
        default: critical
      medic_checks:
        description: Run only these checks, given as ids or globs.
        type: list
        elements: str
        default: []
      medic_skip:
        description: Leave out these checks, given as ids or globs.
        type: list
        elements: str
        default: []
      medic_condor_configs:
        description: The CONDOR_CONFIG of each instance that is not in a usual place. It may differ from host to host.
        type: list
        elements: path
        default: []
      medic_thresholds:
        description: The thresholds to change, as a mapping of names to numbers.
        type: dict
        default: {}
      medic_maintenance:
        description: A host pattern. The findings of these hosts are info, and no fix runs on them.
        type: raw
      medic_disclose:
        description: Settings and attributes whose values may leave a node although they are not known to be harmless, as
          names or globs. Signed tokens, private keys and claim ids never leave.
        type: list
        elements: str
        default: []
      medic_timeout:
        description: Seconds that the probes may take on one host, and for one pool. What is left undone is unknown.
        type: int
        default: 40
      medic_since:
        description: How far the audit looks back, as a length such as `90m`, `24h` or `7d`, or as a date and time. Without
          a zone, that is UTC.
        type: str
        default: 24h
      medic_source:
        description: Where the audit gets its data. `nodes`, `collector` (agents and ads), or the path of a support
          bundle or of a folder of saved logs.
        type: str
        default: nodes
      medic_entry_hosts:
        description: For `why.yml` and `medic_source=collector`, the hosts to try until one answers. By default, the
          inventory's order.
        type: raw
      medic_site_checks:
        description: The site's own checks, as a list of `{name, mount | command | expression, hosts, user, timeout,
          severity, advice, gate}`. Their findings are named `site.NAME`. It may differ from group to group.
        type: raw
      medic_waivers:
        description: The findings that the site accepts, as a list of `{check, host, subject, reason, expires}`. Globs
          are allowed, and `reason` is required. A waived finding stays visible, fails no run and gets no fix.
        type: raw
      medic_baseline:
        description: An earlier `report.json` to compare with, by path or inline, or `facts` to keep the baseline in
          Ansible's fact cache.
        type: raw
      medic_fail_only_new:
        description: Fail only on findings that the baseline lacks, or that have become more severe.
        type: bool
        default: false
      medic_sliced:
        description: The inventory is one slice of a larger one. Host patterns may then name hosts that it lacks, and
          the whole report becomes an artifact for `merge.yml`. Playbooks that change hosts refuse a slice.
        type: bool
        default: false
      medic_reports:
        description: For `merge.yml`, the reports to merge, as files, folders or globs. By default, the slices' artifacts.
        type: list
        elements: path
        default: []
