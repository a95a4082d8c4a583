"""The `config_files` section: what the dump forgets. Which files it loads, who can write them, what they undo."""

import contextlib
import os
import re
import stat
from typing import Dict, Iterator, List, NamedTuple, Optional, Set, Tuple

from ...condor.config import Config, split_list, words_in
from ...condor.instance import LiveInstance, is_excluded
from ...model.redaction import redact_setting
from ...model.sections.config import ConfigFiles
from ...model.snapshot import Json
from ...system.accounts import account_numbered
from ...system.deadlines import within
from ...system.errors import CannotTell, reason_for
from ..declaring import probe

FILES_SECONDS = 10.0
MAX_FILE_BYTES = 16 * 2**20

# After a hyphen, a word such as `old` or `off` can be part of an honest name, as in 30-power-off.
_STRAY = (
    r"(?:(?:\.|(?<=\.conf)[_-]|(?<=\.config)[_-])(?:bkp?|backup|old|saved?|prev|copy|tmp|disabled?|off|rej|sw[op]|j2|erb"
    r"|rpm(?:new|save|orig)|(?:dpkg|ucf)-\w+|cfsaved)|[._-](?:bak|orig|original))(?:[._ -]?\d[\d._@:t-]*)?(?:\.conf)?$"
    r"|\.conf(?:ig)?[._-]\d[\d._@:t-]*$|~$|^#.*#$| (?:copy|\(\d+\))(?:\.\w+)?$"
)
_LIST = re.compile(r"(?i)_(?:NAMES|JOBLIST|ATTRS|EXPRS)$")
_DROP_IN_HEADER = "# HTCondor Medic drop-in, format "
_STATEMENT = re.compile(r"\s*([\w.]+)\s*(@?=)\s*(.*)")
_INCLUDE = re.compile(r"(?i)\s*@?include\s*(?:ifexist\s*)?:\s*(.*[^|\s])\s*$")


class Assignment(NamedTuple):
    name: str
    value: str
    file: str
    line: int
    conditional: bool
    by_repair: bool


