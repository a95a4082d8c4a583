"""What changes between a host's HTCondor and the target of pre_upgrade.yml."""
