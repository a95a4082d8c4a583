"""What a node can still tell of the settings in an edited file: their defaults, and the values that they replaced."""

import contextlib
import os
import re
import stat
from typing import Dict, Iterator, List, Optional

from ...condor.characters import words
from ...condor.config import DEFAULT_ORIGIN, Config, Knob, plain_name
from ...condor.config_files import Sources, local_sources
from ...condor.instance import LiveInstance
from ...model.redaction import redact_setting
from ...model.sections.setting_changes import EarlierCopy, EditedFile, SettingChanges
from ...system.deadlines import within
from ...system.errors import CannotTell
from ..node.mounts import walk
from .files import FILES_SECONDS
from .settings import stored_raw

# Of an editor, sed -i, rpm, dpkg and CFEngine; and Ansible's, which has its process and the date.
_BACKUP = r"~|\.(?:bak|old|orig|save|prev|rpmsave|dpkg-old|ucf-old|cfsaved|\d+\.[\d@:-]+~)"
_MOST_PATHS = 200


def described(instance: LiveInstance, edited: Dict[str, float]) -> SettingChanges:
    configs = instance.daemon_configs()
    return within(FILES_SECONDS, "the folder of the configuration", _described, instance, configs, edited)


def _described(instance: LiveInstance, configs: List[Config], edited: Dict[str, float]) -> SettingChanges:
    lines = _lines_by_name(instance, configs[0], edited)
    every = (knob for config in configs for knob in config.set_by_site())
    credited = {knob.name.upper(): knob for knob in every if _is_in(edited, knob)}
    uncredited = {name: line for name in lines if name not in credited for line in _uncredited(configs[0], lines[name])}
    uncredited = {name: line for name, line in uncredited.items() if _is_in(edited, line)}
    knobs = {**credited, **uncredited}
    defaults = {name: value for config in configs for name, value in config.defaults().items()}
    overridden = {name: _overridden(knob, lines.get(name, [])) for name, knob in knobs.items()}
    return {
        "files": [_file(path, written) for path, written in edited.items()],
        "defaults": {name: defaults[plain_name(name)] for name in knobs if plain_name(name) in defaults},
        "overridden": {name: stored_raw(line) for name, line in overridden.items() if line},
        "uncredited": list(map(stored_raw, uncredited.values())),
        "missing_paths": _missing_paths(instance, credited),
    }


def _is_in(edited: Dict[str, float], knob: Knob) -> bool:
    return os.path.normpath(knob.file or "") in edited


def _lines_by_name(instance: LiveInstance, config: Config, edited: Dict[str, float]) -> Dict[str, List[Knob]]:
    """In HTCondor's order. Whether a line under an `if` was taken is not known, so it is left out."""
    sources = Sources(config)
    for path in [os.path.normpath(instance.config_path), *local_sources(config), *edited]:
        sources.read(path)
    lines: Dict[str, List[Knob]] = {}
    for file, (name, value, line, conditional) in sources.assignments:
        if not conditional:
            lines.setdefault(name, []).append(Knob(name, value, value, f"{file}, line {line}"))
    return lines


def _extends(line: Knob) -> bool:
    return plain_name(line.name) in line.macros


def _uncredited(config: Config, lines: List[Knob]) -> Iterator[Knob]:
    """The last line that sets the name anew, if it takes a default back or later lines build on it."""
    final, last = config.exact(lines[-1].name), lines[-1]
    if _extends(last):
        yield from [line for line in lines if not _extends(line)][-1:]
    elif final and final.origin == DEFAULT_ORIGIN and any(words(line.raw) != words(last.raw) for line in lines):
        yield last


def _overridden(knob: Knob, lines: List[Knob]) -> Optional[Knob]:
    places = [(line.file, line.line) for line in lines]
    own = (os.path.normpath(knob.file or ""), knob.line)
    position = places.index(own) if own in places else 0
    return lines[position - 1] if position and not _extends(lines[position]) else None


def _file(path: str, written: float) -> EditedFile:
    file: EditedFile = {"path": path, "written": written}
    with contextlib.suppress(OSError):
        copy = _earlier_copy(path)
        if copy:
            file["copy"] = copy
    return file


def _earlier_copy(path: str) -> Optional[EarlierCopy]:
    folder, name = os.path.split(path)
    others = (other for other in os.listdir(folder) if other.startswith(name))
    statuses = {other: os.lstat(f"{folder}/{other}") for other in others if re.fullmatch(_BACKUP, other[len(name) :])}
    # A link, or another user's file, could make root read what the owner of this one may not.
    owner = os.lstat(path).st_uid
    copies = [other for other, status in statuses.items() if stat.S_ISREG(status.st_mode) and status.st_uid == owner]
    if not copies:
        return None
    latest = f"{folder}/{max(copies, key=lambda other: statuses[other].st_mtime)}"
    before, now = _values_in(latest), _values_in(path)
    changed = [name for name in {**before, **now} if before.get(name) != now.get(name)]
    differences = {name: redact_setting(name, before[name]) if name in before else None for name in changed}
    # A copy that was made after the edit tells nothing.
    return {"path": latest, "differences": differences} if changed and before else None


def _values_in(path: str) -> Dict[str, str]:
    sources = Sources(Config([]))
    sources.read(path)
    return {line.name: " ".join(words(line.value)) for file, line in sources.assignments if file == path}


def _missing_paths(instance: LiveInstance, knobs: Dict[str, Knob]) -> List[str]:
    paths = [(name, knob.value) for name, knob in knobs.items() if re.fullmatch(r"/[\w./+@-]+", knob.value)]
    return [name for name, path in paths[:_MOST_PATHS] if _is_missing(instance, path, name)]


def _is_missing(instance: LiveInstance, path: str, name: str) -> bool:
    """A daemon makes its own log or lock, but not the folder."""
    is_made = re.search(r"(?:_LOG|_LOCK|HISTORY|_ADDRESS_FILE|_AD_FILE)$", name)
    with contextlib.suppress(CannotTell, OSError):
        try:
            list(walk(instance, os.path.dirname(path) if is_made else path))
        except (FileNotFoundError, NotADirectoryError):
            return True
    return False
