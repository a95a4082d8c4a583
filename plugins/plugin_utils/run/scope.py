"""Keeping findings within --limit, or within a slice, although the collectors speak of the whole pool."""

from collections.abc import Callable

from ...module_utils.checks import catalogue
from ...module_utils.checks.views import Fleet
from ...module_utils.model.findings import SEVERITIES
from ...module_utils.model.snapshot import Json

# Its findings go to the run that has the jobs' schedd, where the fix is; so do its doubts.
_JUDGED_WITH_THE_SCHEDD = "job.claim_stalled"


def in_scope(run: Json, fleet: Fleet) -> Callable[[str], bool]:
    """Whether a host is this run's to report on. A machine outside the inventory goes with its central manager."""
    if run["source"] == "saved" or (run["source"] == "collector" and not run["partial"]):
        return lambda host: True
    own = {"", *run["hosts"]} if run["source"] == "collector" else {"", *(host.name for host in fleet.hosts)}
    inventory = set(run["inventory"])
    has_manager = any(member.host.name in own for pool in fleet.pools for member in pool.running("COLLECTOR"))
    return lambda host: host in own or (has_manager and host not in inventory)


def within_scope(findings: list[Json], covers: Callable[[str], bool], hosts: set[str]) -> list[Json]:
    """`hosts` are those of the run: a finding that is fixed on one of them is kept too."""
    kept = {
        each["id"]: each for each in findings if covers(each["host"]) or (each["fix"] and each["fix"]["host"] in hosts)
    }
    by_id = {each["id"]: each for each in findings}
    for finding in kept.values():
        if finding["explained_by"] and finding["explained_by"] not in kept:
            _stand_alone(finding, by_id[finding["explained_by"]])
    return list(kept.values())


def doubts_within_scope(unknown: list[Json], covers: Callable[[str], bool]) -> list[Json]:
    """Most doubts stay, whoever they are filed under: a silent collector hides the faults of this run's hosts too."""
    return [
        each for each in unknown if each["check"] != _JUDGED_WITH_THE_SCHEDD or "hosts" in each or covers(each["host"])
    ]


def _stand_alone(symptom: Json, cause: Json) -> None:
    """A host must not look healthy because the cause of its trouble lies outside the run."""
    usual = max(cause["severity"], catalogue.all_checks()[symptom["check"]].severity, key=SEVERITIES.index)
    own = (each["severity"] for each in cause["evidence"].get("symptoms", []) if each.get("id") == symptom["id"])
    symptom.update(
        severity=next(own, usual),
        explained_by=None,
        details=[*symptom["details"], f"The cause is on {cause['host']}, outside this run: {cause['summary']}"],
        advice=cause["advice"],
        fix=None,
    )
