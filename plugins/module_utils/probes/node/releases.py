"""When a node's last quarantine ended. The failures that led to it say nothing of the node as it is now."""

import os
from typing import Iterator

from ...model.snapshot import Json
from ...state.dropin import Dropin
from ...state.journal import UNDONE, WITHDRAWN, Journal
from ...system.errors import Refused


def released_at(journal: Journal) -> float:
    """0 if it never was in quarantine, or still is."""
    return max(_ends(journal), default=0.0) if not _in_quarantine(journal) else 0.0


def _ends(journal: Journal) -> Iterator[float]:
    for run in journal.runs():
        for record in run.records:
            if _is_quarantine(record):
                # A rollback is the last thing that was written to the run's file.
                yield os.stat(run.path).st_mtime
                # The line that releases a node leaves no record, but writes the drop-in.
                if record["state"] != UNDONE and os.path.exists(record["undo"]["path"]):
                    yield os.stat(record["undo"]["path"]).st_mtime


def _in_quarantine(journal: Journal) -> bool:
    paths = {record["undo"]["path"] for run in journal.runs() for record in run.records if _is_quarantine(record)}
    try:
        return any(Dropin.read(path).subjects("quarantine") for path in paths)
    except Refused:
        return False


def _is_quarantine(record: Json) -> bool:
    return bool(record["fix"] == "quarantine" and record["undo"]["kind"] == "entry" and record["state"] != WITHDRAWN)
