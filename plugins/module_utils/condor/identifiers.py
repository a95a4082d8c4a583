"""The names of machines, schedds and jobs, as ads and logs spell them, and the terms that probes and fixes share."""

import re
from typing import Iterable, List

from .addresses import parse_endpoint

QUARANTINE_ATTRIBUTE = "MedicQuarantine"
RELEASE_LEAD = "To release it, as root on the node:"
# A claimed slot that drains has the drain's START until its job ends.
CLOSED_SLOT = '(Start =?= false || Draining =?= true && member(State, {"Claimed", "Preempting"}))'
AVOID_ATTRIBUTE = "MedicAvoidMachines"
AVOID_UNTIL_ATTRIBUTE = "MedicAvoidUntil"

# Vanilla, Java and VM jobs: the others get no slot from the negotiator in the usual way. Nor does a routed job.
NEGOTIATED = 'member(JobUniverse, {5, 10, 13}) && Managed =!= "External"'
STUCK = f"JobStatus == 1 && CurrentHosts >= 1 && {NEGOTIATED}"

# A cron job that advertises a sleeper again may renew MyCurrentTime, but only a running startd renews these.
LAST_UP_ATTRIBUTES = ("DaemonStartTime", "EnteredCurrentState", "MonitorSelfTime")
LAST_UP = "max({" + ", ".join(f"{name} ?: 0" for name in LAST_UP_ATTRIBUTES) + "})"

# The probes stop counting here, so a check that sees this many says "at least".
MAX_FREE_SLOTS = 1000
MAX_STUCK = 5000
MAX_HOLD_CAUSES = 50
MAX_BROKEN_SLOTS_OF_A_MACHINE = 20


def machine_of(slot: object) -> str:
    return str(slot or "").rpartition("@")[2].lower()


def is_host_name(text: str) -> bool:
    """Only such a name is ever written into an expression or a file."""
    return bool(re.fullmatch(r"\w[\w.-]{0,252}", text, re.ASCII))


def schedd_key(address: str) -> str:
    """The same text for a schedd's address in its ad and in the negotiator's log."""
    endpoint = parse_endpoint(address)
    return f"{endpoint.host}:{endpoint.port}/{endpoint.socket_name}"


def in_queue_order(jobs: Iterable[str]) -> List[str]:
    return sorted(set(jobs), key=lambda job: [int(part) for part in job.split(".")])
