"""The files of a configuration: which ones HTCondor reads, their statements, and how to write one.

This serves for what `condor_config_val` does not show. No value is worked out here.
"""

import os
import re
from typing import Dict, Iterator, List, NamedTuple, Set, Tuple

from ..system.errors import CannotTell, reason_for
from .characters import trimmed, words
from .config import Config

MAX_FILE_BYTES = 16 * 2**20

_ASSIGNMENT = re.compile(r"([\w.]+)[ \t]*(@?=)[ \t]*(.*)")
_INCLUDE = re.compile(r"(?i)@?include\s*(?:ifexist\s*)?:\s*(.*[^|\s])$")


class Statement(NamedTuple):
    """`name` is empty for a directive, such as `if` or `use`, whose whole text is then the `value`."""

    name: str
    value: str
    # The last one, which is how HTCondor numbers a statement.
    line: int
    conditional: bool


class Sources:
    """The plain files of a configuration and those that they include, in the order in which HTCondor reads them."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self.texts: Dict[str, str] = {}
        # Each with its file, and with its name in capitals.
        self.assignments: List[Tuple[str, Statement]] = []
        self.mentioned: Set[str] = set()
        self.gaps: List[str] = []

    def read(self, path: str, conditional: bool = False) -> None:
        if path in self.texts or not os.path.isfile(path):
            return
        self.texts[path] = ""
        try:
            if os.path.getsize(path) > MAX_FILE_BYTES:
                raise CannotTell(f"{path} is over {MAX_FILE_BYTES // 2**20} MiB, and was not read")
            with open(path, encoding="utf-8", errors="surrogateescape") as file:
                self.texts[path] = file.read()
        except (CannotTell, OSError) as error:
            self.gaps.append(reason_for(error))
        for name, value, line, under_if in statements(self.texts[path]):
            used = re.findall(r"\$\w*\(([\w.]+)" if name else r"[\w.]+", value.upper())
            self.mentioned.update(set(used) - {name.upper()})
            include = None if name else _INCLUDE.match(value)
            if name:
                self.assignments.append((path, Statement(name.upper(), value, line, conditional or under_if)))
            elif include:
                target = re.sub(r"\$\((\w+)\)", lambda macro: self.config.value(macro.group(1)), include.group(1))
                self.read(os.path.join(os.path.dirname(path), target), conditional or under_if)


def statements(text: str) -> Iterator[Statement]:
    """The lines of a block are joined by spaces. Only its very tag ends one: `@endless` does not end `@=end`."""
    lines, depth = _joined_lines(text), 0
    for number, line in lines:
        assignment = _ASSIGNMENT.match(line)
        name, operator, value = assignment.groups() if assignment else ("", "", line)
        if operator == "@=":
            block, end = [], f"@{value}"
            while line != end:
                number, line = next(lines, (number, end))
                block.append(line)
            value = " ".join(block[:-1])
        yield Statement(name, value, number, depth > 0)
        if not assignment:
            depth += {"if": 1, "endif": -1}.get(words(line)[0].lower(), 0)


def _joined_lines(text: str) -> Iterator[Tuple[int, str]]:
    """After a backslash HTCondor keeps a comment's last character, so only another backslash carries the line on."""
    lines = enumerate(map(trimmed, text.split("\n")), 1)
    for number, line in lines:
        if line.startswith("#"):
            continue
        parts = [line]
        while parts[-1].endswith("\\"):
            number, line = next(lines, (number, ""))
            parts[-1:] = [parts[-1][:-1], line[-1] if line.startswith("#") else line]
        line = trimmed("".join(parts))
        if line:
            yield number, line


def assignment_text(name: str, value: str, indent: str = "") -> str:
    """A value of several lines becomes a block, with a tag that none of them starts with."""
    if "\n" not in value:
        return f"{name} = {value}"
    lines, tag = value.split("\n"), "end"
    while any(trimmed(line).startswith(f"@{tag}") for line in lines):
        tag += "x"
    return "\n".join([f"{name} @={tag}", *(indent + line for line in lines), f"@{tag}"])


def config_folders(config: Config) -> List[str]:
    return [os.path.normpath(folder) for folder in config.items("LOCAL_CONFIG_DIR") if os.path.isdir(folder)]


def local_sources(config: Config) -> List[str]:
    """What HTCondor reads after CONDOR_CONFIG without an `include`, in its order."""
    in_folders = [path for folder in config_folders(config) for path in loaded_from(folder, config)]
    return [*in_folders, *map(os.path.normpath, config.items("LOCAL_CONFIG_FILE"))]


def loaded_from(folder: str, config: Config) -> List[str]:
    """The files that HTCondor takes from a folder of settings, maps, tokens or keys, in its order."""
    names = sorted(os.listdir(folder), key=os.fsencode) if os.path.isdir(folder) else []
    paths = (os.path.join(folder, name) for name in names if not is_excluded(config, name))
    return [path for path in paths if os.path.isfile(path)]


def is_excluded(config: Config, file_name: str) -> bool:
    pattern = config.value("LOCAL_CONFIG_DIR_EXCLUDE_REGEXP")
    return bool(pattern and re.search(pattern, file_name))


def parse_sources(text: str) -> List[str]:
    """What `condor_config_val -config` lists: CONDOR_CONFIG, then each file or command, the included ones too."""
    return re.findall(r"(?m)^\t(.*)", text)
