"""Values that their reader refuses, and what becomes of the reader."""

import re
from typing import Dict, Iterator, List, Optional, Set, Tuple

from ...condor.blemishes import Spoilt
from ...condor.characters import described, first_foreign
from ...condor.config import Config, Knob, advertised_names, plain_name
from ...condor.knob_kinds import ALL, SOME, Kind, kind_of
from ...model.findings import CRITICAL, INFO, WARNING, Finding
from ...model.policy import Policy
from ...model.sections.config import ConfigValues, ValueFault
from ...model.sections.setting_changes import SettingChanges
from ...model.wording import listing
from ..declaring import check
from ..views import Instance
from . import bare_words, spoilt_text
from .crashing_values import with_crashes
from .site_settings import is_packaged, quoted, shortened, site_knobs

_EXPECTED = {
    "boolean": "True or False",
    "lax": "True or False",
    "integer": "a whole number",
    "long": "a whole number",
    "real": "a number",
    "requirement": "REQUIRED, PREFERRED, OPTIONAL or NEVER",
    "log size": "a number with at most a unit, such as 10 Mb",
    "protocol": "True, False or Auto",
}
_STARTED_BY = {"SHADOW": "SCHEDD", "GRIDMANAGER": "SCHEDD", "STARTER": "STARTD", "SHARED_PORT": "MASTER"}
_FOR_EACH_JOB = ("SHADOW", "STARTER", "GRIDMANAGER")
# From this release, the startd logs a policy expression that does not parse, and goes on.
_LENIENT_STARTD = (25, 10)
_UP_SECONDS = 5
_SURVIVED = "The daemons have started with it, and run. One exits only when it comes to use the setting."


@check(
    "config.bad_value",
    severity=WARNING,
    needs=["config", "config_values"],
    uses=["daemons", "setting_changes", "timeline"],
    finds="A value of the wrong type or out of range, an expression that does not parse or misspells True, False or "
    "a common attribute, a trailing comment, an unquoted string in an advertised attribute, a template's leftovers, "
    "an invisible or look-alike character, a list of security methods without a known one, a security "
    "requirement that is taken for another, persistent configuration without a folder. Critical where a daemon will "
    "exit. Also any value of which a daemon has died within `medic_since`.",
    silent_on="An expression where a number or a truth is wanted; a site's own macro that no knob uses; accented "
    "letters, and the punctuation of a sentence; another program's marks in arguments or an environment.",
    advice="Correct the value before anything reconfigures or restarts HTCondor.",
)
def bad_value(instance: Instance, policy: Policy) -> Iterator[Finding]:
    settings = site_knobs(instance)
    by_name = {knob.name.upper(): knob for knob in settings}
    advertised = advertised_names(Config(settings))
    spoilt = spoilt_text.that_matters(instance, settings, advertised)
    reported: Set[str] = set()
    for knob, finding in _findings(instance, settings, spoilt, bare_words.Names(set(by_name), set(advertised))):
        if knob.name.upper() not in reported:
            parts = knob.parts(by_name.get)
            reported |= {knob.name.upper(), *(part.name.upper() for part in parts if not kind_of(part.name))}
            yield with_crashes(instance, knob, _complete(instance, knob, finding, parts))


def fatal_settings(instance: Instance) -> Iterator[str]:
    """The names of the settings at whose value a daemon of this instance would exit."""
    for fault in instance.section(ConfigValues)["faults"]:
        knob, kind = Knob(*fault["knob"]), Kind(**fault["kind"])
        if fault["problem"] != "reference" and _refused(instance, knob, kind, fault, None).blocks_upgrade:
            yield knob.name


def _findings(
    instance: Instance, settings: List[Knob], spoilt: Dict[Knob, Spoilt], names: bare_words.Names
) -> Iterator[Tuple[Knob, Finding]]:
    """The gravest first, since a setting gets one finding."""
    faults = instance.section(ConfigValues)["faults"]
    for fault in sorted(faults, key=lambda fault: fault["problem"] == "reference"):
        knob, kind = Knob(*fault["knob"]), Kind(**fault["kind"])
        if fault["problem"] == "reference":
            finding = bare_words.dangling(knob, kind, names)
        else:
            blemish = next((found for found in spoilt.values() if knob.name in found.reaches), None)
            finding = _refused(instance, knob, kind, fault, blemish)
        if finding:
            yield knob, finding
    for knob, blemish in spoilt.items():
        yield knob, spoilt_text.finding(instance, blemish)
    for knob in settings:
        finding = bare_words.misspelt_word(knob, names)
        if finding:
            yield knob, finding


def _complete(instance: Instance, knob: Knob, finding: Finding, parts: List[Knob]) -> Finding:
    name = knob.name.upper()
    edited = [plain_name(setting.name) for setting in (knob, *parts)]
    return finding._replace(
        cause=name,
        details=[quoted(knob), *(f"It uses {quoted(part)}" for part in parts[:4]), *finding.details],
        evidence={**knob.evidence(), "kills_daemon": finding.blocks_upgrade, **finding.evidence},
        explains=[*finding.explains, *(instance.tag("bad-value", plain) for plain in edited)],
        symptom_of=[instance.tag("unlisted", name)],
    )


