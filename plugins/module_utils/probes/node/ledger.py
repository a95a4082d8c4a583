"""The runs in an instance's journal, and whether their changes are still there."""

import os
from typing import Dict, List, Optional, Tuple

from ...condor.instance import LiveInstance
from ...model.snapshot import Json
from ...state.dropin import Dropin, Setting, holds
from ...state.journal import (
    LEAVE_NOTHING,
    STANDING,
    UNDONE,
    WITHDRAWN,
    Journal,
    Run,
    file_still_stands,
    journal_of,
    ownership_of,
)
from ...state.location import state_root
from ...system import safe_files
from ...system.errors import CannotTell, Refused, reason_for
from .releases import released_at

# A sandbox changes hands in the ordinary course of a job.
_LASTING_OWNERS = ("path_owner", "credential_mode")
_CLOSED = (UNDONE, WITHDRAWN)

Latest = Dict[Tuple[str, ...], Tuple[Run, Json]]


def collect(instance: LiveInstance) -> Json:
    if not os.access(state_root(instance), os.R_OK | os.X_OK):
        raise CannotTell(f"only {instance.owner.name} can read the journal of repairs")
    if instance.personal and os.geteuid() == 0:
        # The journal is its owner's word, so root only lists it, and looks at no path that it names.
        return {**_listing(journal_of(instance)), "entries": [], "reverted": []}
    journal = journal_of(instance)
    section = {**_listing(journal), "entries": [], "reverted": [], "released_at": released_at(journal)}
    for run, record in _latest(journal).values():
        undo = record["undo"]
        try:
            if _is_released(record):
                continue
            lost = _what_is_lost(instance, record) if record["state"] == STANDING and undo.get("after") else None
        except (CannotTell, OSError) as error:
            section["gaps"].append(reason_for(error))
            continue
        about = {"run_id": run.id, "time": run.time_of(record), "fix": record["fix"], "path": undo.get("path")}
        if lost:
            section["reverted"].append({**about, "subject": record["subject"], "kind": undo["kind"], "lost": lost})
        elif undo["kind"] == "entry" and undo["after"]:
            section["entries"].append({**about, "subject": undo["key"][1]})
    return section


def _target(record: Json) -> Tuple[str, ...]:
    undo = record["undo"]
    return (undo["kind"], *undo.get("key", [undo.get("path", "")]))


def _open(run: Run) -> List[Json]:
    return [record for record in run.records if record["state"] not in _CLOSED]


def _latest(journal: Journal) -> Latest:
    return {_target(record): (run, record) for run, record in journal.records() if record["state"] not in _CLOSED}


def _is_released(record: Json) -> bool:
    """The line that ends a quarantine deletes its entry and leaves the file, which a purge does not."""
    undo = record["undo"]
    if record["fix"] != "quarantine" or undo["kind"] != "entry":
        return False
    try:
        dropin = Dropin.read(undo["path"])
    except Refused:
        return False
    return bool(dropin.text) and not dropin.subjects("quarantine")


def _listing(journal: Journal) -> Json:
    latest = _latest(journal)
    runs = [_describe(run, latest) for run in journal.runs()]
    gaps = [damage for run in journal.runs() for damage in run.damage[:1]]
    return {"runs": [run for run in runs if run["changes"] or run["damaged"]], "gaps": gaps}


def _describe(run: Run, latest: Latest) -> Json:
    made = [record for record in run.records if record["state"] != WITHDRAWN]
    entries = [record for record in made if record["undo"]["kind"] == "entry"]
    setting = {record["fix"] for record in entries if record["undo"]["after"]}
    lasting = [record for record in _open(run) if record["undo"]["kind"] not in LEAVE_NOTHING]
    return {
        "id": run.id,
        "time": run.started,
        "changed_at": max(map(run.time_of, made), default=run.started),
        "fixes": sorted({record["fix"] for record in made}),
        "changes": len(made),
        "open": len(_open(run)),
        "removed": sorted({record["fix"] for record in entries} - setting),
        "replaced": bool(lasting)
        and all(each["undo"]["kind"] in ("entry", "file") and latest[_target(each)][0] is not run for each in lasting),
        "damaged": bool(run.damage),
    }


def _what_is_lost(instance: LiveInstance, record: Json) -> Optional[str]:
    undo = record["undo"]
    if undo["kind"] == "entry":
        # By value: a site that has moved the settings into its own files has lost nothing.
        settings = [Setting(*each) for each in undo["settings"]]
        lost = [each for each in settings if not holds(each, instance.config(each.reader).knob(each.name))]
        names = dict.fromkeys(each.name for each in lost if not each.only_if)
        return f"the setting of {', '.join(names)}" if names else None
    if undo["kind"] == "file":
        return None if file_still_stands(undo) else f"the file {undo['path']}"
    if undo["kind"] == "owner" and record["fix"] in _LASTING_OWNERS:
        now = safe_files.status_of(undo["path"])
        if now and list(ownership_of(now)) == undo["before"]:
            return f"the owner and mode of {undo['path']}"
    return None
