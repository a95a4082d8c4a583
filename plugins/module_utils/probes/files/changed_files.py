"""The `changed_files` section: files that HTCondor reads, and that were lately written, removed or given away."""

import contextlib
import os
import re
import stat
from typing import Iterator, List, Optional

from ...condor.config import plain_name
from ...condor.config_files import loaded_from, local_sources
from ...condor.daemon_names import WORKING_DAEMONS
from ...condor.instance import LiveInstance
from ...condor.needed_files import SYSTEM_FILES
from ...model.sections.files import EDITED, EMPTIED, GIVEN_AWAY, REMOVED, THINNED, ChangedFile, ChangedFiles
from ...system.accounts import ACCOUNTS_FILE, removed_accounts
from ...system.errors import CannotTell
from ..config.settings import discretion_of
from ..declaring import probe
from ..node.log_events import daemon_log
from ..node.mounts import walk
from ..node.timeline import window_start
from .paths import ownership

MAX_CHANGES = 20
MAX_NAMED_FILES = 200
_CREDENTIAL_FOLDERS = ("SEC_PASSWORD_DIRECTORY", "SEC_TOKEN_SYSTEM_DIRECTORY")
_WRITTEN_BY_DAEMONS = re.compile(r".*(?:LOG|LOCK|HISTORY|ADDRESS|ADDRESS_FILE|_AD_FILE|DATABASE_FILE|KNOWN_HOSTS)")
_SOURCES_AT_START = re.compile(r"Using local config sources: *\n((?:.*    /.*\n)+)")
_STARTED = re.compile(r'Started DaemonCore process "[^"]*/condor_(\w+)"')


@probe(subset="timeline")
def collect(instance: LiveInstance) -> ChangedFiles:
    """These are hints for a trouble that a check has found, so what cannot be examined is passed over."""
    if instance.personal:
        return {"files": [], "former_daemons": []}
    config, since = instance.config(), window_start(instance)
    # What an edit of these has set is known more exactly from their text.
    settings = [_change(instance, path, since) for path in [instance.config_path, *local_sources(config)]]
    changes: List[ChangedFile] = [
        {**change, "held_settings": change["how"] == EMPTIED}
        for change in settings
        if change and change["how"] != EDITED
    ]
    others = [*(path for path in SYSTEM_FILES if path.startswith("/etc/")), *_named_files(instance)]
    for folder in map(config.value, _CREDENTIAL_FOLDERS):
        with contextlib.suppress(OSError):
            held = loaded_from(folder, config)
            changes += _lost_credential(instance, folder, held, since)
            others += held[:MAX_NAMED_FILES]
    changes += filter(None, (_change(instance, path, since) for path in dict.fromkeys(others)))
    changes += _lost_settings(instance, since)
    return {
        "files": sorted(changes, key=lambda change: -change["time"])[:MAX_CHANGES],
        "former_daemons": _former_daemons(instance) if any(each.get("held_settings") for each in changes) else [],
    }


def _named_files(instance: LiveInstance) -> List[str]:
    """Whatever a setting of the site's names: maps, certificates, wrappers and so on."""
    knobs = (knob for knob in instance.config().set_by_site() if re.fullmatch(r"\s*/[^\s,]+\s*", knob.value))
    read = (knob for knob in knobs if not _WRITTEN_BY_DAEMONS.fullmatch(plain_name(knob.name)))
    shown = (knob.value.strip() for knob in read if discretion_of(instance).shown(knob).value == knob.value)
    return sorted(set(shown) - set(local_sources(instance.config())))[:MAX_NAMED_FILES]


def _status(instance: LiveInstance, path: str) -> Optional[os.stat_result]:
    with contextlib.suppress(CannotTell, OSError, IndexError):
        return list(walk(instance, path))[-1][1]
    return None


def _change(instance: LiveInstance, path: str, since: float) -> Optional[ChangedFile]:
    status = _status(instance, path)
    if status is None or status.st_ctime < since or not stat.S_ISREG(status.st_mode):
        return None
    if status.st_ctime > status.st_mtime + 1 and (status.st_uid or not status.st_mode & 0o444):
        state = "owned by {owner} with mode {mode}".format(**ownership(status))
        return {"path": path, "time": status.st_ctime, "how": GIVEN_AWAY, "detail": state}
    if status.st_mtime < since:
        return None
    lost = list(removed_accounts())[:5] if path == ACCOUNTS_FILE else []
    how = EDITED if status.st_size else EMPTIED
    return {"path": path, "time": status.st_mtime, "how": how, "detail": "", "lost_accounts": lost}


def _lost_credential(instance: LiveInstance, folder: str, held: List[str], since: float) -> Iterator[ChangedFile]:
    """A folder that was written when none of its files was has lost one."""
    status = _status(instance, folder)
    if status and status.st_mtime >= since and all(os.lstat(path).st_ctime < status.st_mtime - 1 for path in held):
        key = instance.config().value("SEC_TOKEN_POOL_SIGNING_KEY_FILE")
        is_the_key = os.path.dirname(key) == folder and key not in held
        path, how = (key, REMOVED) if is_the_key else (folder, THINNED)
        yield {"path": path, "time": status.st_mtime, "how": how, "detail": ""}


def _last_runs(instance: LiveInstance) -> str:
    """The run before the last shows what a host had before it was changed and restarted."""
    with contextlib.suppress(CannotTell, OSError):
        return "".join(daemon_log(instance, "MASTER").text.split(" STARTING UP\n")[-2:])
    return ""


def _lost_settings(instance: LiveInstance, since: float) -> Iterator[ChangedFile]:
    """A master logs the files that it starts with."""
    folders = set(map(os.path.normpath, instance.config().items("LOCAL_CONFIG_DIR")))
    logged = re.findall(r"(?m)    (/.*)$", "".join(_SOURCES_AT_START.findall(_last_runs(instance))))
    gone = (path for path in logged if os.path.dirname(path) in folders and not os.path.lexists(path))
    for path in sorted({path if os.path.isdir(os.path.dirname(path)) else os.path.dirname(path) for path in gone}):
        holder = _status(instance, os.path.dirname(path))
        if holder and holder.st_mtime >= since:
            yield {"path": path, "time": holder.st_mtime, "how": REMOVED, "detail": "", "held_settings": True}


def _former_daemons(instance: LiveInstance) -> List[str]:
    started = {name.upper() for name in _STARTED.findall(_last_runs(instance))}
    return [name for name in WORKING_DAEMONS if name in started]
