"""The text of the one configuration file that the product owns."""

import json
import re
import textwrap
from typing import Iterator, List, NamedTuple, Optional, Sequence, Tuple

from ..condor.config import Knob
from ..condor.config_files import assignment_text
from ..model.fix_index import FIXES
from ..model.steps import Invalid
from ..system.errors import Refused
from ..system.safe_files import read_file

FORMAT = 1
HEADER = (
    f"# HTCondor Medic drop-in, format {FORMAT}.\n"
    "# remediate.yml adds the entries below, and rollback.yml removes them. Put your own settings in another file.\n"
)
_HEADER = re.compile(r"# HTCondor Medic drop-in, format (\d+)\.")
_BLOCK = re.compile(r'(?m)(?:^\r?\n)?^# BEGIN (\w+) ("[ -~]*")\r?\n(?:(?!# BEGIN ).*\n)*?# END \1 \2\r?(?:\n|\Z)')
_KEYWORDS = ("use", "include", "if", "error", "warning")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")
# Their entries come last, so that they build on every other entry and none overrides them.
_CLOSING_FIXES = [name for name, fix in FIXES.items() if fix.closes_node]

TEXT, BOOLEAN, INTEGER, NUMBER, EXPRESSION = "text", "boolean", "integer", "number", "expression"
# With a slot type's number after it, this is a setting's `only_if`.
IF_SLOT_TYPE = "defined NUM_SLOTS_TYPE_"

Key = Tuple[str, str]


class Setting(NamedTuple):
    """`value` may have several lines, and may hold `$(NAME)` to build on what the site has set."""

    name: str
    value: str
    kind: str
    # The daemon that must end up with the value. By default the name's prefix, else the master.
    daemon: str = ""
    # The condition of an `if` around the setting, such as `defined JOB_ROUTER_ROUTE_Prio`.
    only_if: str = ""

    @property
    def reader(self) -> str:
        return (self.daemon or self.name.rpartition(".")[0] or "MASTER").upper()


class Entry(NamedTuple):
    """One block of the drop-in. It replaces the same fix's entry for the same subject."""

    subject: str
    why: str
    settings: Sequence[Setting]
    # Taken out again once the step is verified.
    temporary: bool = False


class _Part(NamedTuple):
    key: Optional[Key]
    text: str


class Dropin:
    """Entries, keyed by fix and subject. Whatever else a person has typed in the file is kept as it is."""

    def __init__(self, text: str = "") -> None:
        self.text = text.replace("\r\n", "\n")

    @classmethod
    def read(cls, path: str) -> "Dropin":
        found = read_file(path)
        text = found.content.decode("utf-8", "surrogateescape") if found else ""
        header = _HEADER.search(text)
        if text and not header:
            raise Refused(f"{path} is a file of the site's, which is never edited. Name another with medic_dropin")
        if header and int(header.group(1)) > FORMAT:
            raise Refused(f"{path} was written by a newer HTCondor Medic. Use that version")
        return cls(text)

    def entry_keys(self) -> List[Key]:
        return [part.key for part in self._parts() if part.key]

    def subjects(self, fix: str) -> List[str]:
        return [part.key[1] for part in self._parts() if part.key and part.key[0] == fix]

    def block(self, key: Key) -> Optional[str]:
        return next((part.text for part in self._parts() if part.key == key), None)

    def outside_entries(self) -> str:
        """The header, and whatever a person has typed or has stripped of its marks."""
        return "".join(part.text for part in self._parts() if part.key is None)

    def with_block(self, key: Key, block: Optional[str]) -> "Dropin":
        """Entries are kept in the order of their keys, so the same entries always give the same bytes."""
        parts = list(self._parts()) or [_Part(None, HEADER)]
        same = [number for number, part in enumerate(parts) if part.key == key][:1]
        for number in same:
            del parts[number]
        # An earlier version did not keep the closing entries last, so the file need not be in order.
        earlier = [number for number, part in enumerate(parts) if part.key and _rank(part.key) < _rank(key)]
        first = earlier[-1] + 1 if earlier and key[0] in _CLOSING_FIXES else 0
        later = [number for number, part in enumerate(parts) if part.key and _rank(part.key) > _rank(key)]
        parts.insert(min(number for number in [*same, *later, len(parts)] if number >= first), _Part(key, block or ""))
        text = "".join(part.text for part in parts)
        return Dropin("" if text == HEADER else text)

    def _parts(self) -> Iterator[_Part]:
        end = 0
        for found in _BLOCK.finditer(self.text):
            try:
                key = (found.group(1), json.loads(found.group(2)))
            except ValueError:
                continue
            yield _Part(None, self.text[end : found.start()])
            yield _Part(key, found.group())
            end = found.end()
        if self.text[end:]:
            yield _Part(None, self.text[end:])


def _rank(key: Key) -> Tuple[bool, Key]:
    return key[0] in _CLOSING_FIXES, key


def render(fix: str, entry: Entry) -> str:
    # A backslash at the end of a comment would swallow the next line.
    why = "".join(letter if letter.isprintable() and letter != "\\" else " " for letter in entry.why)
    comment = textwrap.wrap(why, 110, initial_indent="#   ", subsequent_indent="#   ", break_on_hyphens=False)
    label = f"{fix} {json.dumps(entry.subject)}".replace("\x7f", "\\u007f")
    lines = ["", f"# BEGIN {label}", *comment, *setting_lines(entry.settings), f"# END {label}"]
    return "\n".join(lines) + "\n"


def setting_lines(settings: Sequence[Setting]) -> List[str]:
    """A setting that several daemons must end up with is given once for each, and written once."""
    distinct = dict.fromkeys(setting._replace(daemon="") for setting in settings)
    return [line for setting in distinct for line in _lines(setting)]


def _lines(setting: Setting) -> List[str]:
    name, value = setting.name, setting.value.strip()
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_.]*", name) or name.lower() in _KEYWORDS:
        raise Invalid(f"{name!r} is not the name of a setting")
    if _CONTROL.search(value + setting.only_if) or "\n" in setting.only_if:
        raise Invalid(f"the value of {name} holds a control character")
    if re.search(r"(?m)\\\s*$|^\s*@end", f"{value}\n{setting.only_if}"):
        raise Invalid(f"a line in the value of {name} ends with a backslash or starts with @end")
    lines = [line.rstrip() for line in assignment_text(name, value, indent="  ").split("\n")]
    return [f"if {setting.only_if}", *lines, "endif"] if setting.only_if else lines


def holds(setting: Setting, knob: Optional[Knob]) -> bool:
    """By value, since a file that repeats a default is not named as the origin. Others may have built on it."""
    raw = _squeezed(knob.raw if knob else "")
    pieces = [_squeezed(piece) for piece in _around_earlier_value(setting)]
    if len(pieces) > 1:
        return all(piece in raw for piece in pieces)
    value = pieces[0]
    is_an_item = setting.kind == TEXT and f" {value} " in f" {raw} "
    is_a_term = setting.kind == EXPRESSION and f"({value})" in raw
    return raw == value or (bool(value) and (is_an_item or is_a_term))


def builds_on_earlier_value(setting: Setting) -> bool:
    return len(_around_earlier_value(setting)) > 1


def _around_earlier_value(setting: Setting) -> List[str]:
    own_name = re.escape(setting.name.rpartition(".")[2])
    return re.split(rf"(?i)\$\((?:\w+\.)?{own_name}(?::(?:[^()]|\([^()]*\))*)?\)", setting.value)


def _squeezed(value: str) -> str:
    return " ".join(value.lower().split())
