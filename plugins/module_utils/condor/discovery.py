"""Finding every HTCondor instance on a host."""

import contextlib
import glob
import os
import re
import tempfile
import time
from typing import Dict, Iterator, List, Optional, Sequence

from ..system.accounts import account_numbered
from ..system.commands import SYSTEM_PATH, Account
from ..system.deadlines import Deadline
from ..system.processes import Process, process_table
from .instance import LiveInstance
from .tools import Tools

# HTCondor's own search order comes first.
USUAL_PLACES = {
    "/etc/condor/condor_config": "batch",
    "/usr/local/etc/condor_config": "local",
    "/etc/condor-ce/condor_config": "ce",
}
# htcondor-ce-client installs the CE's condor_config too. These come only with a CE or its collector.
_FILES_OF_A_CE = (
    "/var/log/condor-ce",
    "/var/lib/condor-ce",
    "/usr/share/condor-ce/config.d/01-ce-*",
    "/etc/condor-ce/config.d/0[12]-ce-*",
    "/usr/lib/systemd/system/condor-ce*.service",
)
_MASTER_LOGS = {
    "/etc/condor/condor_config": "/var/log/condor/MasterLog",
    "/etc/condor-ce/condor_config": "/var/log/condor-ce/MasterLog",
}
_LATELY_SECONDS = 24 * 3600
_INHERITED = re.compile(r"(?i)_CONDOR_(?!ANCESTOR_|INHERIT|PRIVATE_INHERIT)|CONDOR_IDS$|TZ$|LD_LIBRARY_PATH$")


class Node:
    def __init__(self, named_configs: Sequence[str], deadline: Deadline, scratch: str, own_config: str = "") -> None:
        """`own_config` is the configuration of the master that this process descends from, if one does."""
        self.deadline = deadline
        self.processes = process_table()
        self._scratch = scratch
        named = [os.path.abspath(os.path.expanduser(path)) for path in named_configs]
        masters = self._masters_by_config(named)
        own_master = _ancestor("condor_master", os.getpid(), {process.pid: process for process in self.processes})
        if own_config and own_master:
            masters = {path: master for path, master in masters.items() if master != own_master}
            masters[own_config] = own_master
        # Users' own masters, such as the pilots inside jobs, count only when they are named.
        running = [path for path, master in masters.items() if master.real_uid() in (0, os.geteuid())]
        found: Dict[str, str] = {}
        # A configuration that is gone would take its instance out of the audit, unless it has only been moved.
        may_be_lost = all(path in _MASTER_LOGS for path in [*named, *running])
        for path in [*USUAL_PLACES, *named, *running]:
            if os.path.isfile(path) or path in masters or (may_be_lost and _has_run_lately(path)):
                found.setdefault(os.path.realpath(path), path)
        by_real_path = {os.path.realpath(path): master for path, master in masters.items()}
        self.missing_configs = [path for path in named if os.path.realpath(path) not in found]
        instances = [self._instance(path, by_real_path.get(real)) for real, path in found.items()]
        self.instances = [instance for instance in instances if instance.config_path in named or _is_in_use(instance)]
        for instance in self.instances:
            instance.siblings = [other for other in self.instances if other is not instance]

    def _masters_by_config(self, named: List[str]) -> Dict[str, Process]:
        by_pid = {process.pid: process for process in self.processes}
        masters: Dict[str, Process] = {}
        for process in sorted(self.processes, key=lambda process: process.started):
            if process.name != "condor_master" or _is_in_a_container_or_job(process, by_pid):
                continue
            path = _config_of(process, self.processes, [*USUAL_PLACES, *named])
            if path and _may_stand_for(process, path):
                masters.setdefault(path, process)
        return masters

    def _instance(self, path: str, master: Optional[Process]) -> LiveInstance:
        owner = _owner(path, master)
        account = owner if owner.uid and os.geteuid() == 0 else None
        masters_env = master.environment() if master else {}
        env = {name: value for name, value in masters_env.items() if _INHERITED.match(name)}
        search_path = _tool_directories(path, master)
        home = (account or account_numbered(os.geteuid())).home
        env.update(CONDOR_CONFIG=path, HOME=home, PATH=os.pathsep.join(search_path))
        tools = Tools(search_path, env, account, self.deadline, self._scratch)
        return LiveInstance(USUAL_PLACES.get(path, path), path, tools, owner, master, self.processes)


