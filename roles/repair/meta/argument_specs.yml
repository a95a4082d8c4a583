---
argument_specs:
  batch:
    short_description: Carry out one batch of a scheduled rollout
    options:
      medic_fixes:
        description: The fixes to run. `safe` stands for all the safe ones. Any other must be named in full.
        type: list
        elements: str
        default: [safe]
      medic_findings:
        description: Fix only these findings, by their ids in `report.json`. A printed command sets it, for several hosts
          to one id that stands for the same fault on each. By default, all.
        type: list
        elements: str
        default: []
      medic_plan:
        description: A reviewed `plan.json`, by path or inline. Exactly its steps are applied, whatever `medic_fixes` says.
        type: raw
      medic_batches:
        description: How many hosts change at once, as numbers or percentages. The last size repeats. Central managers
          always go one at a time.
        type: list
        elements: str
        default: ["1", "5", "25", "100"]
      medic_config_mode:
        description: With `export`, settings are written to `export/` in the report folder, and not to the hosts.
        type: str
        choices: [apply, export]
        default: apply
      medic_dropin:
        description: The configuration file that the fixes own, as a path or as a name in the last `LOCAL_CONFIG_DIR`.
          By default `zzz-htcondor-medic.conf` there. It may differ from host to host.
        type: str
      medic_accept_pending:
        description: Reconfigure a host even if that loads other edits to its files. No rollback can undo those.
        type: bool
        default: false
      medic_fix_timeout:
        description: Seconds for all the steps of one host, at least 120. The last 60 are kept for undoing a failure.
        type: int
        default: 300
      medic_run_id:
        description: The run that `rollback.yml` undoes. `latest` is the one that changed anything last, and needs every
          host's journal; `list` only lists them.
        type: str
        default: latest
      medic_route_values:
        description: For `route_requirements`, the values that a requirement does not determine, by route and attribute.
        type: dict
        default: {}
