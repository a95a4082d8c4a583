"""When a node should take no new jobs."""

from typing import Dict, Sequence

from ..model.agent_attributes import CLOSED_UNTIL
from ..model.findings import CRITICAL
from ..model.snapshot import Json

CLEAN_RUNS_TO_OPEN = 3
_RUNS_A_CLOSURE_LASTS = 3
# Faults of the node's own disks. A setting, a credential or a collector is as likely to be wrong for every node.
_LOCAL_CHECKS = ("files.daemon_path", "files.disk_space")


def closes(findings: Sequence[Json]) -> bool:
    on_disks = (finding for finding in findings if finding["check"] in _LOCAL_CHECKS)
    return any(finding["severity"] == CRITICAL and not _on_shared_storage(finding["evidence"]) for finding in on_disks)


def next_state(faulty: bool, runs_to_open: int, now: float, interval: float) -> Dict[str, int]:
    """`runs_to_open` is from the last run. Opening slowly keeps a fault that comes and goes from flapping the gate."""
    left = CLEAN_RUNS_TO_OPEN if faulty else max(0, min(runs_to_open, CLEAN_RUNS_TO_OPEN) - 1)
    return {"MedicRunsToOpen": left, CLOSED_UNTIL: int(now + _RUNS_A_CLOSURE_LASTS * interval) if left else 0}


def _on_shared_storage(evidence: Json) -> bool:
    return bool(evidence.get("file_system", evidence).get("shared"))
