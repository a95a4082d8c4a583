"""What may leave a node: of a setting, only what is known to be harmless; of free text, all but what looks secret."""

import fnmatch
import functools
import hmac
import re
from typing import Iterable, Match, Sequence

from ..condor.config import Knob, plain_name
from .withholding.knob_names import SECRET, trust_in
from .withholding.macros import Discretion, without
from .withholding.patterns import redact_log, redact_text
from .withholding.values import Sieve
from .withholding.words import REMOVED, is_plain

__all__ = ["REMOVED", "Discretion", "redact_log", "redact_text", "without"]

# What HTCondor quotes from a line that it cannot read.
_QUOTED_IN_ERRORS = (
    r"(?m)(?P<lead>parameter assignment at |Illegal Identifier: <|scanning for '@|\(\) macro: "
    r"|^(?=.* is not a valid if))"
    r"(?P<text>.*?)(?=>$|' in /| does not evaluate| is not a valid if|$)"
)
_LOGGED_STATEMENT = r"(?im)^[ \t]+(?:(?:EVAL)?(?:SET|DEFAULT|MACRO)[ \t]|REQUIREMENTS[ \t]|[\w.]+ ?=).*"
# On a line of its own, and inside a line.
_LOGGED_ATTRIBUTES = (r'(?m)^([A-Za-z_]\w*) = (.*".*)', r'(?<=[\[;( ])([A-Za-z_]\w*) = ("(?:[^"\\\n]|\\.)*")')
_FREE_TEXT_ATTRIBUTES = r"(?i)(?:Last)?(?:Hold|Release|Remove|Vacate)Reason|LastRejMatchReason|ExitReason"


class _Run:
    """A module's process serves one run, so what that run asked for holds for all of it."""

    disclosed: Sequence[str] = ()
    digest_key = b""


def begin_run(disclosed: Iterable[str], digest_key: str) -> None:
    """`disclosed` are globs of the names whose values the site lets leave."""
    _Run.disclosed = [glob.upper() for glob in disclosed]
    _Run.digest_key = digest_key.encode()


def redact_log_with_ads(text: str) -> str:
    """A whole log, which repeats routes and transforms, and at high debug levels ads."""

    def attribute(found: Match[str]) -> str:
        return f"{found.group(1)} = {redact_attribute(*found.groups())}"

    text = re.sub(_LOGGED_STATEMENT, lambda found: _sifted("JOB_TRANSFORM_LOGGED", found.group()), text)
    for pattern in _LOGGED_ATTRIBUTES:
        text = re.sub(pattern, attribute, text)
    return redact_log(text)


def redact_attribute(name: str, value: str) -> str:
    """The result still parses where all of it is withheld."""
    if re.fullmatch(_FREE_TEXT_ATTRIBUTES, name) and value.startswith('"'):
        return f'"{redact_log(value[1:-1])}"'
    cleaned = redact_setting(name, value)
    return f'"{REMOVED}"' if cleaned == REMOVED else cleaned


def redact_setting(name: str, value: str) -> str:
    """The value of a knob or of an attribute. With no name, an expression."""
    return value if _is_disclosed(name) else _sifted(name, value)


def redact_knob(knob: Knob) -> Knob:
    """For a knob on its own. `discretion` can show more, since it knows what each macro holds."""
    raw, value = redact_setting(knob.name, knob.raw), redact_setting(knob.name, knob.value)
    uses_password = any(trust_in(name) <= SECRET for name in re.findall(r"\$\w*\(([\w.]+)", knob.raw))
    if uses_password and not _is_disclosed(knob.name):
        value = raw
    return Knob(knob.name, value, raw, redact_source(knob.origin))


def discretion(knobs: Iterable[Knob]) -> Discretion:
    return Discretion(knobs, _is_disclosed)


def redact_source(text: str) -> str:
    """A source of configuration may be a command, which HTCondor names with its arguments."""
    if "|" not in text:
        return text
    command = r'(?m)(^(?=.*\|, line \d)|Error "|while reading [\w ]*?source )(\S+) +[^\s|].*\|'
    return re.sub(command, rf"\1\2 {REMOVED} |", text)


def redact_config_error(message: str) -> str:
    def quoted(found: Match[str]) -> str:
        name, _, rest = found.group("text").partition(" ")
        is_name = is_plain(name) and found.group("lead").startswith(("parameter", "Illegal"))
        return found.group("lead") + (name if is_name else REMOVED) + (f" {REMOVED}" if is_name and rest else "")

    without_template_arguments = re.sub(r"(?m)(: at use [^(\n]*\().*", rf"\1{REMOVED})", redact_source(message))
    return redact_log(re.sub(_QUOTED_IN_ERRORS, quoted, without_template_arguments))


def redact_config(text: str) -> str:
    """The text of a drop-in, line for line."""

    def assignment(found: Match[str]) -> str:
        name, value = found.group("name"), found.group("block") or found.group("line") or ""
        return found.group("head") + redact_setting(name, value)

    statement = (
        r"(?m)^(?P<head>[ \t]*(?P<name>[\w.]+)[ \t]*(?:@=(?P<tag>\w+)\r?\n|=[ \t]*))"
        r"(?(tag)(?P<block>(?s:.*?))(?=\r?\n[ \t]*@(?P=tag)[ \t\r]*$|\Z)|(?P<line>(?:.*\\\r?\n)*[^\r\n]*))"
    )
    return re.sub(statement, assignment, text)


def digest(text: str) -> str:
    """Equal for equal texts within one run, and of no use for guessing one. Empty where the run has no key."""
    if not _Run.digest_key:
        return ""
    return hmac.new(_Run.digest_key, text.encode("utf-8", "replace"), "sha256").hexdigest()[:16]


@functools.lru_cache(maxsize=4096)
def _sifted(name: str, value: str) -> str:
    return redact_text(Sieve().setting(name, value))


def _is_disclosed(name: str) -> bool:
    forms = (name.upper(), plain_name(name))
    return any(fnmatch.fnmatchcase(form, glob) for glob in _Run.disclosed for form in forms)
