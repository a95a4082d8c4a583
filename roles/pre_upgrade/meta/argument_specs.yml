---
argument_specs:
  main:
    short_description: Fail unless the play's hosts are ready for a newer HTCondor
    options:
      medic_target_version:
        description: The version to upgrade to, such as `25`, `25.0` or `25.0.3`. `pre_upgrade.yml` requires it.
        type: raw
