"""The settings in the files that were written lately, weighed by what shows that each is new, or is drastic.

A file's date does not say which of its lines changed. A backup, a daemon that has yet to load it, and peers can.
"""

import math
import re
from typing import Container, Dict, Iterator, List, Optional, Tuple

from ...condor.config import Knob, plain_name, split_list, words_in
from ...model.redaction import REMOVED
from ...model.sections.setting_changes import EditedFile, SettingChanges
from ...model.wording import count
from ..config.knobs import DAEMONS, fits_a_family, is_known
from ..config.site_settings import is_drop_in, quoted, shortened, site_knobs
from ..views import Instance
from .change import TELLING, Change
from .earlier import Earlier, in_the_baseline, on_the_host
from .peers import Peers, Remembered, file_of, spelling

# Further signs that a setting is new make it no likelier to do harm.
_SURELY_NEW = TELLING + 1
_HUGE = 10**6
_OFF = ("", "0", "0.0", "false", "no", "never")
_ON = ("true", "yes")
_VALUE_CHARACTERS = 80
_STARTED_BY = {"SHADOW": "SCHEDD", "DAGMAN": "SCHEDD", "GRIDMANAGER": "SCHEDD", "STARTER": "STARTD"}
_OF_ONE_ROLE = ("COLLECTOR", "NEGOTIATOR", "SCHEDD", "STARTD", "JOB_ROUTER", *_STARTED_BY)

_Usual = Dict[str, Tuple[Optional[Knob], int]]


def has_edits(instance: Instance) -> bool:
    section = instance.optional(SettingChanges)
    return bool(section and section["files"])


def edited_knob(instance: Instance, daemon: str, name: str) -> Optional[Knob]:
    """The setting, if it comes from a file that was written lately."""
    section = instance.optional(SettingChanges)
    knob = instance.config(daemon).knob(name) if section and section["files"] else None
    return knob if section and knob and any(file["path"] == file_of(knob) for file in section["files"]) else None


def changed_settings(instance: Instance, peers: Peers, remembered: Optional[Remembered]) -> Iterator[Change]:
    section = instance.section(SettingChanges)
    every = [*site_knobs(instance), *(Knob(*stored) for stored in section["uncredited"])]
    by_name = {knob.name.upper(): knob for knob in every}
    usual, used = peers.usual_settings(instance, by_name), words_in(every)
    for file in section["files"]:
        knobs = [knob for knob in every if file_of(knob) == file["path"] and _may_count_here(instance, knob)]
        earlier = on_the_host(instance, file) or in_the_baseline(remembered, file, knobs)
        knobs = [knob for knob in knobs if not earlier or earlier.may_differ_in(knob.name.upper())]
        knobs = [knob for knob in knobs if not _repeats_a_line(section, knob) and not _is_our_own(knob)]
        odds = _odds_of_being_new(knobs, earlier, usual, peers)
        for knob in knobs:
            novelty, harms = list(_signs_of_novelty(section, knob, earlier, usual)), list(_signs_of_harm(section, knob))
            weight = min(odds[knob] + _total(novelty), _SURELY_NEW) + _total(harms)
            reasons = [reason for _, reason in (*novelty, *harms) if reason]
            change = _change(knob, file, weight + _irrelevance(instance, knob, used), reasons)
            yield change._replace(is_huge=_is_huge(knob.value), is_drastic=bool(harms))
        if is_drop_in(file["path"]):
            continue
        yield from _removed(file, by_name, earlier, usual)
        if sum(weight >= 0 for weight in odds.values()) > 1:
            text = f"{file['path']}, in which none of {count(len(knobs), 'setting')} stands out"
            yield Change(file["path"], file["written"], text, weight=TELLING, is_summary=True)


def _odds_of_being_new(knobs: List[Knob], earlier: Optional[Earlier], usual: _Usual, peers: Peers) -> Dict[Knob, float]:
    odd = {*usual, *(earlier.differences if earlier else ())}
    odds: Dict[Knob, float] = {knob: -1 for knob in knobs if earlier and knob.name.upper() in earlier.unknown}
    odds.update((knob, -TELLING) for knob in knobs if knob.name.upper() not in odd and peers.have_long_had(knob))
    # A `use` line is one decision, however many settings it makes.
    lines = len({knob.line for knob in knobs if knob not in odds})
    return {knob: odds[knob] if knob in odds else _weight_of_one_in(lines) for knob in knobs}


def _total(signs: List[Tuple[float, str]]) -> float:
    return sum(weight for weight, _ in signs)


def _is_our_own(knob: Knob) -> bool:
    """The agent, a quarantine and a maintenance are in the account and the timeline, under their own names."""
    return is_drop_in(knob.file or "") and "medic" in f"{knob.name} {knob.raw}".lower()


