"""The names of machines, schedds and jobs, as ads and logs spell them, and the terms that probes and fixes share."""

import re
from typing import Iterable, List, Mapping

QUARANTINE_ATTRIBUTE = "MedicQuarantine"
# A node that maintain.yml has closed: why, since when, for which campaign, and whether the work on it failed.
MAINTENANCE_ATTRIBUTE = "MedicMaintenance"
MAINTENANCE_SINCE_ATTRIBUTE = "MedicMaintenanceSince"
MAINTENANCE_CAMPAIGN_ATTRIBUTE = "MedicMaintenanceCampaign"
MAINTENANCE_FAILED_ATTRIBUTE = "MedicMaintenanceFailed"
RELEASE_LEAD = "To release it, as root on the node:"
# A claimed slot that drains has the drain's START until its job ends.
CLOSED_SLOT = '(Start =?= false || Draining =?= true && member(State, {"Claimed", "Preempting"}))'
AVOID_ATTRIBUTE = "MedicAvoidMachines"
AVOID_UNTIL_ATTRIBUTE = "MedicAvoidUntil"

# A cron job that advertises an offline machine again may renew MyCurrentTime, but only a running startd renews these.
LAST_UP_ATTRIBUTES = ("DaemonStartTime", "EnteredCurrentState", "MonitorSelfTime")
LAST_UP = "max({" + ", ".join(f"{name} ?: 0" for name in LAST_UP_ATTRIBUTES) + "})"


def machine_of(slot: object) -> str:
    return str(slot or "").rpartition("@")[2].lower()


def machine_in(ad: Mapping[str, object]) -> str:
    return machine_of(ad.get("Machine") or ad.get("Name"))


def is_host_name(text: str) -> bool:
    """Only such a name is ever written into an expression or a file."""
    return bool(re.fullmatch(r"\w[\w.-]{0,252}", text, re.ASCII))


def could_mean(given: str, name: str) -> bool:
    """Whether what someone typed is this name, or this name without its domain."""
    return f"{name.lower()}.".startswith(f"{given.lower()}.")


def is_job_id(text: str) -> bool:
    return bool(re.fullmatch(r"\d{1,9}\.\d{1,9}", text, re.ASCII))


def in_queue_order(jobs: Iterable[str]) -> List[str]:
    return sorted(set(jobs), key=lambda job: [int(part) for part in job.split(".")])
