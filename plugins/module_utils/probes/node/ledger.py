"""The runs in an instance's journal, and whether their changes are still there."""

import os
from typing import Dict, List, Tuple

from ...condor.instance import LiveInstance
from ...model.fix_index import FIXES
from ...model.sections.repairs import JournalledRun, Repairs, StandingChange
from ...model.snapshot import Json
from ...state.dropin import Dropin, Setting, holds
from ...state.journal import (
    CLOSED,
    LEAVE_NOTHING,
    STANDING,
    UNDONE,
    WITHDRAWN,
    Journal,
    Run,
    file_still_stands,
    is_entry,
    journal_of,
    ownership_of,
)
from ...state.location import state_root
from ...system import safe_files
from ...system.errors import CannotTell, Refused, reason_for

_LASTING_OWNERS = [name for name, fix in FIXES.items() if fix.lasting_owner]
_QUARANTINES = [name for name, fix in FIXES.items() if fix.quarantines]

# For each entry or path, the last change of it that is not rolled back.
Latest = Dict[Tuple[str, ...], Tuple[Run, Json]]


def collect(instance: LiveInstance) -> Repairs:
    if not os.access(state_root(instance), os.R_OK | os.X_OK):
        raise CannotTell(f"only {instance.owner.name} can read the journal of repairs")
    journal = journal_of(instance)
    latest = {_target(record): (run, record) for run, record in journal.records() if record["state"] not in CLOSED}
    runs = [_describe(run, latest) for run in journal.runs()]
    section: Repairs = {
        "runs": [run for run in runs if run["changes"] or run["damaged"]],
        "gaps": [damage for run in journal.runs() for damage in run.damage[:1]],
        "entries": [],
        "reverted": [],
    }
    if instance.personal and os.geteuid() == 0:
        # The journal is its owner's word, so root only lists it, and reads no path that it names.
        return section
    section["released_at"] = released_at(journal)
    for run, record in latest.values():
        try:
            if not _is_released(record):
                _add_change(section, instance, run, record)
        except (CannotTell, OSError) as error:
            section["gaps"].append(reason_for(error))
    return section


def _target(record: Json) -> Tuple[str, ...]:
    undo = record["undo"]
    return (undo["kind"], *undo.get("key", [undo.get("path", "")]))


def _describe(run: Run, latest: Latest) -> JournalledRun:
    def is_overwritten(record: Json) -> bool:
        return record["undo"]["kind"] in ("entry", "file") and latest[_target(record)][0] is not run

    made = [record for record in run.records if record["state"] != WITHDRAWN]
    entries = list(filter(is_entry, made))
    adding_fixes = {record["fix"] for record in entries if record["undo"]["after"]}
    lasting = [record for record in run.open_records() if record["undo"]["kind"] not in LEAVE_NOTHING]
    return {
        "id": run.id,
        "time": run.started,
        "changed_at": max(map(run.time_of, made), default=run.started),
        "fixes": sorted({record["fix"] for record in made}),
        "changes": len(made),
        "open": len(run.open_records()),
        "removed": sorted({record["fix"] for record in entries} - adding_fixes),
        "replaced": bool(lasting) and all(map(is_overwritten, lasting)),
        "damaged": bool(run.damage),
        # A rollback is the last thing that was written to the run's file.
        "undone_at": os.stat(run.path).st_mtime if any(record["state"] == UNDONE for record in made) else 0.0,
    }


def _add_change(section: Repairs, instance: LiveInstance, run: Run, record: Json) -> None:
    def change(subject: str) -> StandingChange:
        time = run.time_of(record)
        return {"run_id": run.id, "time": time, "fix": record["fix"], "path": undo["path"], "subject": subject}

    undo = record["undo"]
    lost = _what_is_lost(instance, record) if record["state"] == STANDING and undo.get("after") else ""
    if lost:
        section["reverted"].append({**change(record["subject"]), "kind": undo["kind"], "lost": lost})
    elif is_entry(record) and undo["after"]:
        section["entries"].append(change(undo["key"][1]))


def _what_is_lost(instance: LiveInstance, record: Json) -> str:
    undo = record["undo"]
    if is_entry(record):
        # By value: a site that has moved the settings into its own files has lost nothing.
        settings = [Setting(*fields) for fields in undo["settings"]]
        lost = [
            setting for setting in settings if not holds(setting, instance.config(setting.reader).knob(setting.name))
        ]
        names = dict.fromkeys(setting.name for setting in lost if not setting.only_if)
        return f"the setting of {', '.join(names)}" if names else ""
    if undo["kind"] == "file":
        return "" if file_still_stands(undo) else f"the file {undo['path']}"
    if undo["kind"] == "owner" and record["fix"] in _LASTING_OWNERS:
        now = safe_files.status_of(undo["path"])
        if now and list(ownership_of(now)) == undo["before"]:
            return f"the owner and mode of {undo['path']}"
    return ""


def released_at(journal: Journal) -> float:
    """When the last quarantine ended, or 0 if none has. The failures before it say nothing of the node as it is."""
    ends: List[float] = []
    for run, record in journal.records():
        if _is_quarantine(record):
            path = record["undo"]["path"]
            if _dropin_at(path).subjects(record["fix"]):
                return 0.0
            # A rollback is the last thing that was written to the run's file.
            ends.append(os.stat(run.path).st_mtime)
            # The line that releases a node leaves no record, but writes the drop-in.
            if record["state"] != UNDONE and os.path.exists(path):
                ends.append(os.stat(path).st_mtime)
    return max(ends, default=0.0)


def _is_quarantine(record: Json) -> bool:
    return record["fix"] in _QUARANTINES and is_entry(record) and record["state"] != WITHDRAWN


def _is_released(record: Json) -> bool:
    """The line that ends a quarantine deletes its entry and leaves the file, which a purge does not."""
    dropin = _dropin_at(record["undo"]["path"]) if _is_quarantine(record) else Dropin()
    return bool(dropin.text) and not dropin.subjects(record["fix"])


def _dropin_at(path: str) -> Dropin:
    try:
        return Dropin.read(path)
    except Refused:
        return Dropin()
