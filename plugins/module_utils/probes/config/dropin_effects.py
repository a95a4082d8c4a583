"""Each setting of the drop-in beside what HTCondor would read without that file."""

import contextlib
import os
from typing import Dict, Iterator, List, Mapping, NamedTuple, Optional

from ...condor.config import Knob, plain_name
from ...condor.config_files import statements
from ...condor.daemons import working_daemons
from ...condor.instance import LiveInstance
from ...model.sections.repairs import ADDS, BEATS_EDIT, EXTENDS, LOSES, NEEDLESS, OVERRIDES, Override
from ...state.candidates import candidate, values_read
from ...state.dropin import TEXT, Dropin, Key, Setting, builds_on_earlier_value, holds
from ...state.journal import STANDING, is_entry, journal_of
from ...system.errors import CannotTell
from .settings import stored_raw

_WORST_FIRST = (BEATS_EDIT, OVERRIDES, EXTENDS, ADDS, NEEDLESS, LOSES)


class _Written(NamedTuple):
    """What is known of the making of an entry. One that the site installed from an export is in no journal."""

    time: float
    run_id: str = ""
    # What the daemons read before, as `values_read` gives it.
    site_had: Mapping[str, str] = {}


def effects_of(instance: LiveInstance, path: str) -> Iterator[Override]:
    dropin, without = Dropin.read(path), candidate(instance, path, "")
    journalled, installed = _journalled(instance), _Written(os.stat(path).st_mtime)
    for key in dropin.entry_keys():
        written = journalled.get(key, installed)
        for name, value, _, is_conditional in (each for each in statements(dropin.block(key) or "") if each.name):
            effect = _effect(instance, without, path, key, Setting(name, value, TEXT), written)
            # Under an `if` that is not taken, it was never meant to count.
            if not (is_conditional and effect["state"] == LOSES):
                yield effect


def _journalled(instance: LiveInstance) -> Dict[Key, _Written]:
    with contextlib.suppress(CannotTell, OSError):
        standing = (
            pair for pair in journal_of(instance).records() if is_entry(pair[1]) and pair[1]["state"] == STANDING
        )
        return {
            tuple(record["undo"]["key"]): _Written(run.time_of(record), run.id, record["undo"].get("site_had", {}))
            for run, record in standing
        }
    return {}


def _readers(instance: LiveInstance, name: str) -> List[str]:
    prefix, daemons = name.upper().rpartition(".")[0], working_daemons(instance)
    return [daemon for daemon in daemons if not prefix or prefix in instance.config(daemon).prefixes] or ["MASTER"]


def _effect(
    instance: LiveInstance, without: LiveInstance, path: str, key: Key, setting: Setting, written: _Written
) -> Override:
    name, seen = plain_name(setting.name), []
    for daemon in _readers(instance, setting.name):
        now, site = instance.config(daemon).knob(name), without.config(daemon).knob(name)
        earlier = written.site_had.get(f"{daemon}.{name}")
        was_edited = None if earlier is None else earlier != values_read(without, [daemon], [name])[f"{daemon}.{name}"]
        state = state_of(setting, now, site, bool(was_edited))
        seen.append((state, now if state == LOSES else site, was_edited))
    state, other, was_edited = min(seen, key=lambda each: _WORST_FIRST.index(each[0]))
    file = other.file if other and state == OVERRIDES and was_edited is None else None
    return {
        "path": path,
        "fix": key[0],
        "subject": key[1],
        "run_id": written.run_id,
        "name": setting.name,
        "value": stored_raw(Knob(setting.name, setting.value, setting.value, ""))[2],
        "state": state,
        "site": stored_raw(other) if other and other.raw.strip() else None,
        "was_edited": was_edited,
        "file_is_newer": bool(file and os.path.isfile(file) and os.stat(file).st_mtime > written.time),
    }


def state_of(setting: Setting, now: Optional[Knob], site: Optional[Knob], was_edited: bool) -> str:
    if not holds(setting, now):
        return LOSES
    if builds_on_earlier_value(setting):
        return NEEDLESS if holds(setting, site) else EXTENDS
    if _meaning(now) == _meaning(site):
        return NEEDLESS
    if not (site and (site.file or site.raw.strip())):
        return ADDS
    # A line that was taken out is no edit that anyone waits to see at work.
    return BEATS_EDIT if was_edited and site.file else OVERRIDES


def _meaning(knob: Optional[Knob]) -> str:
    text = " ".join(knob.raw.split()) if knob else ""
    return text.lower() if text.lower() in ("true", "false") else text
