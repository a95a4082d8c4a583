"""The verdict of pre_upgrade.yml."""
