"""Which findings mean that work has stopped, on which hosts their cause may lie, and what they speak of."""

import fnmatch
import functools
from typing import NamedTuple

from ....module_utils.model.findings import INFO
from ....module_utils.model.snapshot import Json

# How far from a finding's own hosts the cause may lie. The other checks know their cause, and take only a change that
# they speak of. What fails on one execute node is not the doing of another.
SPOKEN_OF, OWN_HOSTS, MANAGERS, BUT_OTHER_NODES, WHOLE_POOL = range(5)
_REACH = {
    BUT_OTHER_NODES: "job.restarting smoke.failed",
    WHOLE_POOL: "job.* pool.negotiator pool.no_capacity schedd.unreachable router.*",
    MANAGERS: "pool.* collector.unreachable collector.lost_updates collector.bad_address",
    OWN_HOSTS: "schedd.* node.daemon_down node.crash node.broken_slot node.service_off node.cut_off config.unreadable",
}
_ABOUT_A_SETTING = ("config.", "upgrade.", "fix.", "node.complaint")
_CLOSED_ON_PURPOSE = ("gate", "quarantine", "maintenance")
_KEYS_OF_MACHINES = ("machine", "machines", "free_machines", "schedd", "also_on")


class Trouble(NamedTuple):
    reach: int
    # By their names in the inventory or in the pool.
    hosts: list[str]
    text: str
    # When it began, if that is known.
    since: float | None
    # It reads like a user's mistake. A drastic change on its subject is then a suspect too, though it is not spoken of.
    seems_the_users: bool = False
    # Any config file that is gone is then a suspect, since nothing tells which settings it had.
    lacks_a_setting: bool = False


def trouble_of(finding: Json) -> Trouble | None:
    evidence, symptoms = finding["evidence"], finding["evidence"].get("symptoms", [])
    reach = _reach_of(finding["check"]) or (OWN_HOSTS if evidence.get("cause_known") is False else SPOKEN_OF)
    reach = SPOKEN_OF if evidence.get("cause_known") else reach
    is_meant = finding["severity"] == INFO or finding["waived"] or evidence.get("reason") in _CLOSED_ON_PURPOSE
    stops_work = any(_reach_of(each["check"]) != SPOKEN_OF for each in (finding, *symptoms))
    is_unset = evidence.get("is_set") is False
    if is_meant or (finding["check"].startswith(_ABOUT_A_SETTING) and not stops_work and not is_unset):
        return None
    named = [name for key in _KEYS_OF_MACHINES for name in _names(evidence.get(key))]
    lines = [line for each in (finding, *symptoms[:10]) for line in (each["summary"], *each["details"])]
    return Trouble(reach, [finding["host"], *named], "\n".join(lines), _onset(evidence), lacks_a_setting=is_unset)


def _onset(evidence: Json) -> float | None:
    """Of crashes, any may have a cause of its own."""
    since = max((crash["time"] for crash in evidence.get("crashes", [])), default=evidence.get("since"))
    return since if isinstance(since, int | float) else None


@functools.cache
def _reach_of(check: str) -> int:
    fitting = (reach for reach, globs in _REACH.items() if any(fnmatch.fnmatchcase(check, g) for g in globs.split()))
    return next(fitting, SPOKEN_OF)


def _names(value: object) -> list[str]:
    values = value if isinstance(value, list | tuple) else [value]
    return [name.rpartition("@")[2] for name in values if isinstance(name, str) and name]
