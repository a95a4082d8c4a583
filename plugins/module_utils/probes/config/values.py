"""The `config_values` section: the settings whose value their reader would refuse. HTCondor parses and evaluates."""

import re
from typing import Dict, Iterable, Iterator, List, NamedTuple, Optional, Sequence, Tuple

from ...condor.blemishes import CHARACTER, marks_of, spoilt_settings
from ...condor.characters import trimmed
from ...condor.config import Config, Knob, advertised_names, as_written, attribute_name
from ...condor.instance import LiveInstance
from ...condor.knob_kinds import FORMS, TOOL, Kind, kind_of
from ...condor.tools import Tools
from ...condor.transforms import listed_transforms
from ...model.redaction import REMOVED, without_expanded_secrets
from ...model.sections.config import ConfigValues
from ...model.snapshot import Json
from ..declaring import probe
from .meanings import MAX_EXPRESSION_BYTES, Meaning, is_too_long, meanings_of
from .settings import stored, stored_in

_NUMBER = re.compile(r"[-+]?\d+(?:\.\d+)?", re.ASCII)
_PLAIN_STRING = re.compile(r'"[^"\\\n]*"')
_WORD = re.compile(r"[A-Za-z_][\w.-]*", re.ASCII)
_INT_LIMIT = 2**31
# The startd has a default for each, but none for one that is set to nothing.
_NEVER_EMPTY = "START SUSPEND CONTINUE PREEMPT KILL WANT_SUSPEND WANT_VACATE MACHINEMAXVACATETIME".split()


class Setting(NamedTuple):
    knob: Knob
    kind: Kind


@probe(subset="config")
def collect(instance: LiveInstance) -> ConfigValues:
    configs = instance.daemon_configs()
    seen_by: Dict[Setting, List[str]] = {}
    for config in configs:
        for setting in _settings(config):
            seen_by.setdefault(setting, []).append(config.daemon)
    too_long = [setting for setting in seen_by if is_too_long(setting.knob.value)]
    settings = [each for each in seen_by if each not in too_long]
    return {
        "environment_known": instance.master is not None,
        "faults": [
            {
                "knob": stored_in(instance, each.knob),
                "kind": each.kind._asdict(),
                "problem": problem,
                "seen_by": seen_by[each],
                "unset_macros": _unset_macros(each.knob, instance.config(seen_by[each][0])),
            }
            for each, problem in zip(settings, problems(instance.tools, settings))
            if problem
        ],
        "spoilt": list(_spoilt(configs)),
        "transforms": _mistakes_in_transforms(instance.tools, configs),
        "gaps": [f"{each.knob.name} is over {MAX_EXPRESSION_BYTES:,} bytes, and was not parsed" for each in too_long],
    }


def _mistakes_in_transforms(tools: Tools, configs: Sequence[Config]) -> List[Json]:
    users = [config for config in configs if listed_transforms(config)]
    if not users:
        return []
    # Most hosts have no transform, and need not compile this.
    from .transforms import mistakes

    return [mistake for config in users for mistake in mistakes(tools, config)]


def refusals(tools: Tools, candidates: Iterable[Tuple[str, str]]) -> Dict[str, str]:
    """For each (name, expanded value) that its reader would refuse: `syntax`, `type` or `range`."""
    kinds = ((Knob(name, value, value, ""), kind_of(name)) for name, value in candidates)
    settings = [Setting(knob, kind) for knob, kind in kinds if kind and trimmed(knob.value)]
    found = zip(settings, problems(tools, settings))
    return {each.knob.name: problem for each, problem in found if problem not in ("", "reference")}


def problems(tools: Tools, settings: Sequence[Setting]) -> List[str]:
    texts = [trimmed(setting.knob.value).replace(REMOVED, "0") for setting in settings]
    unclear = {text for text, each in zip(texts, settings) if each.kind.name not in FORMS and not _literal(text)}
    meanings = meanings_of(tools, sorted(unclear))
    return [_problem(each.kind, text, _literal(text) or meanings.get(text)) for text, each in zip(texts, settings)]


def _settings(config: Config) -> Iterator[Setting]:
    advertised = advertised_names(config)
    for knob in as_written(without_expanded_secrets(config.set_by_site())):
        if trimmed(knob.value) or _must_not_be_empty(knob, config):
            kind = kind_of(knob.name)
            reader = advertised.get(attribute_name(knob.name)) if advertised else None
            if kind:
                yield Setting(knob, kind)
            elif reader:
                yield Setting(knob, Kind("attribute", (TOOL if reader == "SUBMIT" else reader,), fatal=False))


def _must_not_be_empty(knob: Knob, config: Config) -> bool:
    plain = knob.name.upper().rpartition(".")[2]
    return config.daemon == "STARTD" and plain in _NEVER_EMPTY and config.knob(plain) == knob


def _spoilt(configs: Sequence[Config]) -> Iterator[Json]:
    settings = as_written(knob for config in configs for knob in config.set_by_site())
    by_place = {(knob.name, knob.origin): knob for knob in settings}
    for spoilt in spoilt_settings(settings):
        released = Knob(*stored(by_place[spoilt.name, spoilt.origin])).raw
        may_quote = spoilt.problem == CHARACTER or spoilt.found in released
        yield spoilt._replace(found=spoilt.found if may_quote else marks_of(spoilt.found))._asdict()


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
