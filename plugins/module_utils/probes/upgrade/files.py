"""The `upgrade_files` section: what configuration files say that condor_config_val does not show."""

import os
import re
import stat
from typing import Iterator, Optional

from ...condor.config import DEFAULT_ORIGIN, Config
from ...condor.config_files import loaded_from, parse_sources, statements
from ...condor.instance import LiveInstance
from ...condor.removed_syntax import suffixed_numbers
from ...model.sections.upgrade import BatchConfig, BatchSettings, DeletedFile, SuffixedNumber, UpgradeFiles
from ...system.errors import CannotTell
from ..declaring import probe

MAX_FILE_BYTES = 16 * 2**20
DELETED_BY_PACKAGE = "/etc/condor/config.d/00-htcondor-9.0.config"
ADDED_BY_PACKAGE = "/etc/condor/config.d/00-security"

_POLICY_FRAGMENTS = re.compile(r"(?im)^[ \t]*use\s+FEATURE\s*:.*\bPOLICY_EXPR_FRAGMENTS\b")
_STOCK_LINE = re.compile(r"(?i)use\s+security\s*:\s*recommended_v9_0")
_SHELL_SETTING = re.compile(r"""\s*(?:export\s+)?(\w+)=["']?([^\s"';]*)""")
_STOCK_FOLDERS = {"blah_shared_directories": "/", "blah_run_in_workdir": "yes", "blah_wn_temporary_home_dir": ""}


@probe(subset="upgrade")
def collect(instance: LiveInstance) -> UpgradeFiles:
    config = instance.config()
    output = instance.tools.run("condor_config_val", "-config")
    if output.status:
        raise CannotTell(f"condor_config_val did not list its files: {output.complaint()}")
    sources = {path: read_text(path) or "" for path in parse_sources(output.stdout) if path.startswith("/")}
    assigned = {name.upper() for text in sources.values() for name in assigned_names(text)}
    folders = [os.path.realpath(folder) for folder in config.items("LOCAL_CONFIG_DIR")]
    return {
        # HTCondor forgets that a file set a value which equals today's default. The file still counts tomorrow.
        "restated": [
            knob.name.upper() for knob in config if knob.origin == DEFAULT_ORIGIN and knob.name.upper() in assigned
        ],
        "deleted_file": next((_edits(path, text) for path, text in sources.items() if _is_deleted_file(path)), None),
        "gains_security_file": os.path.dirname(ADDED_BY_PACKAGE) in folders and not os.path.lexists(ADDED_BY_PACKAGE),
        # The old version skips this line, inside an `if`, since it lacks the template.
        "uses_policy_fragments": any(map(_POLICY_FRAGMENTS.search, sources.values())),
        "batch_config": _batch_config(config) if "SCHEDD" in instance.daemon_list() else None,
        "ganglia_suffixes": list(_ganglia_suffixes(config)) if "GANGLIAD" in instance.daemon_list() else [],
    }


def read_text(path: str, flags: int = 0) -> Optional[str]:
    """The text of a regular file; None where there is none, or it is a compiled program."""
    try:
        if not stat.S_ISREG(os.stat(path).st_mode):
            return None
    except (FileNotFoundError, NotADirectoryError):
        return None
    with open(os.open(path, os.O_RDONLY | os.O_NONBLOCK | flags), "rb") as file:
        if file.peek(4).startswith(b"\x7fELF"):
            return None
        content = file.read(MAX_FILE_BYTES + 1)
    if len(content) > MAX_FILE_BYTES:
        raise CannotTell(f"{path} is larger than {MAX_FILE_BYTES // 2**20} MiB")
    return content.decode("utf-8-sig", "replace")


def assigned_names(text: str) -> Iterator[str]:
    """The names that a file sets outside any `if`, which may be false."""
    return (statement.name for statement in statements(text) if statement.name and not statement.conditional)


def _is_deleted_file(path: str) -> bool:
    folder, name = os.path.split(path)
    return os.path.join(os.path.realpath(folder), name) == DELETED_BY_PACKAGE


def _edits(path: str, text: str) -> DeletedFile:
    lines = {number: line.strip() for number, line in enumerate(text.split("\n"), 1)}
    active = {number: line for number, line in lines.items() if line and not line.startswith("#")}
    return {"path": path, "site_lines": [number for number, line in active.items() if not _STOCK_LINE.fullmatch(line)]}


def _batch_config(config: Config) -> BatchConfig:
    own = f"{config.value('BLAHPD_LOCATION')}/etc/blah.config"
    path = own if os.path.isfile(own) else "/etc/blah.config"
    return {"path": path, **own_batch_settings(read_text(path) or "")}


def own_batch_settings(text: str) -> BatchSettings:
    """The site's own lines in a blah.config that say where the `tools` are, or in which `folders` jobs run."""
    found = ((number, _SHELL_SETTING.match(line)) for number, line in enumerate(text.split("\n"), 1))
    last = {setting.group(1): (number, setting.group(2)) for number, setting in found if setting}
    tools = [place for name, place in last.items() if name.endswith("_binpath")]
    return {
        "tools": sorted(number for number, value in tools if value.rstrip("/") not in ("", "/usr/bin")),
        "folders": sorted(number for name, (number, value) in last.items() if _STOCK_FOLDERS.get(name, value) != value),
    }


def _ganglia_suffixes(config: Config) -> Iterator[SuffixedNumber]:
    for path in loaded_from(config.value("GANGLIAD_METRICS_CONFIG_DIR"), config):
        for line, number in suffixed_numbers(read_text(path) or ""):
            yield {"file": path, "line": line, "number": number}
