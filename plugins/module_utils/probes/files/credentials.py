"""The `credentials` section: who owns the tokens and keys, and who may read them. Never their content."""

import os
import stat
from typing import Dict, List, Optional

from ...condor.config import Config
from ...condor.config_files import is_excluded
from ...condor.instance import LiveInstance
from ...model.sections.files import Credential, Credentials
from ...system.deadlines import within
from ...system.errors import reason_for
from ..declaring import probe
from .paths import PATH_SECONDS, ownership

_MAX_FILES = 1000
_FOLDERS = {"SEC_TOKEN_SYSTEM_DIRECTORY": "token", "SEC_PASSWORD_DIRECTORY": "signing key"}
_FILES = {"SEC_PASSWORD_FILE": "pool password", "SEC_TOKEN_POOL_SIGNING_KEY_FILE": "signing key"}


@probe(subset="files")
def collect(instance: LiveInstance) -> Credentials:
    configs = instance.daemon_configs()
    return within(PATH_SECONDS, "the folder of credentials", _list_credentials, instance, configs)


def _list_credentials(instance: LiveInstance, configs: List[Config]) -> Credentials:
    kinds: Dict[str, str] = {}
    gaps: List[str] = []
    for config in configs:
        kinds.update((config.value(knob), kind) for knob, kind in _FILES.items())
        for knob, kind in _FOLDERS.items():
            folder = config.value(knob)
            try:
                names = sorted(os.listdir(folder)) if _is_own(instance, folder) else []
            except OSError as error:
                names, gaps = [], [*gaps, reason_for(error)]
            if len(names) > _MAX_FILES:
                gaps.append(f"only the first {_MAX_FILES:,} files of {folder} were looked at")
            kinds.update((f"{folder}/{name}", kind) for name in names[:_MAX_FILES] if not is_excluded(config, name))
    files = [_file(path, kind) for path, kind in sorted(kinds.items()) if _is_own(instance, os.path.dirname(path))]
    return {"files": [file for file in files if file], "gaps": sorted(set(gaps))}


def _is_own(instance: LiveInstance, folder: str) -> bool:
    """A personal instance inherits the names of the system's folders, but never reads them."""
    return os.path.isdir(folder) and (not instance.personal or os.stat(folder).st_uid == instance.owner.uid)


def _file(path: str, kind: str) -> Optional[Credential]:
    try:
        status = os.stat(path)
    except (FileNotFoundError, PermissionError):
        return None
    return {"path": os.path.normpath(path), "kind": kind, **ownership(status)} if stat.S_ISREG(status.st_mode) else None
