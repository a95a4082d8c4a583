"""The `config_values` section: the settings whose value their reader would refuse. HTCondor parses and evaluates."""

import re
from typing import Container, Dict, Iterator, List, NamedTuple, Optional, Sequence

from ...condor.blemishes import CHARACTER, marks_of, spoilt_settings
from ...condor.characters import trimmed
from ...condor.config import DEFAULT_ORIGIN, Config, Knob, advertised_names, as_written, attribute_name, plain_name
from ...condor.instance import LiveInstance
from ...condor.knob_kinds import FORMS, TOOL, Kind, kind_of
from ...condor.tools import Tools
from ...condor.transforms import listed_transforms
from ...model.redaction import REMOVED, discretion, redact_knob
from ...model.sections.config import ConfigValues, StoredSpoilt, TransformMistake, ValueFault
from ...system.grouping import grouped
from ..declaring import probe
from .meanings import MAX_EXPRESSION_BYTES, Meaning, is_too_long, meanings_of
from .settings import stored_in

_NUMBER = re.compile(r"[-+]?\d+(?:\.\d+)?", re.ASCII)
_PLAIN_STRING = re.compile(r'"[^"\\\n]*"')
_WORD = re.compile(r"[A-Za-z_][\w.-]*", re.ASCII)
_INT_LIMIT = 2**31
# The startd has a default for setting, but none for one that is set to nothing.
_NEVER_EMPTY = "START SUSPEND CONTINUE PREEMPT KILL WANT_SUSPEND WANT_VACATE MACHINEMAXVACATETIME".split()


class Setting(NamedTuple):
    knob: Knob
    kind: Kind


@probe(subset="config")
def collect(instance: LiveInstance) -> ConfigValues:
    configs = instance.daemon_configs()
    seen_by: Dict[Setting, List[str]] = {}
    local_names = {config.local_name.upper() for config in instance.whole.daemon_configs() if config.local_name}
    for config in configs:
        for setting in _settings(config, local_names):
            seen_by.setdefault(setting, []).append(config.daemon)
    too_long = [setting for setting in seen_by if is_too_long(setting.knob.value)]
    settings = [setting for setting in seen_by if setting not in too_long]
    judged = zip(settings, problems(instance.tools, settings))
    section: ConfigValues = {
        "environment_known": instance.master is not None,
        "faults": [_fault(instance, setting, problem, seen_by[setting]) for setting, problem in judged if problem],
        "spoilt": list(_spoilt(configs)),
        "transforms": _mistakes_in_transforms(instance.tools, configs),
        "gaps": [f"{knob.name} is over {MAX_EXPRESSION_BYTES:,} bytes, and was not parsed" for knob, _ in too_long],
    }
    refusing = _refusing_requirements(instance.tools, configs)
    if refusing:
        section["refusing_requirements"] = [stored_in(instance, knob) for knob in refusing]
    return section


def _refusing_requirements(tools: Tools, configs: Sequence[Config]) -> List[Knob]:
    schedds = [config for config in configs if config.daemon == "SCHEDD" and config.value("SUBMIT_REQUIREMENT_NAMES")]
    if not schedds:
        return []
    # Most hosts have no requirement, and need not compile this.
    from .submit_requirements import refusing_every_job

    return refusing_every_job(tools, schedds[0])


def _fault(instance: LiveInstance, setting: Setting, problem: str, seen_by: List[str]) -> ValueFault:
    knob, kind = setting
    return {
        "knob": stored_in(instance, knob),
        "kind": {"name": kind.name, "readers": kind.readers, "fatal": kind.fatal, "low": kind.low, "high": kind.high},
        "problem": problem,
        "seen_by": seen_by,
        "unset_macros": _unset_macros(knob, instance.config(seen_by[0])),
    }


def _mistakes_in_transforms(tools: Tools, configs: Sequence[Config]) -> List[TransformMistake]:
    users = [config for config in configs if listed_transforms(config)]
    if not users:
        return []
    # Most hosts have no transform, and need not compile this.
    from .transforms import mistakes

    return [mistake for config in users for mistake in mistakes(tools, config)]


