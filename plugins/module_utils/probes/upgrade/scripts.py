"""The `upgrade_scripts` section: what the site's cron jobs, hooks and plugins rely on.

Only paths, line numbers and module names leave the node.
"""

import glob
import os
import re
from collections import deque
from typing import Dict, Iterator, List, Optional, Tuple

from ...condor.config import Config, Knob, split_list
from ...condor.instance import LiveInstance
from ...condor.removed_syntax import TOE
from ...model.sections.upgrade import ScriptLine, ScriptUse, UpgradeScripts
from ...system.deadlines import Background, Deadline
from ...system.errors import CannotTell, reason_for
from ..config.settings import stored
from ..declaring import probe
from .files import read_text
from .imports import OLD_MODULES, imports_in
from .package import owning_package

MAX_FILES_OF_A_PROGRAM = 200
SCRIPT_SECONDS = 20.0

_CRON_LISTS = {"STARTD": ["STARTD_CRON", "BENCHMARKS"], "SCHEDD": ["SCHEDD_CRON"]}
_JOB_HOOKS = r"PREPARE_JOB\w*|UPDATE_JOB_INFO|JOB_EXIT"
_PROGRAM_KNOBS = {
    "MASTER": r"SEC_SCITOKENS_PLUGIN_\w+_COMMAND|MASTER_SHUTDOWN_\w+|DEFAULT_MASTER_SHUTDOWN_SCRIPT|MAIL|SENDMAIL",
    "STARTD": rf"\w+_HOOK_(?:FETCH_WORK|REPLY_FETCH|REPLY_CLAIM|EVICT_CLAIM|{_JOB_HOOKS})|FILETRANSFER_PLUGINS"
    r"|USER_JOB_WRAPPER|MACHINE_RESOURCE_INVENTORY_\w+|HIBERNATION_PLUGIN|DOCKER|SINGULARITY",
    "SCHEDD": r"\w+_HOOK_SHADOW_\w+|FILETRANSFER_PLUGINS|SEC_CREDENTIAL_(?:PRODUCER|STORER)",
    "JOB_ROUTER": r"\w+_HOOK_(?:TRANSLATE_JOB|UPDATE_JOB_INFO|JOB_FINALIZE|JOB_CLEANUP)|JOB_ROUTER_ENTRIES_CMD",
    "ROOSTER": "ROOSTER_WAKEUP_CMD",
}
_MENTIONS = {
    "condor_exec": re.compile(r"condor_exec\.exe"),
    "toe": re.compile(TOE),
    "flat_scratch": re.compile(r"\bdir_[*$%{]|_CONDOR_SCRATCH_DIR\W{0,6}/\.(?:job|machine|update)\.ad"),
}
_OWN_PACKAGE = re.compile(r"(?:python3-)?(?:ht|mini)?condor(?:-.*)?")
_STOCK_PLUGIN = re.compile(r"(?:box|gdrive|onedrive)_plugin\.py")
_ABSOLUTE_PATH = re.compile(r"""(?<![^\s"'=(`;,|&])/[\w./+@-]+""")
_PYTHON_FILE = re.compile(r"(?<![\w.+@-])[\w.+@-]+\.py\b")


@probe(subset="upgrade")
def collect(instance: LiveInstance) -> UpgradeScripts:
    configs = [instance.config(name) for name in instance.daemon_list() if name in _PROGRAM_KNOBS]
    programs: Dict[str, Knob] = {}
    for knob, command in [*_site_daemons(instance), *(pair for config in configs for pair in _commands(config))]:
        for path in _programs(command):
            programs.setdefault(path, knob)
    deadline = Deadline(instance.deadline.left(SCRIPT_SECONDS))
    # One thread for each, so that a hung mount hides only itself.
    reading = {path: Background(_read_program, instance, path, stored(knob)) for path, knob in programs.items()}
    uses, gaps = [], []
    for path, work in reading.items():
        try:
            uses += work.result(deadline, path)
        except (CannotTell, OSError) as error:
            gaps.append(reason_for(error))
    return {"programs": len(programs), "uses": uses, "gaps": gaps}


