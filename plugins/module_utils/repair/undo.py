"""Undoing journalled changes, newest first. A change is undone whole, or left whole and reported."""

import os
from typing import Callable, Dict, List, NamedTuple, Optional, Sequence, Set, Tuple

from ..condor.daemons import working_daemons
from ..condor.instance import ConfigError, LiveInstance
from ..model.snapshot import Json
from ..model.steps import DONE, FAILED, PARTIAL, PLANNED, REFUSED, UNCHANGED, Invalid, outcome
from ..state import candidates
from ..state.dropin import Dropin, Key
from ..state.journal import LEAVE_NOTHING, STANDING, UNDOING, UNDONE, WITHDRAWN, Journal, Run, is_entry
from ..system import safe_files
from ..system.errors import CannotTell, Refused, reason_for
from . import configuring, reconfig
from .change import Operation, Repair
from .operations import MakeDirectory, ReplaceFile, SetAside, SetOwner
from .validation import validate

_INVERSES: Dict[str, Callable[[Json], Optional[Operation]]] = {
    "owner": SetOwner.inverse,
    "directory": MakeDirectory.inverse,
    "file": ReplaceFile.inverse,
    "aside": SetAside.inverse,
    "reload": lambda _: None,
    "action": lambda _: None,
}


class Undone(NamedTuple):
    changes: List[str]
    diffs: List[str]
    left: List[str]
    permanent: List[str]
    # A daemon did not take the old configuration back.
    failures: List[str]

    def irreversible(self) -> List[str]:
        return [f"this cannot be undone: {change}" for change in self.permanent]


def carry_out(repair: Repair, journal: Journal, step: Json) -> Json:
    """A step of a rollback, whose subject is the id of a run."""
    run = journal.run(step["subject"])
    if not os.path.exists(run.path):
        return outcome(step, REFUSED, f"the journal in {journal.directory} has no run {run.id}")
    stood = any(record["state"] == STANDING and record["undo"]["kind"] not in LEAVE_NOTHING for record in run.records)
    undone = roll_back(repair, journal, run)
    left = [*undone.left, *run.damage]
    if stood and not (undone.changes or undone.failures or left):
        undone.changes.append(f"close the record of run {run.id}; what it changed was already gone")
    if undone.failures:
        status = FAILED
    elif undone.changes:
        status = PLANNED if repair.options.check_mode else PARTIAL if left else DONE
    else:
        status = REFUSED if left else UNCHANGED
    reasons = [*undone.failures, *left, *undone.irreversible()]
    changed = bool(undone.changes) and not repair.options.check_mode
    details = {"changed": changed, "changes": undone.changes, "diff": "".join(undone.diffs)}
    return {**outcome(step, status, "; ".join(reasons)), **details}


def roll_back(repair: Repair, journal: Journal, run: Run) -> Undone:
    return _Undo(repair, journal, run, UNDONE, run.open_records()).all()


def withdraw(repair: Repair, journal: Journal, run: Run, records: List[Json]) -> Undone:
    """A run takes back its own changes. It has already made sure that a reconfig brings in no pending edit."""
    return _Undo(repair, journal, run, WITHDRAWN, records).all()


def _by_change(run: Run, records: Sequence[Json]) -> Dict[int, List[Json]]:
    """For each record's number, the records that stand or fall with it: those of one fix for one subject."""
    configuring_fixes = {record["fix"] for record in records if is_entry(record)}
    changes: Dict[Tuple[str, str, object], List[Json]] = {}
    by_number = {}
    for record in records:
        # Steps that were given no subject are told apart by which records were verified together.
        told_apart = record["subject"] or record["fix"] in configuring_fixes
        step = None if told_apart else run.verified_with.get(record["number"])
        by_number[record["number"]] = changes.setdefault((record["fix"], record["subject"], step), [])
        by_number[record["number"]].append(record)
    return by_number


