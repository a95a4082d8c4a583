"""What `condor_config_val -verbose` prints, as data. HTCondor itself reads the files."""

import re
import sys
from typing import Callable, Dict, Iterable, Iterator, List, NamedTuple, Optional, Set

from .characters import trimmed, visible, words
from .versions import Version, parse_version

DEFAULT_ORIGIN = "<Default>"

_ENTRY = re.compile(
    r"^(?P<name>[^\s#=][^\s=]*) (?:= ?(?P<line>.*(?:\n(?! # at: ).*)*)"
    r"|@=(?P<tag>\w+)\n(?P<block>(?:.*\n)*?)[ \t]*@(?P=tag))"
    r"\n # at: (?P<origin>.*)(?P<notes>(?:\n #.*)*)",
    re.MULTILINE,
)
_OTHER_FORM = re.compile(r"\n # (?:raw|expanded): ?(.*(?:\n #  .*)*)")
_FILE_AND_LINE = re.compile(r"(.*?), line (\d+)(?:, (use .*?)(?:\+\d+)?)?$")
_TRUE, _FALSE = ("true", "1"), ("false", "0")


class Knob(NamedTuple):
    name: str
    value: str
    raw: str
    origin: str

    @property
    def file(self) -> Optional[str]:
        place = _FILE_AND_LINE.match(self.origin)
        return place.group(1) if place and not self.origin.startswith("<") else None

    @property
    def line(self) -> Optional[int]:
        place = _FILE_AND_LINE.match(self.origin)
        return int(place.group(2)) if place and self.file else None

    @property
    def where(self) -> str:
        """`/etc/condor/config.d/20-net.conf:4`, or `default`, `environment` or `runtime`."""
        return f"{self.file}:{self.line}" if self.file else self.origin.split(",")[0].strip("<>").lower()

    def describe(self) -> str:
        return f"{self.name} = {visible(' '.join(words(self.raw)))} ({self.where})"

    @property
    def macros(self) -> List[str]:
        """The names that the value expands, in capitals."""
        return re.findall(r"(?<!\$)\$\w*\((\w+)", self.raw.upper())

    def parts(self, look_up: Callable[[str], Optional["Knob"]]) -> List["Knob"]:
        """The settings that the value is built from, directly or not, the nearest first."""
        found = [self]
        for user in found:
            found += [part for part in map(look_up, dict.fromkeys(user.macros)) if part and part not in found]
        return found[1:]

    def evidence(self) -> Dict[str, object]:
        return {"knob": self.name, "value": self.value, "file": self.file, "line": self.line, "origin": self.where}


class Config:
    """The settings of one daemon. Names are case-blind, and `LOCALNAME.NAME` beats `SUBSYSTEM.NAME` beats `NAME`."""

    def __init__(self, knobs: Iterable[Knob], daemon: str = "", subsystem: str = "", local_name: str = "") -> None:
        """`daemon` is its name in DAEMON_LIST, such as SCHEDD2, and `subsystem` what it is, such as SCHEDD."""
        self.daemon, self.subsystem, self.local_name = daemon.upper(), (subsystem or daemon).upper(), local_name
        # The prefixes that it obeys, the strongest first.
        self.prefixes = [local_name.upper(), self.subsystem] if local_name else [self.subsystem]
        # The controller keeps these for thousands of hosts, so what can be shared is.
        self._knobs: Dict[str, Knob] = (
            knobs._knobs if isinstance(knobs, Config) else {sys.intern(knob.name.upper()): knob for knob in knobs}
        )
        # What the tool printed, where it is kept.
        self.dump = ""

    def defaults(self) -> Dict[str, str]:
        """HTCondor's own raw values, by name in capitals, also of the settings that the site has changed."""
        noted = re.findall(r"(?m)^([\w.]+) @?=.*\n # at: (?!<Default>).*\n(?: #.*\n)*? # default: ?(.*)", self.dump)
        unchanged = {name: knob.raw for name, knob in self._knobs.items() if knob.origin == DEFAULT_ORIGIN}
        return {**unchanged, **{name.upper(): value for name, value in noted}}

    def with_knobs(self, knobs: Iterable[Knob]) -> "Config":
        return Config(knobs, self.daemon, self.subsystem, self.local_name)

    def called(self, daemon: str) -> "Config":
        return self if daemon == self.daemon else Config(self, daemon, self.subsystem, self.local_name)

    def __iter__(self) -> Iterator[Knob]:
        return iter(self._knobs.values())

    def exact(self, name: str) -> Optional[Knob]:
        return self._knobs.get(name.upper())

    def knob(self, name: str) -> Optional[Knob]:
        if not self.local_name:
            return self.exact(f"{self.subsystem}.{name}") or self.exact(name)
        # To ask for SCHEDD2_LOG is to ask for that daemon's log.
        name = f"{self.subsystem}_LOG" if name.upper() == f"{self.daemon}_LOG" else name
        return self.exact(f"{self.local_name}.{name}") or self.exact(f"{self.subsystem}.{name}") or self.exact(name)

    def value(self, name: str, default: str = "") -> str:
        """HTCondor takes an empty value for an unset one."""
        knob = self.knob(name)
        return (trimmed(knob.value) if knob else "") or default

    @property
    def version(self) -> Version:
        """That of the tool which read the settings. Empty, and so older than any, where it gave none."""
        return parse_version(self.value("CONDOR_VERSION")) or ()

    def items(self, name: str) -> List[str]:
        return split_list(self.value(name))

    def number(self, name: str, default: float) -> float:
        """A literal number, else the default. A probe must evaluate a value that may be an expression."""
        value = self.value(name)
        return float(value) if re.fullmatch(r"-?\d+(\.\d*)?", value, re.ASCII) else default

    def flag(self, name: str, default: bool) -> Optional[bool]:
        """None where the value is not a literal, and only HTCondor's evaluator can say."""
        value = self.value(name).lower()
        if not value:
            return default
        return True if value in _TRUE else False if value in _FALSE else None

    def matching(self, pattern: str) -> List[Knob]:
        """The effective knob for each name that matches as a whole, once this daemon's prefix is removed."""
        prefixes = "|".join(map(re.escape, self.prefixes))
        whole = re.compile(rf"(?:(?:{prefixes})\.)?({pattern})", re.IGNORECASE)
        names = {found.group(1) for found in map(whole.fullmatch, self._knobs) if found}
        return [knob for knob in map(self.knob, sorted(names)) if knob]

    def set_by_site(self) -> List[Knob]:
        """Everything but the defaults. A file that only repeats a default counts as the default."""
        return [knob for knob in self if knob.origin not in (DEFAULT_ORIGIN, "<Detected>")]


