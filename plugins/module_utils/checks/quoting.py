"""Adding to a finding what a daemon has lately complained of, so that nobody has to go and read its log."""

import re
from typing import Dict, List, Optional, Sequence

from ..condor.complaints import to_the_point
from ..model.findings import LogOf
from ..model.sections.timeline import Complaint, Complaints
from ..model.snapshot import Json
from .views import Fleet, Instance

_MOST_LINES = 2
_RECENT_SECONDS = 3600
_USUAL_LOGS = {"SCHEDD": "SchedLog", "STARTD": "StartLog", "HAD": "HADLog"}


class Logs:
    def __init__(self, fleet: Fleet) -> None:
        self._by_name: Dict[str, List[Instance]] = {}
        for instance in fleet.instances:
            for name in {instance.host.name.lower(), instance.machine}:
                self._by_name.setdefault(name, []).append(instance)

    def quote(self, record: Json, wanted: Sequence[LogOf]) -> None:
        """Only a log that was not read, or of which the audit may have kept other lines, is left to the reader."""
        unquoted = []
        for log in wanted:
            host = log.host or record["host"]
            instance = self._instance(host, log.daemon, record["instance"] or "batch")
            section = instance.optional(Complaints) if instance else None
            name = f"{_USUAL_LOGS.get(log.daemon, log.daemon.capitalize() + 'Log')} on {host}"
            if instance is None or section is None:
                unquoted.append(f"{name} was not read, and may say more.")
                continue
            said = _latest(section["complaints"], log, instance.now)
            record["details"] += [
                f"{each['log']} on {instance.host.name}: {to_the_point(each['line'])}" for each in said
            ]
            if not said and (log.about or section.get("gaps") or not _runs(instance, log.daemon)):
                unquoted.append(f"{name} may say more.")
            elif not said:
                record["details"].append(f"{name} has no complaint from the last hour.")
        record["advice"] = " ".join([record["advice"], *unquoted])

    def _instance(self, host: str, daemon: str, likely_name: str) -> Optional[Instance]:
        """A CE's host has two schedds and two collectors."""
        instances = self._by_name.get(host.lower(), [])
        fitting = [instance for instance in instances if daemon in instance.daemon_list] or instances
        return min(fitting, key=lambda instance: instance.name != likely_name, default=None)


def _runs(instance: Instance, daemon: str) -> bool:
    """Complaints are read only from the logs of daemons that run."""
    return any(state["name"] == daemon and state["pid"] for state in instance.daemons)


def _latest(complaints: List[Complaint], log: LogOf, now: float) -> List[Complaint]:
    own = [each for each in complaints if each["daemon"] == log.daemon and _is_wanted(each, log, now)]
    return sorted(own, key=lambda each: each["last"])[-_MOST_LINES:]


def _is_wanted(complaint: Complaint, log: LogOf, now: float) -> bool:
    if log.about:
        return bool(re.search(log.about, complaint["message"], re.IGNORECASE))
    return now - complaint["last"] <= _RECENT_SECONDS