class Sources:
    """The plain files of a configuration, in the order in which HTCondor reads them. No value is worked out here."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self.files: List[str] = []
        self.assignments: List[Assignment] = []
        self.mentioned: Set[str] = set()
        self.gaps: List[str] = []

    @property
    def lists(self) -> List[Assignment]:
        return [assignment for assignment in self.assignments if _LIST.search(assignment.name)]

    def read(self, path: str, conditional: bool = False) -> None:
        if path in self.files or not os.path.isfile(path):
            return
        self.files.append(path)
        try:
            if os.path.getsize(path) > MAX_FILE_BYTES:
                raise CannotTell(f"{path} is over {MAX_FILE_BYTES // 2**20} MiB, and was not read")
            with open(path, encoding="utf-8", errors="surrogateescape") as file:
                self._scan(path, file.read(), conditional)
        except (CannotTell, OSError) as error:
            self.gaps.append(reason_for(error))

    def _scan(self, path: str, text: str, conditional: bool) -> None:
        depth, by_repair = int(conditional), _DROP_IN_HEADER in text
        for number, line in statements(text):
            statement = _STATEMENT.match(line)
            name = statement.group(1).upper() if statement else ""
            used = re.findall(r"\$\w*\(([\w.]+)", line) if statement else re.findall(r"[\w.]+", line)
            self.mentioned.update({word.upper() for word in used} - {name})
            if statement:
                self.assignments.append(Assignment(name, statement.group(3), path, number, depth > 0, by_repair))
            else:
                depth += {"if": 1, "endif": -1}.get(line.split()[0].lower(), 0)
                include = _INCLUDE.match(line)
                if include:
                    target = re.sub(r"\$\((\w+)\)", lambda found: self.config.value(found.group(1)), include.group(1))
                    self.read(os.path.join(os.path.dirname(path), target), depth > 0)


def statements(text: str) -> Iterator[Tuple[int, str]]:
    """Each statement on one line, numbered by its last as HTCondor does. A block becomes `NAME = ...`."""
    lines = ((number, line.strip()) for number, line in enumerate(text.split("\n"), 1))
    lines = ((number, line) for number, line in lines if not line.startswith("#"))
    for number, line in lines:
        parts = [line]
        block = _STATEMENT.match(line) if "@=" in line else None
        if block and block.group(2) == "@=":
            parts, end = [block.group(1), "="], "@" + block.group(3)
            while not line.startswith(end):
                number, line = next(lines, (number, end))
                parts += [] if line.startswith(end) else [line]
        while parts[-1].endswith("\\"):
            number, line = next(lines, (number, ""))
            parts[-1:] = [parts[-1][:-1], line]
        statement = " ".join(parts).strip()
        if statement:
            yield number, statement


@probe(subset="config")
def collect(instance: LiveInstance) -> ConfigFiles:
    section = within(FILES_SECONDS, "the folder of the configuration", _look, instance, instance.config())
    if section["strays"]:
        from .strays import overridden_by

        section["strays"] = overridden_by(instance, section["strays"])
    return section


def main_sources(instance: LiveInstance, config: Config) -> List[str]:
    """The files that HTCondor reads without an `include`, in its order."""
    paths = [instance.config_path, *_in_folders(config), *config.items("LOCAL_CONFIG_FILE")]
    return [os.path.normpath(path) for path in paths]


def _folders(config: Config) -> List[str]:
    return [os.path.normpath(folder) for folder in config.items("LOCAL_CONFIG_DIR") if os.path.isdir(folder)]


def _in_folders(config: Config) -> List[str]:
    return [
        os.path.join(folder, name)
        for folder in _folders(config)
        for name in sorted(os.listdir(folder), key=os.fsencode)
        if not is_excluded(config, name) and os.path.isfile(os.path.join(folder, name))
    ]


def _look(instance: LiveInstance, config: Config) -> Json:
    folders, site = _folders(config), config.set_by_site()
    sources = Sources(config)
    for path in main_sources(instance, config):
        sources.read(path)
    in_order = sources.lists
    for path in sorted({os.path.normpath(knob.file) for knob in site if knob.file}):
        sources.read(path)
    names = {part for knob in site for part in (knob.name.upper(), knob.name.upper().rpartition(".")[2])}
    places = dict.fromkeys([*sources.files, *folders, *map(os.path.dirname, sources.files)])
    return {
        "strays": [path for path in _in_folders(config) if is_stray(os.path.basename(path))],
        "replaced_lists": list(_replaced(in_order, config)),
        "mentioned": sorted((sources.mentioned | words_in(site)) & names),
        "writable": [each for each in (_writable(path, instance, folders) for path in places) if each],
        "gaps": sources.gaps,
    }


def is_stray(file_name: str) -> bool:
    return bool(re.search(_STRAY, file_name.lower()))


def _replaced(assignments: List[Assignment], config: Config) -> Iterator[Json]:
    """The items that an unconditional line gave a list, and that a later line without `$(LIST)` took away."""
    held: Dict[str, Dict[str, Assignment]] = {}
    for each in assignments:
        items = held.setdefault(each.name, {})
        final = config.exact(each.name)
        appends = re.search(rf"(?i)\$\((?:\w+\.)?{re.escape(each.name.rpartition('.')[2])}[:)]", each.value)
        # A line under an `if` counts only where HTCondor shows that it was taken.
        taken = not each.conditional or (final is not None and (final.file, final.line) == (each.file, each.line))
        if final and taken and not appends:
            kept = {item.upper() for item in split_list(final.value)}
            lost = [[item, line.file, line.line] for item, line in items.items() if item.upper() not in kept]
            items.clear()
            if lost and each.value:
                value = redact_setting(each.name, each.value)
                place = {"file": each.file, "line": each.line, "by_repair": each.by_repair}
                yield {"name": final.name, "value": value, "lost": lost, **place}
        if taken:
            items.update((item, each) for item in split_list(each.value) if "$" not in item)


def _writable(path: str, instance: LiveInstance, loaded_folders: List[str]) -> Optional[Json]:
    """Who, beside root and the daemons' own account, can change this."""
    status = os.stat(path)
    users, groups = {0, instance.owner.uid}, {0}
    with contextlib.suppress(CannotTell):
        account = instance.condor_account()
        users, groups = users | {account.uid}, groups | {account.gid}
    # In a sticky folder others can add a file but replace none.
    shared = status.st_mode & stat.S_ISVTX and path not in loaded_folders
    if status.st_mode & stat.S_IWOTH and not shared:
        who = "every user"
    elif status.st_uid not in users:
        who = f"the user {account_numbered(status.st_uid).name}"
    elif status.st_mode & stat.S_IWGRP and status.st_gid not in groups and not shared:
        who = f"the members of group {status.st_gid}"
    else:
        return None
    mode = f"{stat.S_IMODE(status.st_mode):04o}"
    return {"path": path, "who": who, "mode": mode, "is_folder": stat.S_ISDIR(status.st_mode)}
