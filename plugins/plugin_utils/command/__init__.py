"""The command htcondor-medic: a thin way into the playbooks."""
