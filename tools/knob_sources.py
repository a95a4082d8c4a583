"""What one release of HTCondor says about its knobs: in its table of defaults, its manual and its source."""

import re
import subprocess
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

Version = tuple[int, ...]

_TABLE = "src/condor_utils/param_info.in"
_NOT_SHIPPED = re.compile(
    r"test|example|/vendor/|contrib|/blahp/|param_info|upgrade_check|check_config|\.(md|txt|html)$"
)
_C_SOURCE = (".c", ".C", ".cpp", ".h", ".hpp")
_NAME = r"[A-Za-z_]\w+"
_COMMENT_OR_STRING = re.compile(r'("(?:[^"\\\n]|\\.)*"|\'(?:[^\'\\\n]|\\.)\')|//[^\n]*|/\*(?s:.*?)\*/')
_CALL = re.compile(rf'\b(param\w*|configInsert)\s*\(\s*(?:[\w.>&*-]+\s*,\s*)?"({_NAME})"((?:[^();]|\([^();]*\))*)')
_KINDS = {
    "param_boolean": "boolean",
    "param_boolean_int": "boolean",
    "param_boolean_crufty": "lax",
    "param_integer": "integer",
    "param_integer_c": "integer",
    "param_boolean_c": "boolean",
    "param_longlong": "long",
    "param_double": "real",
}
# Who runs the code under a path. ALL is every daemon; SOME is a library that the path says no more about.
_READERS = {
    r"condor_(master|collector|negotiator|schedd|startd|starter|shadow)\b": "",
    r"condor_(job_router|shared_port|gridmanager|credd|had)\b": "",
    r"src/(defrag|gangliad)/": "",
    r"condor_(rooster)|/(rooster)": "",
    r"condor_daemon_core|condor_daemon_client/(dc_collector|daemon)\b|condor_io/|/(condor_config|dprintf)": "ALL",
    r"/submit_": "TOOL",
    r"condor_utils/|condor_daemon_client/|condor_sysapi/|condor_procapi/|/ccb/": "SOME",
}
_BUILT_AT_RUN_TIME = re.compile(r"CREDMON|CREDENTIAL_MONITOR|^JOB_ROUTER_SCHEDD\d|_$")
_DAEMON = re.compile(r"(?:MASTER|COLLECTOR|NEGOTIATOR|SCHEDD|STARTD|STARTER|SHADOW|JOB_ROUTER|GRIDMANAGER|TOOL)_(\w+)")


class Read(NamedTuple):
    kind: str
    low: str
    high: str
    reader: str


class Source(NamedTuple):
    reads: list[tuple[str, Read]]
    words: frozenset[str]


@dataclass
class Release:
    version: Version
    reads: dict[str, set[Read]] = field(default_factory=lambda: defaultdict(set))
    words: set[str] = field(default_factory=set)
    table: dict[str, dict[str, str]] = field(default_factory=dict)
    macros: set[str] = field(default_factory=set)
    manual: set[str] = field(default_factory=set)

    @property
    def label(self) -> str:
        return ".".join(map(str, self.version))

    @property
    def names(self) -> set[str]:
        return {name for name in (*self.reads, *self.table, *self.macros, *self.manual) if re.fullmatch(_NAME, name)}

    @property
    def families(self) -> set[str]:
        return {name for name in self.manual if re.search("[<*]", name)}

    @property
    def suffixes(self) -> set[str]:
        return {name for name in self.names if {f"%S_{name}", f"_{name}"} & self.words}

    def may_read(self, name: str) -> bool:
        """Errs towards yes: a name can be put together at run time, or be read by a script."""
        if name in self.words or name in self.macros or _BUILT_AT_RUN_TIME.search(name):
            return True
        parts = name.split("_")
        cuts = [("_".join(parts[:cut]), "_".join(parts[cut:])) for cut in range(1, len(parts))]
        pieces = {piece for head, tail in cuts for piece in (f"%S_{tail}", f"_{tail}", f"{head}_%S", f"{head}_")}
        if (name in self.table or name in self.manual) and pieces & self.words:
            return True
        own = _DAEMON.fullmatch(name)
        return bool(own and {f"%S_{own.group(1)}", f"_{own.group(1)}"} & self.words)

    def limits(self, name: str, read: Read) -> tuple[str, str] | None:
        """For a whole number in the table of defaults, its limits replace the caller's, even where it has none."""
        entry = self.table.get(name, {})
        if read.kind == "text":
            return None
        if entry.get("type") not in ("int", "long"):
            return read.low, read.high
        low, _, high = entry.get("range", "").partition(",")
        return _number(low), _number(high)


