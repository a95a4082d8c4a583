"""Running a fix for a second daemon, such as SCHEDD2. The fix itself goes on speaking of "the schedd"."""

import copy

from ..condor.second_daemons import with_second_daemon
from ..model.findings import SECOND_DAEMON
from ..model.snapshot import Json
from ..state.dropin import Entry
from .change import Change, Prepare, Repair


def prepared(prepare: Prepare, repair: Repair, arguments: Json) -> Change:
    """The change in the whole instance's terms, in which the engine validates and loads it."""
    daemon = arguments.get(SECOND_DAEMON)
    if not daemon:
        return prepare(repair, arguments)
    narrowed = _narrowed(repair, daemon)
    change = prepare(narrowed, arguments)
    examine, verify = change.examine, change.verify
    return change._replace(
        entries=[_for_the_whole(narrowed, entry) for entry in change.entries],
        examine=(lambda candidate: examine(with_second_daemon(candidate, daemon))) if examine else None,
        verify=(lambda now: verify(_narrowed(now, daemon))) if verify else None,
    )


def _narrowed(repair: Repair, daemon: str) -> Repair:
    narrowed = copy.copy(repair)
    narrowed.instance = with_second_daemon(repair.instance, daemon)
    return narrowed


def _for_the_whole(narrowed: Repair, entry: Entry) -> Entry:
    """An entry with the daemon's own settings must not replace the usual daemon's entry for the same subject."""
    instance = narrowed.instance
    settings = [setting._replace(daemon=instance.listed_name(setting.daemon)) for setting in entry.settings]
    prefix = f"{instance.whole.config(instance.second_daemon).local_name}."
    is_its_own = any(setting.name.upper().startswith(prefix.upper()) for setting in settings)
    subject = f"{entry.subject} of {instance.second_daemon}" if is_its_own else entry.subject
    return entry._replace(subject=subject, settings=settings)