@contextlib.contextmanager
def scratch_directory() -> Iterator[str]:
    with tempfile.TemporaryDirectory(prefix="htcondor-medic-") as scratch:
        os.chmod(scratch, 0o711)
        yield scratch


def _is_in_use(instance: LiveInstance) -> bool:
    """Removing the package leaves its configuration behind."""
    if instance.master:
        return True
    is_only_a_ce_client = instance.name == "ce" and not any(map(glob.glob, _FILES_OF_A_CE))
    return bool(instance.tools.find("condor_config_val")) and not is_only_a_ce_client


def _is_in_a_container_or_job(process: Process, by_pid: Dict[int, Process]) -> bool:
    is_contained = process.link("ns/pid") not in ("", os.readlink("/proc/self/ns/pid"))
    return is_contained or _ancestor("condor_starter", process.pid, by_pid) is not None


def _ancestor(name: str, pid: int, by_pid: Dict[int, Process]) -> Optional[Process]:
    process = by_pid.get(pid)
    while process is not None and process.name != name:
        process = by_pid.get(process.parent)
    return process


def _config_of(master: Process, processes: List[Process], candidates: List[str]) -> Optional[str]:
    environment = master.environment()
    if environment:
        return environment.get("CONDOR_CONFIG") or _found_by_search()
    # Without root, only the path of the master's own procd log is visible. It names the instance's folders.
    existing = [path for path in candidates if os.path.isfile(path)]
    children = (process for process in processes if process.parent == master.pid)
    procd = " ".join(child.command_line() for child in children if child.name == "condor_procd")
    fitting = [path for path in existing if ("condor-ce" in path) == ("condor-ce" in procd)]
    return next((path for path in fitting if os.stat(path).st_uid == master.real_uid()), next(iter(fitting), None))


def _found_by_search() -> str:
    """As HTCondor searches. A master that runs has found one, so if there is none, the usual one has been removed."""
    usual, local, _ = USUAL_PLACES
    return next(filter(os.path.isfile, [usual, local, os.path.expanduser("~condor/condor_config")]), usual)


def _has_run_lately(path: str) -> bool:
    """For the packaged instance of this configuration."""
    with contextlib.suppress(OSError, KeyError):
        return time.time() - os.stat(_MASTER_LOGS[path]).st_mtime < _LATELY_SECONDS
    return False


def _may_stand_for(master: Process, path: str) -> bool:
    """Any user can start a program called condor_master. It must not pass for the system's."""
    uid = master.real_uid()
    if uid is None:
        return False
    return path not in USUAL_PLACES or uid in (0, os.geteuid()) or account_numbered(uid).name == "condor"


def _owner(path: str, master: Optional[Process]) -> Account:
    uid = master.real_uid() if master else None
    if uid is not None:
        return account_numbered(uid)
    return account_numbered(0 if path in USUAL_PLACES else os.stat(path).st_uid)


def _tool_directories(path: str, master: Optional[Process]) -> List[str]:
    """A tarball's tools lie beside its master, or beside the folder of its configuration."""
    releases = [os.path.dirname(os.path.dirname(master.link("exe")))] if master and master.link("exe") else []
    if path not in USUAL_PLACES:
        releases += [os.path.dirname(os.path.dirname(path)), os.path.dirname(path)]
        with contextlib.suppress(OSError), open(path, encoding="utf-8", errors="surrogateescape") as file:
            releases += re.findall(r"(?im)^\s*RELEASE_DIR\s*=\s*(/\S+)", file.read())
    own = [release for release in releases if os.path.isfile(os.path.join(release, "bin", "condor_config_val"))]
    directories = [os.path.join(release, folder) for release in own[:1] for folder in ("bin", "sbin")]
    return list(dict.fromkeys([*directories, *os.get_exec_path(), *SYSTEM_PATH.split(":")]))
