"""Judging a configuration before any daemon sees it. condor_config_val accepts `= Ture`, and the master then dies."""

from typing import Iterable, List, Optional, Sequence

from ..condor.characters import trimmed
from ..condor.config import DEFAULT_ORIGIN, Knob
from ..condor.daemons import working_daemons
from ..condor.instance import ConfigError, LiveInstance
from ..condor.knob_kinds import Kind, kind_of
from ..model.redaction import redact_config_error, redact_knob
from ..model.steps import Invalid, Overridden
from ..probes.config import values
from ..state.dropin import BOOLEAN, EXPRESSION, INTEGER, NUMBER, TEXT, Setting, holds

_KINDS = {BOOLEAN: "boolean", INTEGER: "long", NUMBER: "real", EXPRESSION: "expression"}
_PROBLEMS = {"syntax": "does not parse", "type": "is of the wrong type", "range": "is out of range"}


def validate(current: LiveInstance, candidate: LiveInstance, settings: Sequence[Setting]) -> None:
    """Every daemon can load the candidate, each setting takes effect, and no value that changes is one to die of."""
    doubtful: List[values.Setting] = []
    try:
        for daemon in working_daemons(current):
            # A knob of the site's changes too if it is built from one of the drop-in's.
            before, after = current.config(daemon), candidate.config(daemon).set_by_site()
            doubtful += _with_known_kinds(knob for knob in after if trimmed(knob.value) != before.value(knob.name))
        for setting in settings:
            knob = candidate.config(setting.reader).knob(setting.name)
            if not holds(setting, knob):
                if setting.only_if and (knob is None or not knob.raw.strip()):
                    continue
                raise overridden_by(setting, knob)
            if knob and setting.kind != TEXT:
                doubtful.append(values.Setting(knob, Kind(_KINDS[setting.kind], ())))
    except ConfigError as error:
        said = " ".join(redact_config_error(error.message).split())
        raise Invalid(f"HTCondor would not load the new configuration: {said}") from None
    _refuse_bad_values(candidate, doubtful)


def overridden_by(setting: Setting, knob: Optional[Knob]) -> Overridden:
    if knob is None or knob.origin == DEFAULT_ORIGIN:
        winner = "a later file that sets it back to its default"
    else:
        winner = redact_knob(knob).describe()
    return Overridden(f"for the {setting.reader.lower()}, the drop-in's {setting.name} would lose to {winner}")


def check_known_types(instance: LiveInstance, daemon: str, names: Iterable[str]) -> None:
    """For settings whose kind nobody has stated: go by what HTCondor is known to require of each."""
    knobs = filter(None, map(instance.config(daemon).knob, names))
    _refuse_bad_values(instance, _with_known_kinds(knob for knob in knobs if knob.origin != DEFAULT_ORIGIN))


def _with_known_kinds(knobs: Iterable[Knob]) -> List[values.Setting]:
    kinds = ((knob, kind_of(knob.name.upper())) for knob in knobs)
    return [values.Setting(knob, kind) for knob, kind in kinds if kind]


def _refuse_bad_values(instance: LiveInstance, settings: List[values.Setting]) -> None:
    settings = [setting for setting in settings if trimmed(setting.knob.value)]
    for (knob, _), problem in zip(settings, values.problems(instance.tools, settings)):
        if problem in _PROBLEMS:
            value = " ".join(redact_knob(knob).value.split())[:300]
            raise Invalid(f"{knob.name} = {value} {_PROBLEMS[problem]}, and could end the daemon that reads it")