class _Undo:
    def __init__(self, repair: Repair, journal: Journal, run: Run, final_state: str, records: List[Json]) -> None:
        self._repair, self._journal, self._run, self._final_state = repair, journal, run, final_state
        self._dry = repair.options.check_mode
        self._result = Undone([], [], [], [], [])
        self._records = records
        self._change_of = _by_change(run, records)
        # By number, the records that are neither undone nor left yet.
        self._waiting = {record["number"]: record for record in records}

    def all(self) -> Undone:
        """All entries go in one reconfig, where the oldest of them stood."""
        # A change's files may come before or after that reconfig, so its entries are judged before anything is touched.
        for change in reversed(self._changes_in(self._entries())):
            self._attempt(self._refuse_obstacles, change)
        for path in self._dropins():
            self._attempt(self._refuse_harm, self._entries(path))
        oldest_entry = self._entries()[:1]
        for record in reversed(self._records):
            if is_entry(record):
                for path in self._dropins() if record in oldest_entry else []:
                    self._attempt(self._undo_entries, self._entries(path))
                continue
            change = self._change_of[record["number"]]
            if record is change[-1] and not any(map(is_entry, change)):
                self._attempt(self._refuse_obstacles, change)
            if record["number"] in self._waiting:
                self._attempt(self._undo_operation, [record])
        return self._result

    def _entries(self, path: str = "") -> List[Json]:
        entries = filter(is_entry, self._waiting.values())
        return [record for record in entries if path in ("", record["undo"]["path"])]

    def _dropins(self) -> List[str]:
        return sorted({record["undo"]["path"] for record in self._entries()})

    def _changes_in(self, records: List[Json]) -> List[List[Json]]:
        changes = (self._change_of[record["number"]] for record in records)
        return list({change[0]["number"]: change for change in changes}.values())

    def _attempt(self, work: Callable[[List[Json]], None], records: List[Json]) -> None:
        try:
            work(records)
        except (CannotTell, OSError) as error:
            self._result.left.append(reason_for(error))
            self._leave(records)

    def _leave(self, records: List[Json]) -> None:
        for change in self._changes_in(records):
            left = [record for record in change if self._waiting.pop(record["number"], None)]
            if len(left) > 1 and not all(map(is_entry, left)):
                self._result.left.append(f"so the rest of what {change[0]['fix']} did is left in place too")

    def _mark(self, records: List[Json], state: str) -> None:
        for record in records if state == self._final_state else []:
            del self._waiting[record["number"]]
        if self._dry:
            return
        try:
            self._run.mark(records, state)
        except OSError as error:
            # A full disk must not keep a harmful change in place. The next undo finds out from the files.
            self._result.left.append(f"the journal could not be written: {reason_for(error)}")

    def _refuse_obstacles(self, change: List[Json]) -> None:
        """Whatever would stop the undoing of one change half way, as far as that shows beforehand."""
        newest = {record["undo"].get("path"): record for record in self._waiting.values()}
        # An older record of a path can only be judged once the newer ones are undone.
        for record in change:
            if not is_entry(record) and newest[record["undo"].get("path")] is record:
                operation = _INVERSES[record["undo"]["kind"]](record["undo"])
                if operation:
                    operation.refuse_obstacles(newest)
        for path in {record["undo"]["path"] for record in change if is_entry(record)}:
            own = [record for record in change if is_entry(record) and record["undo"]["path"] == path]
            keys = [record["undo"]["key"] for record in own]
            after = _without(path, [record for record in self._entries(path) if record["undo"]["key"] in keys])[0]
            self._refuse_moved(own, path)
            self._refuse_dangling(change, path, after)

    def _refuse_moved(self, entries: List[Json], path: str) -> None:
        """An entry is not gone where the drop-in has only been renamed."""
        dropin = Dropin.read(path)
        written = [_key(record) for record in entries if record["undo"]["after"]]
        missing = [key for key in written if not dropin.block(key)]
        if self._final_state != UNDONE or not missing or not self._files_load():
            return
        for other in candidates.other_files(self._repair.instance, path):
            with open(other, encoding="utf-8", errors="surrogateescape") as file:
                moved = list(filter(Dropin(file.read()).block, missing))
            if moved:
                raise Refused(
                    f"the entry {' '.join(moved[0])} is now in {other}, and still in force. "
                    f"Move it back to {path}, or take it out by hand"
                )

    def _refuse_dangling(self, change: List[Json], path: str, after: Dropin) -> None:
        """An entry may have been copied to a file of the site's, where it still needs what its fix made."""
        undos = [record["undo"] for record in change]
        made = [undo["path"] for undo in undos if undo["kind"] == "file" and undo["before"] is None]
        candidate = self._candidate(path, after) if any(map(os.path.exists, made)) else None
        if candidate is None:
            return
        for daemon in working_daemons(self._repair.instance):
            for knob in candidate.config(daemon).set_by_site():
                if knob.value.strip() in made:
                    raise Refused(f"{knob.name} would still name {knob.value.strip()}, so that file is left alone")

    def _candidate(self, path: str, after: Dropin) -> Optional[LiveInstance]:
        return candidates.candidate(self._repair.instance, path, after.text) if self._files_load() else None

    def _files_load(self) -> bool:
        """If they do not, the drop-in may be the very reason, and no daemon is told until they do."""
        try:
            self._repair.instance.config()
        except ConfigError:
            return False
        return True

    def _refuse_harm(self, entries: List[Json]) -> None:
        path = entries[0]["undo"]["path"]
        after, changes = _without(path, entries)
        if self._final_state != UNDONE or not changes:
            return
        configuring.refuse_unwritable(path)
        instance, candidate = self._repair.instance, self._candidate(path, after)
        if candidate is None:
            return
        try:
            validate(instance, candidate, [])
        except Invalid as error:
            raise Refused(f"the site's files have come to depend on the drop-in. {error}") from None
        if instance.master:
            reconfig.refuse_side_effects(self._repair, configuring.unfinished_names(self._journal))
            reconfig.refuse_disruption(self._repair, candidate)

    def _undo_operation(self, records: List[Json]) -> None:
        (record,) = records
        if record["undo"]["kind"] == "action":
            self._result.permanent.append(record["description"])
        operation = _INVERSES[record["undo"]["kind"]](record["undo"])
        if operation:
            if not self._dry:
                operation.perform()
            self._result.changes.append(operation.description)
        self._mark(records, self._final_state)

    def _undo_entries(self, entries: List[Json]) -> None:
        repair, path = self._repair, entries[0]["undo"]["path"]
        before, (after, changes) = Dropin.read(path), _without(path, entries)
        names = configuring.names_in(*(block for record in entries for block in _blocks(record)))
        repair.look_again()
        if changes:
            self._mark(entries, UNDOING)
            if not self._dry:
                configuring.install(repair, path, after, entries[0]["undo"]["file"])
                repair.look_again()
            self._result.changes.extend(changes)
            self._result.diffs.append(configuring.diff(path, before, after))
        elif not self._dry:
            safe_files.remove_leftover(path)
        if not self._dry and self._daemons_lag(names):
            if not changes:
                if self._final_state == UNDONE:
                    reconfig.refuse_side_effects(repair, names | configuring.unfinished_names(self._journal))
                self._result.changes.append(reconfig.Reload.description)
            problem = reconfig.reconfigure(repair, names)
            if problem:
                self._result.failures.append(problem)
                self._leave(entries)
                return
        self._mark(entries, self._final_state)

    def _daemons_lag(self, names: Set[str]) -> bool:
        instance = self._repair.instance
        if instance.master is None:
            return False
        instance.config()
        try:
            return bool(reconfig.what_lags(instance, names))
        except CannotTell:
            return True