def advertised_names(config: Config) -> Dict[str, str]:
    """The settings that go into an ad, each with the daemon that puts it there, or SUBMIT."""
    names = {}
    for knob in config.set_by_site():
        owner, _, last = plain_name(knob.name).rpartition("_")
        daemon = "STARTD" if owner.startswith("SLOT") and owner.endswith("_STARTD") else owner
        if last in ("ATTRS", "EXPRS") and daemon in ("MASTER", "STARTD", "SCHEDD", "COLLECTOR", "NEGOTIATOR", "SUBMIT"):
            names.update({item.lstrip("+").upper(): daemon for item in split_list(knob.value)})
    return names


def queue_file(config: Config) -> str:
    return config.value("JOB_QUEUE_LOG", f"{config.value('SPOOL')}/job_queue.log")


def plain_name(name: str) -> str:
    """In capitals, without a prefix such as `STARTD.`."""
    return name.upper().rpartition(".")[2]


def attribute_name(name: str) -> str:
    """The name under which a setting would be advertised, in capitals."""
    return re.sub(r"^(?:\w+\.|SLOT\d+_|SLOT_TYPE_\d+_)", "", name.upper())


def as_written(knobs: Iterable[Knob]) -> List[Knob]:
    """Each setting once, under the name that the site gave it: the dump repeats a prefixed one under its plain name."""
    every = dict.fromkeys(knobs)
    prefixed = {(knob.name.upper().partition(".")[2], knob.origin) for knob in every}
    once = {(knob.name, knob.origin): knob for knob in every if (knob.name.upper(), knob.origin) not in prefixed}
    return list(once.values())


def words_in(knobs: Iterable[Knob]) -> Set[str]:
    """The names that these values use, in capitals."""
    return {
        word
        for knob in knobs
        for word in re.findall(r"\w+", f"{knob.raw} {knob.value}".upper())
        if word != knob.name.upper()
    }


def split_list(value: str) -> List[str]:
    return words(value.replace(",", " "))


def parse_dump(text: str) -> List[Knob]:
    """`-dump -expand -verbose`: the expanded value first, the raw one in a comment."""
    return [Knob(*entry) for entry in _entries(text)]


def parse_summary(text: str) -> List[Knob]:
    """`-summary -verbose`: the raw value first, the expanded one in a comment."""
    return [Knob(name, expanded, raw, origin) for name, raw, expanded, origin in _entries(text)]


def _entries(text: str) -> Iterator[List[str]]:
    for name, line, tag, block, origin, notes in _ENTRY.findall(text):
        first = _unindent(block) if tag else line
        other = _OTHER_FORM.search(notes)
        second = other.group(1) if other else first
        yield [name, first, _unindent(second.replace("\n #", "\n")) if "\n" in second else second, origin]


def _unindent(block: str) -> str:
    return "\n".join(trimmed(line) for line in trimmed(block).split("\n"))
