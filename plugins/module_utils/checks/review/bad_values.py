"""Values that their reader refuses, and what becomes of the reader."""

import re
from typing import Iterator, List, Optional, Set

from ...condor.config import Knob
from ...probes.review.kinds import ALL, SOME, Kind, kind_of
from ...snapshot import Json
from ..base import CRITICAL, INFO, WARNING, Finding, Policy, check
from ..views import Instance
from ..wording import listing
from . import knobs
from .site import is_packaged, quoted, shortened, site_knobs
from .spelling import distance

# Jinja, ERB and the like. `{{1}, {2}}` is a ClassAd list and `%{http_code}` is curl's, so the marks need a name.
_MARKUP = re.compile(
    r"""\{\{-?\s*[A-Za-z_][\w.\[\]'"]*\s*(?:\|[^{}]*)?-?\}\}|\{%-?\s*[a-z]+\b.*?%\}|<%[=-]?\s.*?%>|<%="""
)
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
# A shell's or a build's placeholder. Only in HTCondor's own knobs: a site's macro may be meant for a script.
_PLACEHOLDER = re.compile(r"\$\{\w+\}|(?<![\w*])@[A-Z][A-Z_]+@")
# These hold another program's language, such as Docker's --format, in which the marks may be meant.
_FOREIGN = re.compile(r"_(?:ARGS|ARGUMENTS|ENV|ENVIRONMENT|CMD|REGEXP?)$")
_RULES = re.compile(r"(?:JOB_TRANSFORM|JOB_ROUTER|SUBMIT_TEMPLATE|CLASSAD_USER_MAPDATA)_.*(?<!_NAMES)$")


@check(
    "config.bad_value",
    severity=WARNING,
    needs=["config", "config_values"],
    finds="A value of the wrong type or out of range, an expression that does not parse, a trailing comment, an "
    "unquoted string in an advertised attribute, leftover template markup. Critical where a daemon will exit.",
    silent_on="An expression where a number or a truth is wanted; a site's own macro that no typed knob uses.",
    advice="Correct the value before anything reconfigures or restarts HTCondor.",
)
def bad_value(instance: Instance, policy: Policy) -> Iterator[Finding]:
    settings = site_knobs(instance)
    own_names = {knob.name.upper() for knob in settings}
    reported: Set[str] = set()
    for fault in instance.section("config_values")["faults"]:
        knob, kind = Knob(*fault["knob"]), Kind(**fault["kind"])
        if fault["problem"] == "reference":
            finding = _dangling(knob, kind, own_names)
        else:
            finding = _refused(instance, knob, kind, fault)
        if finding:
            reported |= {knob.name.upper(), *re.findall(r"\$\((\w+)", knob.raw.upper())}
            yield _complete(instance, knob, finding, settings)
    for knob in settings:
        finding = None if knob.name.upper() in reported else _spoilt_text(knob)
        if finding:
            yield _complete(instance, knob, finding, settings)


def _complete(instance: Instance, knob: Knob, finding: Finding, settings: List[Knob]) -> Finding:
    used = set(re.findall(r"\$\((\w+)", knob.raw.upper()))
    parts = [f"It uses {quoted(each)}" for each in settings if each.name.upper() in used][:4]
    name = knob.name.upper()
    return finding._replace(
        cause=name,
        details=[quoted(knob), *parts, *finding.details],
        evidence={**knob.evidence(), "kills_daemon": finding.blocks_upgrade, **finding.evidence},
        explains=[*finding.explains, instance.tag("bad-value", name.rpartition(".")[2])],
        symptom_of=[instance.tag("unlisted", name)],
    )


