"""Which blemishes in the text of a setting are mistakes, and how to say so."""

from typing import Collection, Dict, List

from ...condor.blemishes import CHARACTER, COMMENT, MARKUP, Spoilt, spoilt_settings
from ...condor.config import Knob, attribute_name, plain_name
from ...condor.knob_kinds import kind_of
from ...model.findings import Finding
from ...model.sections.config import ConfigValues
from ..views import Instance
from . import knobs
from .site_settings import is_packaged, shortened

_NAME_THE_COLLECTOR = ("COLLECTOR_HOST", "CONDOR_HOST")


def that_matters(instance: Instance, settings: List[Knob], advertised: Collection[str]) -> Dict[Knob, Spoilt]:
    """For each setting, the surest of its blemishes that gets as far as HTCondor."""
    section = instance.section(ConfigValues)
    # A snapshot from before the node looked for them has the whole text.
    every = (Spoilt(**stored) for stored in section["spoilt"]) if "spoilt" in section else spoilt_settings(settings)
    by_place = {(knob.name, knob.origin): knob for knob in settings}
    found: Dict[Knob, Spoilt] = {}
    for spoilt in every:
        knob = by_place.get((spoilt.name, spoilt.origin))
        if knob and not is_packaged(knob.file) and _matters(spoilt, advertised):
            found.setdefault(knob, spoilt)
    return found


def _matters(spoilt: Spoilt, advertised: Collection[str]) -> bool:
    """Markup is never meant. The rest may be, in a macro that only a script reads."""
    if spoilt.problem == MARKUP:
        return True
    in_ads = {name for name in spoilt.reaches if attribute_name(name) in advertised}
    if spoilt.weak:
        return any(_is_read(name) and not kind_of(name) and name not in in_ads for name in spoilt.reaches)
    return bool(in_ads) or any(map(_is_read, spoilt.reaches))


def _is_read(name: str) -> bool:
    plain = plain_name(name)
    return knobs.is_known(plain) or knobs.fits_a_family(plain) or kind_of(name) is not None


def wording(spoilt: Spoilt) -> str:
    if spoilt.problem == COMMENT:
        return "has a comment after its value, which HTCondor takes as part of the value"
    if spoilt.problem == CHARACTER:
        return f"holds {spoilt.found}, which is easy to overlook and which HTCondor takes as part of the value"
    return f"holds template markup that was never filled in: {shortened(spoilt.found, 60)}"


def finding(instance: Instance, spoilt: Spoilt) -> Finding:
    names_the_collector = any(plain_name(name) in _NAME_THE_COLLECTOR for name in spoilt.reaches)
    problem = spoilt.problem if spoilt.problem in (COMMENT, CHARACTER) else MARKUP
    return Finding(
        subject=spoilt.name,
        summary=f"{spoilt.name} {wording(spoilt)}.",
        details=["A reconfig does not check this text, but a daemon may fail when it comes to use it."],
        evidence={"problem": problem, "type": "text"},
        advice="Correct the template that writes this file, or the file itself, and reconfigure."
        if problem == MARKUP
        else "",
        explains=[instance.tag("collector-name")] if names_the_collector else [],
    )
