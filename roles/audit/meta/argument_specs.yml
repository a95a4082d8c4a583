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
      medic_timeout:
        description: Seconds that the probes may take on one host, and for one pool. What is left undone is unknown.
        type: int
        default: 40
      medic_source:
        description: Where the audit gets its data. `nodes`, `collector` (agents and ads), or the path of a support
          bundle or of a folder of saved logs.
        type: str
        default: nodes
      medic_entry_hosts:
        description: With `medic_source=collector`, the hosts to try until one answers. By default, the inventory's order.
        type: raw
