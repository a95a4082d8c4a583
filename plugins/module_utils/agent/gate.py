"""When a node should take no new jobs."""

from typing import Collection, Dict, Sequence

from ..checks.engine import Judgement
from ..model.agent_attributes import CLOSED_UNTIL, RUN_SECONDS
from ..model.findings import CRITICAL
from ..model.snapshot import Json

CLEAN_RUNS_TO_OPEN = 3
_RUNS_A_CLOSURE_LASTS = 3
# Faults of the node's own disks. A setting, a credential or a collector is as likely to be wrong for every node.
_LOCAL_CHECKS = ("files.daemon_path", "files.disk_space")


def closes(findings: Sequence[Json]) -> bool:
    on_disks = (finding for finding in findings if finding["check"] in _LOCAL_CHECKS)
    return any(finding["severity"] == CRITICAL and not _on_shared_storage(finding["evidence"]) for finding in on_disks)


def state_after(
    judgement: Judgement, built_in: bool, gated: Collection[str], runs_to_open: int, now: float, interval: float
) -> Dict[str, int]:
    """`gated` are the ids of the site's checks that close the node. `built_in` is medic_agent_gate."""
    # A check that hangs makes each run long, and the closure must last until the next one ends.
    start = now + RUN_SECONDS if gated else now
    if any(finding["check"] in gated for finding in judgement.findings) or (built_in and closes(judgement.findings)):
        return next_state(True, runs_to_open, start, interval)
    if any(doubt["check"] in gated for doubt in judgement.unknown):
        # It has not passed, so a closed node stays closed, and one that has just started waits out the deadline.
        return _closed_for(min(runs_to_open, CLEAN_RUNS_TO_OPEN), start, interval) if runs_to_open else {}
    return next_state(False, runs_to_open, start, interval)


def next_state(faulty: bool, runs_to_open: int, now: float, interval: float) -> Dict[str, int]:
    """`runs_to_open` is from the last run. Opening slowly keeps a fault that comes and goes from flapping the gate."""
    left = CLEAN_RUNS_TO_OPEN if faulty else max(0, min(runs_to_open, CLEAN_RUNS_TO_OPEN) - 1)
    return _closed_for(left, now, interval)


def _closed_for(left: int, now: float, interval: float) -> Dict[str, int]:
    return {"MedicRunsToOpen": left, CLOSED_UNTIL: int(now + _RUNS_A_CLOSURE_LASTS * interval) if left else 0}


def _on_shared_storage(evidence: Json) -> bool:
    return bool(evidence.get("file_system", evidence).get("shared"))
