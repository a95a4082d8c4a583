"""The name of every fix, whether it runs by default, and what it does to jobs and daemons."""

from typing import NamedTuple


class FixInfo(NamedTuple):
    safe: bool
    effect: str


# On one host, fixes run in this order: a cause comes before what it holds up.
FIXES = {
    "path_owner": FixInfo(True, "changes only the paths named; no job is disturbed"),
    "credential_mode": FixInfo(False, "puts back in service a credential that others may have copied"),
    "sandbox_owner": FixInfo(False, "private files are set aside, not given away; no job is disturbed"),
    "start_daemon": FixInfo(False, "starts the daemon; nothing is restarted"),
    "tcp_updates": FixInfo(True, "reconfig only; no job is disturbed"),
    "route_requirements": FixInfo(False, "adds a transform to the route; the site's policy stays in force"),
    "prefer_online": FixInfo(False, "reconfigures the negotiator; no job is disturbed"),
    "wake_backoff": FixInfo(False, "reconfigures the negotiator; the machine stays wakeable"),
    "quarantine": FixInfo(False, "the node takes no new jobs; running ones finish"),
    "unstick_job": FixInfo(False, "edits idle jobs only; may reconfigure the schedd to end a pending claim"),
    "clear_contact": FixInfo(False, "sets the file aside; a held job stays held"),
}

# These go through the same engine, but medic_fixes cannot name them.
OTHER_CHANGES = {
    "agent": FixInfo(False, "reconfig only; no job is disturbed"),
    "setting": FixInfo(False, "reconfig only"),
    "rollback": FixInfo(False, "brings back the faults that the run had cured"),
}