def problems(tools: Tools, settings: Sequence[Setting]) -> List[str]:
    texts = [trimmed(setting.knob.value).replace(REMOVED, "0") for setting in settings]
    unclear = {text for text, (_, kind) in zip(texts, settings) if kind.name not in FORMS and not _literal(text)}
    meanings = meanings_of(tools, sorted(unclear))
    return [_problem(kind, text, _literal(text) or meanings.get(text)) for text, (_, kind) in zip(texts, settings)]


def _settings(config: Config, local_names: Container[str]) -> Iterator[Setting]:
    advertised, site = advertised_names(config), config.set_by_site()
    heirs = grouped(filter(_copies_a_setting, config), lambda default: default.raw[2:-1].upper())
    for knob in as_written(map(discretion(site).disguised, site)):
        prefix, _, plain = knob.name.upper().rpartition(".")
        if prefix in local_names and prefix not in config.prefixes:
            continue
        if trimmed(knob.value) or _must_not_be_empty(knob, config):
            kind = kind_of(f"{config.subsystem}.{plain}" if prefix in local_names else knob.name)
            kind = _with_heirs(kind, heirs.get(knob.name.upper(), []))
            reader = advertised.get(attribute_name(knob.name)) if advertised else None
            if kind:
                yield Setting(knob, kind)
            elif reader:
                yield Setting(knob, Kind("attribute", (TOOL if reader == "SUBMIT" else reader,), fatal=False))


def _copies_a_setting(knob: Knob) -> bool:
    return knob.origin == DEFAULT_ORIGIN and knob.raw.startswith("$(") and knob.raw[2:-1].isidentifier()


def _with_heirs(kind: Optional[Kind], heirs: List[Knob]) -> Optional[Kind]:
    """Whoever reads a default that is a copy of a setting reads that setting too."""
    for inherited in (each for each in (kind_of(heir.name) for heir in heirs) if each and each.fatal):
        kind = kind or inherited
        if kind.fatal and kind.name == inherited.name:
            kind = kind._replace(readers=tuple(dict.fromkeys([*kind.readers, *inherited.readers])))
    return kind


def _must_not_be_empty(knob: Knob, config: Config) -> bool:
    plain = plain_name(knob.name)
    return config.daemon == "STARTD" and plain in _NEVER_EMPTY and config.knob(plain) == knob


def _spoilt(configs: Sequence[Config]) -> Iterator[StoredSpoilt]:
    settings = as_written(knob for config in configs for knob in config.set_by_site())
    by_place = {(knob.name, knob.origin): knob for knob in settings}
    for name, origin, problem, found, weak, reaches in spoilt_settings(settings):
        may_quote = problem == CHARACTER or found in redact_knob(by_place[name, origin]).raw
        shown = found if may_quote else marks_of(found)
        yield {"name": name, "origin": origin, "problem": problem, "found": shown, "weak": weak, "reaches": reaches}


def _unset_macros(knob: Knob, config: Config) -> List[str]:
    """What the value uses, directly or not, and that expands to nothing."""
    used: Dict[str, str] = {}
    waiting = [knob]
    while waiting:
        for name in re.findall(r"(?<!\$)\$\((\w+)\)", waiting.pop().raw):
            if name.upper() not in used:
                used[name.upper()] = name
                waiting += filter(None, [config.knob(name)])
    return [name for name in used.values() if config.knob(name) is None]


def _literal(text: str) -> Optional[Meaning]:
    if _NUMBER.fullmatch(text) or text.lower() in ("true", "false"):
        return Meaning(True, text.lower())
    return Meaning(True, "text") if _PLAIN_STRING.fullmatch(text) else None


def _problem(kind: Kind, text: str, meaning: Optional[Meaning]) -> str:
    if not text:
        return "empty"
    if kind.name in FORMS or meaning is None:
        return "" if re.fullmatch(FORMS[kind.name], text, re.ASCII) else "type"
    if kind.name == "lax" and text[0] in "tTfF":
        return ""
    if not meaning.parses:
        return "syntax"
    if kind.name in ("expression", "attribute"):
        return "reference" if meaning.result == "undefined" and _WORD.fullmatch(text) else ""
    try:
        number = float({"true": "1", "false": "0"}.get(meaning.result, meaning.result))
    except ValueError:
        return "type"
    low = -_INT_LIMIT if kind.low is None and kind.name == "integer" else kind.low
    high = _INT_LIMIT - 1 if kind.high is None and kind.name == "integer" else kind.high
    return "range" if (low is not None and number < low) or (high is not None and number > high) else ""