def _runs(instance: Instance, daemon: str) -> bool:
    return _STARTED_BY.get(daemon, daemon) in (*instance.daemon_list, *instance.subsystems.values())


def _may_count_here(instance: Instance, knob: Knob) -> bool:
    prefix, dot, _ = knob.name.upper().partition(".")
    return not dot or prefix not in _OF_ONE_ROLE or _runs(instance, prefix)


def _repeats_a_line(section: SettingChanges, knob: Knob) -> bool:
    overridden = section["overridden"].get(knob.name.upper())
    return bool(overridden and spelling(Knob(*overridden).raw) == spelling(knob.raw) and REMOVED not in knob.raw)


def _weight_of_one_in(lines: int) -> float:
    """To be one of four is telling by itself, and to be one of 64 is nothing."""
    return max(0, TELLING + 1 - math.log2(lines) / 2)


def _irrelevance(instance: Instance, knob: Knob, used: Container[str]) -> float:
    """A daemon may read a setting that is named after another, or that no table has, so that only counts against it."""
    name = plain_name(knob.name)
    if not (is_known(name) or fits_a_family(name) or name in used):
        return -TELLING
    is_of_another_role = any(name.startswith(f"{each}_") and not _runs(instance, each) for each in _OF_ONE_ROLE)
    is_of_logging = name.endswith("_DEBUG") or (name.startswith("MAX_") and name.endswith("_LOG"))
    return -1 if (is_of_another_role and name != "COLLECTOR_HOST") or is_of_logging else 0


def _signs_of_novelty(
    section: SettingChanges, knob: Knob, earlier: Optional[Earlier], usual: _Usual
) -> Iterator[Tuple[float, str]]:
    name = knob.name.upper()
    if earlier and name in earlier.differences:
        yield TELLING, f"it was {_shown(earlier.differences[name])} {earlier.where}"
    if name in section["overridden"]:
        overridden = Knob(*section["overridden"][name])
        yield 0.5, f"it overrides {_shown(overridden.raw)} ({overridden.where})"
    elif name in section["defaults"]:
        yield 0, f"the default is {_shown(section['defaults'][name])}"
    if name in usual:
        yield TELLING, _on_peers(*usual[name])
    if spelling(knob.value) in _ON and _without_it(section, name) in _OFF:
        yield 1, ""


def _without_it(section: SettingChanges, name: str) -> str:
    """What the setting would be if this line were not there."""
    overridden = section["overridden"].get(name)
    return spelling(Knob(*overridden).raw if overridden else section["defaults"].get(name, "unknown"))


def _on_peers(knob: Optional[Knob], peers: int) -> str:
    return f"it is {_shown(knob.raw if knob else None)} on {count(peers, 'peer')}"


def _signs_of_harm(section: SettingChanges, knob: Knob) -> Iterator[Tuple[float, str]]:
    name, value = knob.name.upper(), spelling(knob.value)
    before = _without_it(section, name)
    if name in section["missing_paths"]:
        yield TELLING + 1, "there is no such path"
    elif (value in _OFF and before not in _OFF) or (_is_huge(value) and not _is_huge(before)):
        yield 1, ""


def _is_huge(value: str) -> bool:
    return value.isdecimal() and float(value) >= _HUGE


def _change(knob: Knob, file: EditedFile, weight: float, reasons: List[str]) -> Change:
    values = [item.strip("\"'").rstrip("/") for item in split_list(knob.value)[:20]]
    return Change(
        name=knob.name,
        time=file["written"],
        text=quoted(knob),
        words=[plain_name(knob.name), *filter(_is_distinctive, values)],
        weight=weight,
        reasons=reasons,
        facts={"value": shortened(knob.raw), "file": knob.file, "line": knob.line},
    )


def _is_distinctive(value: str) -> bool:
    """A path or a name, which a message would not have by chance as it has numbers and ordinary words."""
    return value not in DAEMONS and bool(re.fullmatch(r"(?=.*[A-Za-z])(?=.*[/_.-])[\w/.@+-]{6,}", value))


def _removed(file: EditedFile, now_set: Container[str], earlier: Optional[Earlier], usual: _Usual) -> Iterator[Change]:
    path = file["path"]
    if earlier:
        was = {name: f"it was {_shown(raw)} {earlier.where}" for name, raw in earlier.differences.items() if raw}
    else:
        was = {name: _on_peers(knob, peers) for name, (knob, peers) in usual.items() if knob and file_of(knob) == path}
    gone = [name for name in was if name not in now_set]
    for name in gone:
        weight = min(TELLING + _weight_of_one_in(len(gone)), _SURELY_NEW) - (not earlier)
        text = f"{name} is not set in {path}"
        yield Change(name, file["written"], text, [plain_name(name)], weight, [was[name]], {"file": path})


def _shown(raw: Optional[str]) -> str:
    return "not set" if raw is None else shortened(raw, _VALUE_CHARACTERS) or "empty"
