"""Whether authentication, encryption and integrity are required. HTCondor reads only the first letter of the word."""

import difflib
import re
from typing import Dict, Iterator, List

from ...condor.config import Knob, plain_name
from ...condor.knob_kinds import kind_of
from ...model.findings import Finding
from ...model.policy import Policy
from ..collector.outage_tags import no_agreement_tag
from ..config.site_settings import about_setting, shortened, site_knobs
from ..declaring import rule
from ..views import Instance

_NEVER = "NEVER"
# The words that mean what their first letter makes of them.
_MEANT: Dict[str, List[str]] = {
    "REQUIRED": ["REQUIRED", "TRUE", "YES"],
    "PREFERRED": ["PREFERRED"],
    "OPTIONAL": ["OPTIONAL"],
    _NEVER: [_NEVER, "FALSE", "NONE"],
}
_BY_LETTER = {word[0]: meaning for meaning, words in _MEANT.items() for word in words}


@rule("config.bad_value", needs=["config"])
def misread_requirement(instance: Instance, policy: Policy) -> Iterator[Finding]:
    for knob in _requirements(instance):
        meaning, word = _meaning(knob), re.split(r"\W", knob.value.upper())[0]
        if meaning and not _is_like_one_of(word, _MEANT[meaning]):
            yield about_setting(
                knob,
                summary=f"{knob.name} is {shortened(knob.value, 60)}, which HTCondor takes for {meaning}.",
                details=["It reads only the first letter."],
                advice="Write REQUIRED, PREFERRED, OPTIONAL or NEVER, then run condor_reconfig.",
            )._replace(
                explains=[
                    instance.tag("bad-value", plain_name(knob.name)),
                    *([no_agreement_tag(instance.machine)] if meaning == _NEVER else []),
                ],
            )


def set_to_never(instance: Instance) -> List[Knob]:
    return [knob for knob in _requirements(instance) if _meaning(knob) == _NEVER]


def _requirements(instance: Instance) -> Iterator[Knob]:
    of_security = (knob for knob in site_knobs(instance) if "SEC_" in knob.name.upper())
    return (knob for knob in of_security for kind in [kind_of(knob.name)] if kind and kind.name == "requirement")


def _meaning(knob: Knob) -> str:
    return _BY_LETTER.get(knob.value[:1].upper(), "")


def _is_like_one_of(word: str, words: List[str]) -> bool:
    return any(each.startswith(word) for each in words) or bool(difflib.get_close_matches(word, words, cutoff=0.7))
