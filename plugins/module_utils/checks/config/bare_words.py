"""A bare word parses, as the name of an attribute. It is a mistake where no such attribute is likely."""

import re
from typing import NamedTuple, Optional, Set

from ...condor.config import Knob
from ...condor.expressions import references
from ...condor.knob_kinds import Kind, kind_of
from ...model.findings import INFO, WARNING, Finding
from . import knobs
from .attribute_slips import intended_attribute
from .site_settings import is_packaged
from .spelling import distance

_MEANT_AS_BOOLEAN = ("YES", "NO", "ON", "OFF")
# These may name an attribute inside a longer expression, but hardly as the whole of a policy.
_MEANT_AS_BOOLEAN_ALONE = "Y N T F ALWAYS NEVER ENABLE ENABLED DISABLE DISABLED NONE".split()


class Names(NamedTuple):
    """In capitals: all that the site has set, and what of it goes into an ad."""

    own: Set[str]
    advertised: Set[str]

    def has_cron(self, daemon: str) -> bool:
        """A cron job can publish any name."""
        return any(name.startswith(f"{daemon}_CRON_") for name in self.own)


def dangling(knob: Knob, kind: Kind, names: Names) -> Optional[Finding]:
    """For a value that is one word."""
    value = knob.value.strip()
    first = re.split(r"[.-]", value.upper())[0]
    if first in knobs.attributes() or first in ("MY", "TARGET", "UNDEFINED") or first in names.advertised:
        return None
    if first in names.own:
        forgot_to_expand = "STARTD" in kind.readers and kind.name == "expression" and not names.has_cron("STARTD")
        problem = f"is {value}, which is a macro and no attribute: write $({value})"
        return _finding(knob, kind.name, problem) if forgot_to_expand and not knobs.is_known(first) else None
    if is_meant_as_boolean(first) or (kind.name == "expression" and first in _MEANT_AS_BOOLEAN_ALONE):
        return _finding(knob, kind.name, f"is {value}, which is neither True nor False")
    if kind.name == "attribute" and not re.match(r"TOTAL|DETECTED|ASSIGNED|AVAILABLE|REQUEST|SLOT\d", first):
        may_be_published = names.has_cron(kind.readers[0]) and first == value.upper()
        finding = _finding(knob, kind.name, f'is {value}, which needs quotes to be text: "{value}"')
        return finding._replace(severity=INFO if may_be_published else WARNING)
    return None


def misspelt_word(knob: Knob, names: Names) -> Optional[Finding]:
    """A truth or an attribute, wherever in an expression it stands."""
    kind = kind_of(knob.name)
    if not kind or kind.name != "expression" or is_packaged(knob.file):
        return None
    if re.fullmatch(r'(?i)\(*"(?:true|false)"\)*', knob.value.strip()):
        finding = _finding(knob, "expression", f"is {knob.value.strip()}, which its quotes make text and not a truth")
        return finding._replace(details=["Text is never true. A reconfig will not kill any daemon."])
    for reference in references(knob.value):
        word, name = reference.spelling, reference.spelling.upper()
        is_bare = word.isalpha() and not knob.value[reference.end :].lstrip().startswith((".", "["))
        if is_bare and name not in names.own and is_meant_as_boolean(name) and name not in knobs.attributes():
            return _finding(knob, "expression", f"has the word {word}, which is neither True nor False")
        meant, attribute = intended_attribute(reference.name), reference.name.upper()
        if meant and attribute not in names.own and attribute not in names.advertised:
            finding = _finding(knob, "expression", f"has the name {reference.name}, which is probably meant as {meant}")
            return finding._replace(details=["Unless jobs or cron jobs set that name, it is undefined."])
    return None


def is_meant_as_boolean(word: str) -> bool:
    return word in _MEANT_AS_BOOLEAN or min(distance(word, "TRUE"), distance(word, "FALSE")) == 1


def _finding(knob: Knob, kind: str, problem: str) -> Finding:
    return Finding(
        subject=knob.name,
        severity=WARNING,
        summary=f"{knob.name} {problem}.",
        details=["It is taken as another attribute's name, so it is undefined. A reconfig will not kill any daemon."],
        evidence={"problem": "undefined", "type": kind},
        advice="Correct the value, and reconfigure.",
    )