def _commands(config: Config) -> Iterator[Tuple[Knob, str]]:
    for knob in config.matching(_PROGRAM_KNOBS[config.daemon]):
        if knob.file:
            yield knob, f"{knob.value} {config.value(knob.name + '_ARGS')}"
    for prefix in _CRON_LISTS.get(config.daemon, []):
        for job in config.items(f"{prefix}_JOBLIST"):
            program = config.knob(f"{prefix}_{job}_EXECUTABLE")
            if program:
                folder, arguments = (config.value(f"{prefix}_{job}_{part}") for part in ("CWD", "ARGS"))
                words = [os.path.join(folder, word.strip("\"'")) for word in arguments.split()]
                yield program, " ".join([program.value, *words])


def _site_daemons(instance: LiveInstance) -> Iterator[Tuple[Knob, str]]:
    config = instance.config()
    for knob in map(config.knob, instance.daemon_list()):
        if knob and knob.file:
            yield knob, f"{knob.value} {config.value(knob.name + '_ARGS')}"
    local = config.knob("LOCAL_CONFIG_FILE")
    if local and local.value.rstrip().endswith("|"):
        yield local, local.value.rstrip(" |")


def _programs(command: str) -> List[str]:
    """Every absolute path counts, since the first word may be only the interpreter."""
    return [word for word in (word.strip("\"'") for word in split_list(command)) if word.startswith("/")]


def _read_program(instance: LiveInstance, program: str, knob: List[str]) -> List[ScriptUse]:
    """A script, the scripts that it names, and the modules beside them."""
    uses: List[ScriptUse] = []
    waiting, seen = deque([program]), {program}
    own_bindings = False
    while waiting:
        path = waiting.popleft()
        text = _script(path)
        if text is None:
            continue
        own_bindings = own_bindings or _has_own_bindings(text)
        imports = imports_in(text)
        found: List[ScriptLine] = [
            {"kind": "bindings", "line": imported.line, "module": imported.module, "need": imported.need}
            for imported in imports
            if imported.module in OLD_MODULES and imported.need != "replaced"
        ]
        code = [line if not line.lstrip().startswith("#") else "" for line in text.split("\n")]
        for kind, pattern in _MENTIONS.items():
            numbers = [number for number, line in enumerate(code, 1) if pattern.search(line)]
            found += [{"kind": kind, "line": number} for number in numbers[:1]]
        if found and _comes_with_htcondor(instance, path):
            continue
        uses += [{**use, "file": path, "own_bindings": own_bindings, "program": program, "knob": knob} for use in found]
        for other in _neighbours(path, "\n".join(code), [imported.module for imported in imports]):
            if other not in seen and os.path.isfile(other):
                seen.add(other)
                waiting.append(other)
        if len(seen) > MAX_FILES_OF_A_PROGRAM:
            raise CannotTell(f"{program} leads to more than {MAX_FILES_OF_A_PROGRAM} files")
    return uses


def _script(path: str) -> Optional[str]:
    """Programs also name logs and data, which are not read."""
    if not os.path.isfile(path) or _STOCK_PLUGIN.fullmatch(os.path.basename(path)):
        return None
    return read_text(path) if path.endswith((".py", ".sh")) or os.stat(path).st_mode & 0o111 else None


def _neighbours(path: str, code: str, modules: List[str]) -> Iterator[str]:
    folder = os.path.dirname(os.path.realpath(path))
    yield from _ABSOLUTE_PATH.findall(code)
    for name in _PYTHON_FILE.findall(code):
        yield os.path.join(folder, name)
    for module in filter(None, modules):
        yield os.path.join(folder, f"{module}.py")
        if module not in OLD_MODULES:
            yield from sorted(glob.glob(os.path.join(glob.escape(folder), module, "*.py")))


def _has_own_bindings(text: str) -> bool:
    """A virtual environment with its own copy, which no system package removes."""
    roots = re.findall(r"(?<![\w./+@-])(/[\w./+@-]+)/bin/(?:python|activate)", text)
    return any(
        os.path.isfile(f"{root}/pyvenv.cfg") and glob.glob(f"{glob.escape(root)}/lib*/python*/site-packages/htcondor")
        for root in roots
    )


def _comes_with_htcondor(instance: LiveInstance, path: str) -> bool:
    """The upgrade replaces these."""
    package = owning_package(instance, path)
    return bool(package and _OWN_PACKAGE.fullmatch(package["name"]))
