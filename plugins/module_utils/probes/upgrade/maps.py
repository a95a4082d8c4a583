"""The `upgrade_maps` section: regular expressions in map files that PCRE accepted and PCRE2 does not."""

import os
import re
from typing import Iterator, List, Tuple

from ...condor.config import Config
from ...condor.config_files import loaded_from
from ...condor.instance import LiveInstance
from ...model.sections.upgrade import RejectedMapEntry, UpgradeMaps
from ..declaring import probe
from .files import read_text

FIRST_WITH_PCRE2 = (9, 10)

_QUOTED, _SLASHED = r'"(?:[^"\\]|\\.)*"', r"/(?:[^/\\]|\\.)*/"
_ENTRY = re.compile(rf"\s*([^\s#]\S*)\s+({_QUOTED}|{_SLASHED}|\S+)")
_ATOM = re.compile(r"\\Q.*?(?:\\E|$)|\\[pPxo]\{[^}]*\}|\\c.|\\.|\[:\^?[a-z]+:\]|\[\^?\]?|.", re.DOTALL)
_SET = re.compile(r"\\[dDsSwWhHvV]|\\[pP].*|\[:.*:\]")
_UNKNOWN_ESCAPE = re.compile(r"\\[ijmqyFIJMOTY]")


@probe(subset="upgrade")
def collect(instance: LiveInstance) -> UpgradeMaps:
    config = instance.config()
    rejected: List[RejectedMapEntry] = []
    if config.version < FIRST_WITH_PCRE2:
        all_regexes = not config.flag("CERTIFICATE_MAPFILE_ASSUME_HASH_KEYS", False)
        rejected += _in_file(config.value("CERTIFICATE_MAPFILE"), all_regexes, config, True)
        for knob in config.matching(r"(?:\w+\.)?CLASSAD_USER_MAPFILE_\w+"):
            rejected += _in_file(knob.value.strip(), False, config, True)
        for knob in config.matching(r"(?:\w+\.)?CLASSAD_USER_MAPDATA_\w+"):
            for _, fault in rejected_entries(knob.value, False):
                rejected.append({"line": knob.line, "fault": fault, "file": knob.file or knob.name})
    return {"rejected": rejected}


def rejected_entries(text: str, all_regexes: bool) -> Iterator[Tuple[int, str]]:
    for number, line in enumerate(text.split("\n"), 1):
        entry = _ENTRY.match(line)
        if entry and entry.group(1) != "@include" and (all_regexes or entry.group(2).startswith("/")):
            fault = pcre2_fault(entry.group(2))
            if fault:
                yield number, fault


def pcre2_fault(pattern: str) -> str:
    """The part of a pattern that only the old library accepts, if there is one."""
    members: List[str] = []
    in_class = False
    for atom in _ATOM.findall(pattern):
        if _UNKNOWN_ESCAPE.fullmatch(atom):
            return str(atom)
        if not in_class:
            in_class, members = atom.startswith("["), ["]"] if atom in ("[]", "[^]") else []
        elif atom in ("]", "[]", "[^]"):
            in_class = False
        elif len(members) == 2:
            if _SET.fullmatch(members[0]) or _SET.fullmatch(atom):
                return f"{members[0]}-{atom}"
            members = []
        else:
            members = [*members, atom] if members and atom == "-" else [atom]
    return ""


def _in_file(path: str, all_regexes: bool, config: Config, may_include: bool) -> Iterator[RejectedMapEntry]:
    text = read_text(path) or ""
    for line, fault in rejected_entries(text, all_regexes):
        yield {"file": path, "line": line, "fault": fault}
    for name in re.findall(rf"(?m)^[ \t]*@include[ \t]+({_QUOTED}|\S+)", text) if may_include else []:
        included = os.path.join(os.path.dirname(path), name.strip('"'))
        for member in loaded_from(included, config) or [included]:
            yield from _in_file(member, all_regexes, config, False)