def _refused(instance: Instance, knob: Knob, kind: Kind, fault: Json) -> Finding:
    problem, unset, readers = fault["problem"], fault["unset_macros"], _readers(instance, kind, fault["seen_by"])
    lenient = kind.name == "expression" and readers == ["STARTD"] and (instance.version or ()) >= _LENIENT_STARTD
    lenient = lenient and "WEIGHT" not in knob.name.upper()
    fatal = kind.fatal and not lenient and bool(readers or SOME in kind.readers)
    # One file often serves every role, with macros that are defined only where they are needed. A start-up script
    # can also put them in the environment, which is known only while the master runs.
    elsewhere = unset and not (readers and instance.section("config_values")["environment_known"])
    excused = bool(elsewhere) or (not fatal and is_packaged(knob.file or ""))
    stopped = instance.daemon_list if "MASTER" in readers else readers
    return Finding(
        subject=knob.name,
        severity=INFO if excused else CRITICAL if fatal else WARNING,
        summary=f"{knob.name} {_what_is_wrong(knob, kind, problem)}.",
        details=[*([f"Nothing defines {listing(unset)}."] if unset else []), _consequence(kind, readers, fatal)],
        evidence={"problem": problem, "type": kind.name, "read_by": readers, "unset_macros": unset},
        blocks_upgrade=fatal and not excused,
        explains=[instance.tag("down", name) for name in stopped if fatal],
    )


def _readers(instance: Instance, kind: Kind, seen_by: List[str]) -> List[str]:
    """The programs of this instance that read this very value."""
    if ALL in kind.readers:
        return seen_by
    return [
        name for name in kind.readers if (name if name in instance.daemon_list else _STARTED_BY.get(name)) in seen_by
    ]


def _what_is_wrong(knob: Knob, kind: Kind, problem: str) -> str:
    value = shortened(knob.value, 60)
    code = re.sub(r'"(?:[^"\\]|\\.)*"', "''", knob.value)
    if _MARKUP.search(knob.value):
        return "holds template markup that was never filled in"
    if "#" in code:
        return "has a comment after its value, which HTCondor takes as part of the value"
    if problem == "range":
        bounds = [
            f"{word} {limit:.10g}"
            for word, limit in (("at least", kind.low), ("at most", kind.high))
            if limit is not None
        ]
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


def _dangling(knob: Knob, kind: Kind, own_names: Set[str]) -> Optional[Finding]:
    """A bare word parses, as the name of an attribute. It is a mistake where no such attribute is likely."""
    value = knob.value.strip()
    first = re.split(r"[.-]", value.upper())[0]
    if first in knobs.attributes() or first in ("MY", "TARGET", "UNDEFINED") or first in own_names:
        return None
    if first in ("YES", "NO", "ON", "OFF") or min(distance(first, "TRUE"), distance(first, "FALSE")) == 1:
        problem, severity = "is neither True nor False", WARNING
    elif kind.name == "attribute" and not re.match(r"TOTAL|DETECTED|ASSIGNED|AVAILABLE|REQUEST|SLOT\d", first):
        # A cron job can publish any name.
        has_cron = any(name.startswith(f"{kind.readers[0]}_CRON_") for name in own_names)
        problem, severity = (
            f'needs quotes to be text: "{value}"',
            INFO if has_cron and first == value.upper() else WARNING,
        )
    else:
        return None
    return Finding(
        subject=knob.name,
        severity=severity,
        summary=f"{knob.name} is {value}, which {problem}.",
        details=["It is taken as another attribute's name, so it is undefined. A reconfig will not kill any daemon."],
        evidence={"problem": "undefined", "type": kind.name},
        advice="Correct the value, and reconfigure.",
    )


def _spoilt_text(knob: Knob) -> Optional[Finding]:
    plain = knob.name.upper().rpartition(".")[2]
    if _FOREIGN.search(plain) or is_packaged(knob.file or ""):
        return None
    plain_text = _is_read(plain) and not kind_of(plain) and not _RULES.match(plain) and "\n" not in knob.raw
    markup = _MARKUP.search(knob.raw) or (_PLACEHOLDER.search(knob.raw) if plain_text else None)
    if markup:
        problem = f"holds template markup that was never filled in: {shortened(markup.group(), 60)}"
    elif plain_text and re.search(r"(?:^|\s)#", re.sub(r'"[^"]*"', "", knob.raw)):
        problem = "has a comment after its value, which HTCondor takes as part of the value"
    else:
        return None
    return Finding(
        subject=knob.name,
        summary=f"{knob.name} {problem}.",
        details=["A reconfig does not check this text, but a daemon may fail when it comes to use it."],
        evidence={"problem": "markup" if markup else "comment", "type": "text"},
    )


def _is_read(name: str) -> bool:
    return knobs.is_known(name) or knobs.fits_a_family(name)
