"""The `config_files` section: what the dump forgets. Which files it loads, who can write them, what they undo."""

import contextlib
import os
import re
import stat
from typing import Dict, Iterator, List, Optional, Tuple

from ...condor.config import Config, plain_name, split_list, words_in
from ...condor.config_files import Sources, config_folders, loaded_from, local_sources
from ...condor.instance import LiveInstance
from ...model.redaction import redact_setting
from ...model.sections.config import ConfigFiles, ReplacedList, WritablePath
from ...system.accounts import account_numbered
from ...system.deadlines import within
from ...system.errors import CannotTell
from ..declaring import probe

FILES_SECONDS = 10.0

# After a hyphen, a word such as `old` or `off` can be part of an honest name, as in 30-power-off.
_STRAY = (
    r"(?:(?:\.|(?<=\.conf)[_-]|(?<=\.config)[_-])(?:bkp?|backup|old|saved?|prev|copy|tmp|disabled?|off|rej|sw[op]|j2|erb"
    r"|rpm(?:new|save|orig)|(?:dpkg|ucf)-\w+|cfsaved)|[._-](?:bak|orig|original))(?:[._ -]?\d[\d._@:t-]*)?(?:\.conf)?$"
    r"|\.conf(?:ig)?[._-]\d[\d._@:t-]*$|~$|^#.*#$| (?:copy|\(\d+\))(?:\.\w+)?$"
)
_LIST = re.compile(r"(?i)_(?:NAMES|JOBLIST|ATTRS|EXPRS)$")
DROP_IN_HEADER = "# HTCondor Medic drop-in, format "


@probe(subset="config")
def collect(instance: LiveInstance) -> ConfigFiles:
    section = within(FILES_SECONDS, "the folder of the configuration", _read_files, instance, instance.config())
    if section["strays"]:
        from .strays import overridden_by

        section["strays"] = overridden_by(instance, [stray["path"] for stray in section["strays"]])
    return section


def _read_files(instance: LiveInstance, config: Config) -> ConfigFiles:
    folders, site = config_folders(config), config.set_by_site()
    sources = Sources(config)
    for path in [os.path.normpath(instance.config_path), *local_sources(config)]:
        sources.read(path)
    # Now, since the place of any other file in the order is not known.
    replaced_lists = list(_replaced_lists(sources, config))
    for path in sorted({os.path.normpath(knob.file) for knob in site if knob.file}):
        sources.read(path)
    names = {name for knob in site for name in (knob.name.upper(), plain_name(knob.name))}
    in_folders = [path for folder in folders for path in loaded_from(folder, config)]
    places = dict.fromkeys([*sources.texts, *folders, *map(os.path.dirname, sources.texts)])
    return {
        "strays": [{"path": path, "changes": None} for path in in_folders if is_stray(os.path.basename(path))],
        "replaced_lists": replaced_lists,
        "mentioned": sorted((sources.mentioned | words_in(site)) & names),
        "writable": list(filter(None, (_writable(path, instance, folders) for path in places))),
        "gaps": sources.gaps,
    }


def is_stray(file_name: str) -> bool:
    return bool(re.search(_STRAY, file_name.lower()))


def _replaced_lists(sources: Sources, config: Config) -> Iterator[ReplacedList]:
    """The items that an unconditional line gave a list, and that a later line without `$(LIST)` took away."""
    listed_at: Dict[str, Dict[str, Tuple[str, int]]] = {}
    for file, (name, value, line, conditional) in sources.assignments:
        if not _LIST.search(name):
            continue
        items, final = listed_at.setdefault(name, {}), config.exact(name)
        # A line under an `if` counts only where HTCondor shows that it was taken.
        if conditional and not (final and (final.file, final.line) == (file, line)):
            continue
        appends = re.search(rf"(?i)\$\((?:\w+\.)?{re.escape(plain_name(name))}[:)]", value)
        if final and not appends:
            kept = {item.upper() for item in split_list(final.value)}
            lost = [(item, *place) for item, place in items.items() if item.upper() not in kept]
            items.clear()
            if lost and value:
                yield {
                    "name": final.name,
                    "value": redact_setting(name, value),
                    "lost": lost,
                    "file": file,
                    "line": line,
                    "by_repair": DROP_IN_HEADER in sources.texts[file],
                }
        items.update((item, (file, line)) for item in split_list(value) if "$" not in item)


def _writable(path: str, instance: LiveInstance, loaded_folders: List[str]) -> Optional[WritablePath]:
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
