"""Judging a configuration before any daemon sees it. condor_config_val accepts `= Ture`, and the master then dies."""

import re
from typing import Dict, Iterable, Optional, Sequence

from ..condor.classads import evaluate, truth
from ..condor.config import DEFAULT_ORIGIN, Knob
from ..condor.daemons import working_daemons
from ..condor.installation import ConfigError, Installation
from ..condor.tools import Tools
from ..redaction import redact_setting
from .base import BOOLEAN, EXPRESSION, INTEGER, NUMBER, TEXT, Invalid, Overridden, Setting

_KINDS = {"BOOL": BOOLEAN, "INT": INTEGER, "LONG": INTEGER, "DOUBLE": NUMBER}
_EXPECTED = re.compile(r"(?m)^(\S+) =.*\n(?: #.*\n)*? # expected values : (\w+)(?: from (\S+) to (\S+))?")
_NAMES = {BOOLEAN: "true or false", INTEGER: "a whole number", NUMBER: "a number", EXPRESSION: "a ClassAd expression"}


def validate(current: Installation, candidate: Installation, settings: Sequence[Setting]) -> None:
    """Every daemon can load the candidate, and each setting takes effect with a value of its kind."""
    try:
        for daemon in working_daemons(current):
            candidate.config(daemon)
        for setting in settings:
            knob = candidate.config(setting.reader).knob(setting.name)
            if not holds(setting, knob):
                if setting.only_if and (knob is None or not knob.raw.strip()):
                    continue
                raise overridden_by(setting, knob)
            if knob:
                _check_value(candidate.tools, knob, setting.kind)
    except ConfigError as error:
        raise Invalid(f"HTCondor would not load the new configuration: {' '.join(error.message.split())}") from None


def holds(setting: Setting, knob: Optional[Knob]) -> bool:
    """By value, since a file that repeats a default is not named as the origin. Others may have built on it."""
    raw = squeezed(knob.raw if knob else "")
    own_name = re.escape(setting.name.rpartition(".")[2])
    pieces = [squeezed(each) for each in re.split(rf"(?i)\$\((?:\w+\.)?{own_name}(?::[^)]*)?\)", setting.value)]
    if len(pieces) == 1 and (setting.kind != EXPRESSION or not pieces[0]):
        return raw == pieces[0] or (setting.kind == TEXT and bool(pieces[0]) and f" {pieces[0]} " in f" {raw} ")
    return all(piece in raw for piece in pieces) and (len(pieces) > 1 or raw == pieces[0] or f"({pieces[0]})" in raw)


def overridden_by(setting: Setting, knob: Optional[Knob]) -> Overridden:
    if knob is None or knob.origin == DEFAULT_ORIGIN:
        winner = "a later file that sets it back to its default"
    else:
        winner = knob._replace(raw=redact_setting(knob.name, knob.raw)).describe()
    return Overridden(f"for the {setting.reader.lower()}, the drop-in's {setting.name} would lose to {winner}")


def squeezed(value: str) -> str:
    return " ".join(value.lower().split())


def check_known_types(installation: Installation, daemon: str, names: Iterable[str]) -> None:
    """For settings whose kind nobody has stated: go by HTCondor's own table of types and ranges."""
    config = installation.config(daemon)
    knobs: Dict[str, Knob] = {knob.name.rpartition(".")[2].upper(): knob for knob in map(config.knob, names) if knob}
    if not knobs:
        return
    output = installation.tools.run("condor_config_val", "-subsystem", daemon, "-verbose", "-info", *knobs)
    for name, expected, least, most in _EXPECTED.findall(output.stdout):
        knob = knobs.get(name.rpartition(".")[2].upper())
        if knob and expected in _KINDS:
            _check_value(installation.tools, knob, _KINDS[expected], float(least or "-inf"), float(most or "inf"))


def _check_value(tools: Tools, knob: Knob, kind: str, least: float = -1e308, most: float = 1e308) -> None:
    value = " ".join(knob.value.split("\n")).strip()
    if kind == TEXT or not value:
        return
    if kind == BOOLEAN:
        good = value.lower() in ("true", "false") or truth(tools, value) is not None
    elif kind == EXPRESSION:
        # In brackets of two kinds, since `a) || (b` parses in the one and `a, b` in the other.
        good = all(evaluate(tools, text) is not None for text in (value, f"{{{value}}}"))
    else:
        number = value if re.fullmatch(r"-?[0-9]+", value) else evaluate(tools, f"({value}) + 0") or ""
        good = bool(re.fullmatch(r"-?[0-9.]+(?:[eE][-+]?[0-9]+)?", number))
        if good and not least <= float(number) <= most:
            raise Invalid(f"{knob.name} = {value} is not between {least:g} and {most:g}, and would end the daemon")
    if not good:
        raise Invalid(f"{knob.name} = {value[:300]} is not {_NAMES[kind]}, and could end the daemon that reads it")