def _refused(instance: Instance, knob: Knob, kind: Kind, fault: ValueFault, blemish: Optional[Spoilt]) -> Finding:
    problem, unset, readers = fault["problem"], fault["unset_macros"], _readers(instance, kind, fault["seen_by"])
    is_startd_policy = kind.name == "expression" and readers == ["STARTD"] and "WEIGHT" not in knob.name.upper()
    lenient = is_startd_policy and (instance.version or ()) >= _LENIENT_STARTD
    fatal = kind.fatal and not lenient and bool(readers or SOME in kind.readers)
    # One file often serves every role, with macros that are defined only where they are needed. A start-up script
    # can also put them in the environment, which is known only while the master runs.
    elsewhere = unset and not (readers and instance.section(ConfigValues)["environment_known"])
    excused = bool(elsewhere) or (not fatal and is_packaged(knob.file))
    stopped = instance.daemon_list if "MASTER" in readers else readers
    has_survived = fatal and has_started_with(instance, knob, readers or instance.daemon_list)
    consequence = _SURVIVED if has_survived else _consequence(kind, readers, fatal)
    return Finding(
        subject=knob.name,
        severity=INFO if excused else CRITICAL if fatal and not has_survived else WARNING,
        summary=f"{knob.name} {spoilt_text.wording(blemish) if blemish else _what_is_wrong(knob, kind, problem)}.",
        advice="The mistake is the package's. To mend it, set the whole value again in a file of your own."
        if is_packaged(knob.file) and not unset
        else "",
        details=[*([f"Nothing defines {listing(unset)}."] if unset else []), consequence],
        evidence={"problem": problem, "type": kind.name, "read_by": readers, "unset_macros": unset},
        blocks_upgrade=fatal and not excused,
        explains=[
            *(instance.tag("down", name) for name in stopped if fatal),
            *([instance.tag("starter-log")] if fatal and "STARTER" in readers else []),
        ],
    )


def has_started_with(instance: Instance, knob: Knob, readers: List[str]) -> bool:
    """Every reader was started after the file was written, and has stayed up."""
    section = instance.optional(SettingChanges)
    written = [file["written"] for file in section["files"] if file["path"] == knob.file] if section else []
    starts = {each["name"]: each["started"] or 0 for each in instance.daemons if each["pid"] and not each["exits"]}
    return bool(written) and all(written[0] < starts.get(name, 0) < instance.now - _UP_SECONDS for name in readers)


def _readers(instance: Instance, kind: Kind, seen_by: List[str]) -> List[str]:
    """The programs of this instance that read this very value."""
    if ALL in kind.readers:
        return seen_by
    listed = instance.daemon_list
    return [name for name in kind.readers if (name if name in listed else _STARTED_BY.get(name)) in seen_by]


def _what_is_wrong(knob: Knob, kind: Kind, problem: str) -> str:
    value = shortened(knob.value, 60)
    code = re.sub(r'"(?:[^"\\]|\\.)*"', "''", knob.value)
    foreign = first_foreign(code)
    if problem == "empty":
        return "is empty, and the startd needs an expression"
    if re.search(r"\$\([^)]*[^\w.:)]", code):
        return "does not parse: it has a $( ) around something that is not the name of a macro"
    if foreign and kind.name != "attribute":
        return f"holds {described(foreign)}, which HTCondor does not take here"
    if "#" in code:
        return "has a comment after its value, which HTCondor takes as part of the value"
    if problem == "range":
        limits = {"at least": kind.low, "at most": kind.high}
        bounds = [f"{words} {limit:.10g}" for words, limit in limits.items() if limit is not None]
        return f"is {value}, but must be {' and '.join(bounds) or 'between -2147483648 and 2147483647'}"
    if '"' in code:
        return "does not parse: a quote is not closed"
    if code.count("(") != code.count(")"):
        return f"does not parse: it has {code.count('(')} opening and {code.count(')')} closing parentheses"
    if kind.name in _EXPECTED:
        return f"is {value}, but must be {_EXPECTED[kind.name]}"
    if kind.name == "attribute" and not re.search(r"[()\"&|=<>]", knob.value):
        return f'is advertised, so its text needs quotes: "{value}"'
    return "is not a ClassAd expression"


def _consequence(kind: Kind, readers: List[str], fatal: bool) -> str:
    lasting = [name.lower() for name in readers if name not in _FOR_EACH_JOB]
    if not fatal:
        effect = "The attribute is left out of the ad" if kind.name == "attribute" else "The setting does not work"
        return f"{effect}. A reconfig will not kill any daemon here."
    if "master" in lasting:
        return "The next reconfig or start will kill the master, and every daemon with it."
    if lasting:
        return f"The next reconfig or start will kill the {listing(lasting)}."
    if readers:
        return f"Each {listing(name.lower() for name in readers)} that reads it exits, and its job fails to run."
    return "The next reconfig or start will kill any daemon that reads it."
