"""Keeping findings within --limit, or within a slice, although the collectors speak of the whole pool."""

from collections.abc import Callable

from ...module_utils.checks.views import Fleet
from ...module_utils.model.findings import SEVERITIES
from ...module_utils.model.snapshot import Json
from .site_check_ids import known_check

# Its findings go to the run that has the jobs' schedd, where the fix is; so do its unknowns.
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
    by_id = {finding["id"]: finding for finding in findings}
    kept = {
        key: finding
        for key, finding in by_id.items()
        if covers(finding["host"]) or (finding["fix"] and finding["fix"]["host"] in hosts)
    }
    for finding in kept.values():
        if finding["explained_by"] and finding["explained_by"] not in kept:
            _stand_alone(finding, by_id[finding["explained_by"]])
    return list(kept.values())


def unknowns_within_scope(unknowns: list[Json], covers: Callable[[str], bool]) -> list[Json]:
    """Most stay, whoever they are filed under: a silent collector hides the faults of this run's hosts too."""

    def is_of_other_schedd(unknown: Json) -> bool:
        return unknown["check"] == _JUDGED_WITH_THE_SCHEDD and "hosts" not in unknown and not covers(unknown["host"])

    return [unknown for unknown in unknowns if not is_of_other_schedd(unknown)]


def _stand_alone(symptom: Json, cause: Json) -> None:
    """A host must not look healthy because the cause of its trouble lies outside the run."""
    usual = max(cause["severity"], known_check(symptom["check"]).severity, key=SEVERITIES.index)
    own = (noted["severity"] for noted in cause["evidence"].get("symptoms", []) if noted.get("id") == symptom["id"])
    symptom.update(
        severity=next(own, usual),
        explained_by=None,
        details=[*symptom["details"], f"The cause is on {cause['host']}, outside this run: {cause['summary']}"],
        advice=cause["advice"],
        fix=None,
    )