class Clone:
    def __init__(self, path: Path) -> None:
        self._git = ["git", "-C", str(path)]
        self._sources: dict[str, Source] = {}

    def _run(self, *arguments: str) -> str:
        done = subprocess.run([*self._git, *arguments], capture_output=True, encoding="latin-1", check=False)
        if done.stderr:
            raise SystemExit(done.stderr)
        return done.stdout

    def series(self) -> list[tuple[Version, str]]:
        """The first release of each series from 7.0, the stable ones only before 9.0, and then HEAD."""
        tags = (re.fullmatch(r"[vV](\d+)[._](\d+)[._](\d+)", tag) for tag in self._run("tag").split())
        versions = sorted((tuple(map(int, tag.groups())), tag.group()) for tag in tags if tag)
        head = re.search(r'set\(VERSION "([\d.]+)"', self._run("show", "HEAD:CMakeLists.txt"))
        if head is None:
            raise SystemExit("this is not a clone of HTCondor: its CMakeLists.txt gives no version")
        first: dict[Version, tuple[Version, str]] = {}
        for version, ref in [*versions, (tuple(map(int, head.group(1).split("."))), "HEAD")]:
            if version >= (9,) or (version >= (7,) and version[1] % 2 == 0):
                first.setdefault(version[:2], (version, ref))
        return sorted(first.values())

    def release(self, version: Version, ref: str) -> Release:
        release = Release(version)
        listing = re.findall(r"(?m)^\d+ blob (\w+)\t(.*)$", self._run("ls-tree", "-r", ref, "src", "bindings"))
        shipped = {blob: path for blob, path in listing if not _NOT_SHIPPED.search(path)}
        self._load({blob: path for blob, path in shipped.items() if blob not in self._sources})
        for source in (self._sources[blob] for blob in shipped):
            release.words |= source.words
            for name, read in source.reads:
                release.reads[name].add(read)
        if any(path == _TABLE for _, path in listing):
            release.table, release.macros = read_table(self._run("show", f"{ref}:{_TABLE}"))
        release.manual = read_manual(self._run("grep", "-h", ":macro-def:", ref, "--", "docs"))
        return release

    def attributes(self, ref: str) -> set[str]:
        """The names that the daemons' ads and the jobs have."""
        manual = self._run("grep", "-h", "classad-attribute-def", ref, "--", "docs")
        header = self._run("show", f"{ref}:src/condor_includes/condor_attributes.h")
        names = re.findall(r"classad-attribute-def:`(\w+)`", manual) + re.findall(r'ATTR_\w+\s+"(\w+)"', header)
        return {name.upper() for name in names}

    def _load(self, paths: dict[str, str]) -> None:
        wanted = "".join(f"{blob}\n" for blob in paths).encode()
        data = subprocess.run([*self._git, "cat-file", "--batch"], input=wanted, capture_output=True, check=True).stdout
        position = 0
        for blob, path in paths.items():
            start = data.index(b"\n", position) + 1
            end = start + int(data[position:start].split()[2])
            self._sources[blob] = read_source(path, data[start:end].decode("latin-1"))
            position = end + 1


def read_source(path: str, text: str) -> Source:
    if not path.endswith(_C_SOURCE):
        is_script = text.startswith("#!") or path.endswith((".py", ".pm"))
        asked = re.findall(r"""(?:param(?:\.get\(|\[)["']|condor_config_val )([A-Z]\w+)""", text) if is_script else []
        words = re.findall(r"\b[A-Z][A-Z0-9_]+\b", text) if asked else []
        return Source([(name.upper(), Read("text", "", "", "TOOL")) for name in asked], frozenset(words))
    code = _COMMENT_OR_STRING.sub(lambda found: found.group(1) or " ", text)
    reader = _reader(path)
    reads = [(name.upper(), _read(function, rest, reader)) for function, name, rest in _CALL.findall(code)]
    return Source(reads, frozenset(word.upper() for word in re.findall(r'"([\w%]{3,})(?=")', code)))


def _reader(path: str) -> str:
    for pattern, reader in _READERS.items():
        if found := re.search(pattern, path):
            return reader or found.group(found.lastindex or 0).upper()
    return "TOOL"


def _read(function: str, rest: str, reader: str) -> Read:
    kind = _KINDS.get(function, "text")
    arguments = [argument.strip() for argument in re.sub(r"\([^()]*\)", "()", rest).split(",")[1:]]
    if kind != "text" and any(re.search(r"(?:[a-z_]Ad|ad)(?:\(\))?$", argument) for argument in arguments[2:]):
        # Evaluated against a job or a slot, so it may name their attributes.
        return Read("expression", "", "", reader)
    if kind not in ("integer", "real") or arguments[1:2] in (["true"], ["false"]):
        return Read(kind, "", "", reader)
    low, high = [*arguments[1:3], "", ""][:2]
    return Read(kind, _number(low), _number(high), reader)


def _number(text: str) -> str:
    return text.strip() if re.fullmatch(r"\s*-?\d+(\.\d+)?\s*", text) else ""


def read_table(text: str) -> tuple[dict[str, dict[str, str]], set[str]]:
    """The table's entries, and the macros that its defaults and templates use or define."""
    text = re.sub(r"(?m)^\s*#.*", "", text)
    parts = re.split(r"(?m)^\[([$\w.]+)\]\s*$", text)[1:]
    entries = dict(zip(parts[::2], parts[1::2], strict=True))
    table = {
        name.upper().rpartition(".")[2]: dict(re.findall(r"(?m)^(type|range)\s*=\s*(\S*)", body))
        for name, body in entries.items()
        if not name.startswith("$")
    }
    templates = "".join(body.partition("@end")[2] for name, body in entries.items() if name.startswith("$"))
    used = re.findall(rf"\$[A-Z]*\(({_NAME})[):,]", text) + re.findall(rf"\bdefined ({_NAME})", templates)
    defined = re.findall(rf"(?m)^\s*({_NAME})\s*@?=", templates)
    return table, {name.upper() for name in used + defined} - {"DEFAULT", "DESCRIPTION", "TYPE", "TAGS", "USAGE"}


def read_manual(text: str) -> set[str]:
    names = (name.upper() for name in re.findall(r":macro-def:`([^`\[\s]+)", text))
    return {re.sub(r"<(?!SUBSYS>|N>|LEVEL>)[^>]*>", "<NAME>", re.sub(r"<\w+-LEVEL>", "*", name)) for name in names}
