"""How far a DAG has come, and what DAGMan says of its failed nodes."""

import contextlib
import re
from typing import List

from ...condor.classads import Ad
from ...condor.identifiers import machine_in
from ...condor.instance import LiveInstance
from ...condor.logs import read_tail
from ...model.redaction import redact_log
from ...model.sections.why import DagProgress
from ...system.accounts import account_named
from ...system.deadlines import within
from ...system.errors import CannotTell
from ..jobs.queries import Schedd, number, text

_COUNTS = ("Total", "Done", "Queued", "Ready", "Unready", "Prerun", "Postrun", "Failed", "Futile")
DAG_ATTRIBUTES = ["Cmd", "UserLog", *(f"DAG_Nodes{name}" for name in _COUNTS)]
_LOG_BYTES = 256 * 1024
_COMPLAINT = re.compile(
    r"(?:PRE|POST) Script of [Nn]ode \S+ (?:failed|died).*|Node \S+ job proc \S+ failed.*|ERROR: (?!the following).*"
)


def is_dag(ad: Ad) -> bool:
    return "DAG_NodesTotal" in ad or text(ad, "Cmd").endswith("condor_dagman")


def dag_progress(instance: LiveInstance, schedd: Schedd, ad: Ad) -> DagProgress:
    log = re.sub(r"\.dagman\.log$", ".dagman.out", text(ad, "UserLog"))
    is_here = machine_in(schedd.ad) == instance.config().value("FULL_HOSTNAME").lower()
    return {
        "nodes": {name.lower(): int(number(ad, f"DAG_Nodes{name}")) for name in _COUNTS},
        "log": redact_log(log),
        "complaints": _complaints(log, text(ad, "Owner")) if is_here and log.endswith(".dagman.out") else [],
    }


def _complaints(path: str, owner: str) -> List[str]:
    """A user chooses the path, so only a file of that user's is read."""
    account = account_named(owner)
    with contextlib.suppress(OSError, CannotTell):
        if account and account.uid:
            latest_run = within(5, path, read_tail, path, _LOG_BYTES, account.uid).text.rpartition("STARTING UP")[2]
            lines = dict.fromkeys(_COMPLAINT.findall(latest_run))
            return [redact_log(line[:2000])[:300] for line in list(lines)[-3:]]
    return []
