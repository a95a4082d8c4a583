"""Changing the drop-in: the edits of a step, their undo records, and installing the result."""

import difflib
import os
from typing import Iterator, List, NamedTuple, Optional, Sequence, Set, Tuple

from ..model.redaction import redact_config, redact_setting
from ..model.snapshot import Json
from ..state import candidates
from ..state.dropin import IF_SLOT_TYPE, Dropin, Key, Setting, render, setting_lines
from ..state.journal import BEGUN, STANDING, UNDOING, UNDONE, WITHDRAWN, Journal, Run, is_entry
from ..system import safe_files
from ..system.errors import CannotTell, Refused
from .change import Change, Repair

_EXPORT_ADVICE = ". Set medic_config_mode=export, and install the settings your own way"


class Edit(NamedTuple):
    key: Key
    before: Optional[str]
    after: Optional[str]
    settings: Sequence[Setting] = ()
    temporary: bool = False

    def describe(self, path: str) -> str:
        if self.after is None:
            return f"{path}: remove the entry {self.key[0]} {self.key[1]}"
        shown = [setting._replace(value=redact_setting(setting.name, setting.value)) for setting in self.settings]
        # A closure repeats one line for each slot type that might be added later. The diff has them all.
        spare = [setting for setting in shown if setting.only_if.startswith(IF_SLOT_TYPE)]
        lines = [line.strip() for line in setting_lines([setting for setting in shown if setting not in spare])]
        lines += ["and likewise the START of any slot type that is added later"] if spare else []
        return f"{path}: {'until the step is done, set' if self.temporary else 'set'} {'; '.join(lines)}"

    def record(self, path: str) -> Json:
        old = safe_files.read_file(path)
        return {
            "kind": "entry",
            "path": path,
            "key": self.key,
            "before": self.before,
            "after": self.after,
            "settings": self.settings,
            "temporary": self.temporary,
            "file": old and old[1:],
        }


def edits_for(fix: str, change: Change, dropin: Dropin) -> List[Edit]:
    """Also those that change nothing in the file: the daemons may not have loaded them yet."""
    removals = [Edit((fix, subject), dropin.block((fix, subject)), None) for subject in change.removals]
    return removals + [
        Edit(
            (fix, entry.subject),
            dropin.block((fix, entry.subject)),
            render(fix, entry),
            entry.settings,
            entry.temporary,
        )
        for entry in change.entries
    ]


def edited(dropin: Dropin, edits: Sequence[Edit]) -> Dropin:
    for edit in edits:
        dropin = dropin.with_block(edit.key, edit.after)
    return dropin


def names_in(*blocks: Optional[str]) -> Set[str]:
    """The settings that these entries assign."""
    lines = (line.split() for block in blocks for line in (block or "").split("\n") if line[:1] not in ("#", " "))
    return {words[0] for words in lines if words[1:2] in (["="], ["@=end"])}


def diff(path: str, before: Dropin, after: Dropin) -> str:
    old, new = (redact_config(dropin.text).splitlines(True) for dropin in (before, after))
    return "".join(difflib.unified_diff(old, new, path if old else "/dev/null", path if new else "/dev/null"))


def refuse_unwritable(path: str) -> None:
    folder = os.path.dirname(path)
    safe_files.refuse_read_only(folder, _EXPORT_ADVICE)
    safe_files.refuse_immutable(path)
    if not os.access(folder, os.W_OK):
        raise Refused(f"{folder} cannot be written to{_EXPORT_ADVICE}")


def install(repair: Repair, path: str, dropin: Dropin, earlier: Optional[Sequence[int]]) -> None:
    """`earlier` is the owner and mode of the file before the change that is being made or undone, if it existed."""
    now = safe_files.read_file(path)
    uid, gid, mode = now[1:] if now else earlier or (os.geteuid(), os.getegid(), 0o644)
    # HTCondor may refuse to run without a file that LOCAL_CONFIG_FILE lists.
    wanted = bool(dropin.text) or bool(earlier and _is_listed(repair, path))
    safe_files.replace_file(
        path, safe_files.File(dropin.text.encode("utf-8", "surrogateescape"), uid, gid, mode) if wanted else None
    )


def _is_listed(repair: Repair, path: str) -> bool:
    try:
        return candidates.is_listed(repair.instance, path)
    except CannotTell:
        return False


def unfinished(journal: Journal) -> Iterator[Tuple[Run, Json]]:
    """The edits of runs that were cut short. The daemons may or may not have loaded them."""
    for run in journal.runs():
        for record in run.records:
            if is_entry(record) and record["state"] in (BEGUN, UNDOING):
                yield run, record


def written_at(journal: Journal, key: Key) -> float:
    """When an entry was last changed, or 0 if the journal does not say."""
    standing = ((run, record) for run, record in journal.records() if record["state"] == STANDING)
    return max((run.time_of(record) for run, record in standing if record["undo"].get("key") == list(key)), default=0)


def unfinished_names(journal: Journal) -> Set[str]:
    undos = [record["undo"] for _, record in unfinished(journal)]
    return names_in(*(undo[side] for undo in undos for side in ("before", "after")))


def withdraw_unmade(journal: Journal) -> None:
    """An edit that never reached the file must not take the credit when a later run makes the same one."""
    for run, record in list(unfinished(journal)):
        if record["state"] == BEGUN and not _stands(record):
            run.mark([record], WITHDRAWN)


def settle(journal: Journal, current_run: str) -> None:
    """After a reconfig the daemons have what the file holds, so the file tells how each cut-short edit has ended."""
    for run, record in list(unfinished(journal)):
        if run.id != current_run:
            run.mark([record], STANDING if _stands(record) or record["state"] == BEGUN else UNDONE)


def _stands(record: Json) -> bool:
    undo = record["undo"]
    return bool(Dropin.read(undo["path"]).block(tuple(undo["key"])) == undo["after"])