def _key(record: Json) -> Key:
    return record["undo"]["key"][0], record["undo"]["key"][1]


def _blocks(record: Json) -> List[Optional[str]]:
    """An entry before and after its change. Line ends are the editor's, and no part of it."""
    return [block and block.replace("\r\n", "\n") for block in (record["undo"]["before"], record["undo"]["after"])]


def _without(path: str, entries: List[Json]) -> Tuple[Dropin, List[str]]:
    """The drop-in with these edits taken back, and the changes that this makes."""
    dropin, changes = Dropin.read(path), []
    for record in reversed(entries):
        key, (before, after) = _key(record), _blocks(record)
        label, now = f"the entry {key[0]} {key[1]}", dropin.block(key)
        if _is_same(now, after):
            dropin = dropin.with_block(key, before)
            changes.append(f"{path}: {'restore' if before else 'remove'} {label}")
        elif (now and not _is_same(now, before)) or (not now and _has_lost_its_marks(dropin, after or "")):
            raise Refused(f"{label} in {path} has been changed since, so it is left alone")
    return dropin, changes


def _is_same(block: Optional[str], other: Optional[str]) -> bool:
    """An editor may also drop the empty line before an entry, or the line end after the last."""
    return (block or "").strip() == (other or "").strip()


def _has_lost_its_marks(dropin: Dropin, block: str) -> bool:
    """Without its BEGIN or END line an entry is not found, but its settings are still in force."""
    loose = {line.strip() for line in dropin.outside_entries().split("\n")}
    lines = [line for line in block.split("\n") if configuring.names_in(line)]
    return not loose.isdisjoint(lines)
