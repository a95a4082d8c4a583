"""The `needed_files` section: what the running daemons and the users' tools depend on, and cannot use."""

import contextlib
import glob
import os
import re
import stat
import time
from typing import Dict, Iterator, List, NamedTuple, Optional, Tuple

from ...condor import needed_files as needs
from ...condor.config import Config, Knob, plain_name, split_list
from ...condor.daemon_names import in_words
from ...condor.daemons import Daemon, daemons, running_config
from ...condor.instance import LiveInstance
from ...condor.needed_files import Need
from ...condor.programs import EVERY_JOB, Use
from ...model.sections.files import FileFault, NeededFiles
from ...system.absences import MISSING
from ...system.errors import CannotTell, reason_for
from ...system.processes import Process
from ..config.settings import stored
from ..declaring import probe
from ..node.mounts import MountIsDown, NotMounted, require_answering
from ..node.runnable import Runner, read_start
from .paths import uses_of

# A daemon that has just started may not have written its files yet.
_STARTUP_SECONDS = 5
_REMOVED = " (deleted)"
# Each of HTCondor's transaction logs begins with its sequence number, which is operation 107.
_FIRST_OPERATION = b"107 "


class Needed(NamedTuple):
    path: str
    need: Need
    daemon: str = ""
    process: Optional[Process] = None
    knob: Optional[Knob] = None


@probe(subset="files")
def collect(instance: LiveInstance) -> NeededFiles:
    section: NeededFiles = {"faults": [], "gaps": []}
    settled = [daemon for daemon in daemons(instance).values() if _has_settled(daemon.process)]
    # Under a lock, the peers write the same files.
    shared = split_list(instance.config().value("MASTER_HA_LIST").upper())
    own = [daemon for daemon in settled if daemon.name not in shared]
    wanted = [*(each for daemon in own for each in _written_by(instance, daemon)), *_procd_pipes(instance)]
    if not instance.personal:
        wanted += [
            Needed(instance.config_path, needs.MAIN_CONFIG),
            *_maps(instance),
            *_of_users(instance),
            *_doubtful_libraries(instance),
        ]
    for needed in wanted:
        try:
            problem = _problem(instance, needed)
        except (NotMounted, MountIsDown):
            continue
        except (CannotTell, OSError) as error:
            section["gaps"].append(reason_for(error))
            continue
        section["faults"] += [_fault(needed, problem)] if problem else []
    section["faults"] += (_fault(*lost) for daemon in own for lost in _lost_while_open(instance, daemon))
    section["gaps"] = sorted(set(section["gaps"]))
    return section


def _has_settled(process: Optional[Process]) -> bool:
    return process is not None and time.time() - process.started > _STARTUP_SECONDS


def _config_of(instance: LiveInstance, daemon: Daemon) -> Config:
    return running_config(instance, "MASTER" if daemon.name == "SHARED_PORT" else daemon.name)


def _written_by(instance: LiveInstance, daemon: Daemon) -> Iterator[Needed]:
    """What a daemon puts out so that others find it."""
    config = _config_of(instance, daemon)
    name, need = needs.ADDRESS_FILES.get(daemon.name, (f"{daemon.name}_ADDRESS_FILE", needs.ADDRESS_FILE))
    # One that ends in order removes the file.
    if config.value(name).startswith("/") and not config.local_name and not daemon.state.startswith("Shutdown"):
        yield Needed(config.value(name), need, daemon.name, daemon.process, config.knob(name))


def _procd_pipes(instance: LiveInstance) -> Iterator[Needed]:
    for procd in instance.children_of(instance.master) if instance.master else []:
        address = procd.name == "condor_procd" and re.search(r" -A (/\S+)", procd.command_line())
        if address and _has_settled(procd):
            yield from (Needed(address[1] + ending, needs.PROCD_PIPE) for ending in ("", ".watchdog"))


def _maps(instance: LiveInstance) -> Iterator[Needed]:
    for knob in instance.config().set_by_site():
        if knob.value.startswith("/") and re.fullmatch(needs.MAP_KNOBS, plain_name(knob.name)):
            yield Needed(knob.value.strip(), needs.MAP_FILE, knob=knob)


def _of_users(instance: LiveInstance) -> Iterator[Needed]:
    """Root, who runs the audit, gets past any mode, and so would never meet these faults."""
    yield from (Needed(path, needs.SYSTEM_FILE) for path in needs.SYSTEM_FILES)
    yield Needed(os.devnull, needs.NULL_DEVICE)
    if "STARTD" in instance.daemon_list():
        yield Needed("/tmp", needs.JOBS_TMP)
    if "SCHEDD" not in instance.daemon_list():
        return
    config = instance.config("SCHEDD")
    methods = config.value("SEC_WRITE_AUTHENTICATION_METHODS") or config.value("SEC_DEFAULT_AUTHENTICATION_METHODS")
    if not methods or "FS" in split_list(methods.upper()):
        yield Needed(
            config.value("FS_LOCAL_DIR", "/tmp"), needs.AUTHENTICATION_FOLDER, knob=config.knob("FS_LOCAL_DIR")
        )
    folder = os.path.dirname(instance.tools.find("condor_config_val") or "")
    yield from (Needed(f"{folder}/{tool}", needs.TOOL) for tool in needs.TOOLS)
    yield Needed(instance.config_path, needs.USERS_CONFIG)
    files = {knob.file for knob in map(config.knob, needs.READ_BY_USERS) if knob and knob.file}
    yield from (Needed(path, needs.POOL_CONFIG) for path in sorted(files - {instance.config_path}) if path[0] == "/")


def _doubtful_libraries(instance: LiveInstance) -> Iterator[Needed]:
    """Of those that the master has loaded, any that looks wrong, and one of each folder."""
    folders = set()
    for path in instance.master.libraries() if instance.master else []:
        with contextlib.suppress(MountIsDown):
            folder = os.path.dirname(path)
            if folder not in folders:
                require_answering(instance, path)
            if os.path.exists(path):
                status = os.stat(path)
                is_doubtful = folder not in folders or not status.st_size or not status.st_mode & stat.S_IROTH
            else:
                # An update removes the old version too, but leaves no link to it.
                is_doubtful = path in map(os.path.realpath, glob.glob(glob.escape(path.partition(".so")[0]) + ".so*"))
            folders.add(folder)
            if is_doubtful:
                stops_submitting = "SCHEDD" in instance.daemon_list() and re.search(r"/lib(?:condor|classad)", path)
                yield Needed(path, needs.LIBRARY._replace(stake=EVERY_JOB) if stops_submitting else needs.LIBRARY)


def _problem(instance: LiveInstance, needed: Needed) -> str:
    need = needed.need
    runner = Runner(instance, Use(need.account, need.stake, need.consequence), [])
    if need.state == needs.PROGRAM:
        return runner.problem(needed.path)
    problem = runner.problem_of_access(needed.path, need.access, may_be_absent=need.state == needs.OPTIONAL)
    is_empty = not problem and need.state == needs.FILLED and not os.path.getsize(needed.path)
    return "is empty" if is_empty else problem


def _lost_while_open(instance: LiveInstance, daemon: Daemon) -> Iterator[Tuple[Needed, str]]:
    held = daemon.process.open_files() if daemon.process else []
    for path, knob in _own_files(instance, daemon).items() if held else []:
        with contextlib.suppress(MountIsDown):
            require_answering(instance, path)
            real, needed = os.path.realpath(path), Needed(path, needs.need_of_open_file(knob), daemon.name)
            if real + _REMOVED in held and real not in held:
                yield needed, needs.REPLACED if os.path.exists(real) else MISSING
            elif knob in needs.TRANSACTION_LOGS and real in held:
                start = read_start(real, len(_FIRST_OPERATION))
                if start not in (None, _FIRST_OPERATION):
                    yield needed, "was emptied while in use"


def _own_files(instance: LiveInstance, daemon: Daemon) -> Dict[str, str]:
    """The knob of each. The shadows rotate the event log under the schedd, which catches up as it next writes."""
    config = _config_of(instance, daemon)
    files = {use.path: use.role for use in uses_of(config) if not use.is_directory and not use.path.endswith("*")}
    return {path: knob for path, knob in files.items() if knob != "EVENT_LOG"}


def _fault(needed: Needed, problem: str) -> FileFault:
    need = needed.need
    words = {"daemon": in_words(needed.daemon), "pid": needed.process.pid if needed.process else 0}
    role, consequence, advice = (text.format(**words) for text in (need.role, need.consequence, need.advice))
    affected: List[str] = [needed.daemon] if needed.daemon and need is not needs.SHARED_PORT_AD else []
    return {
        "path": os.path.normpath(needed.path),
        "problem": problem,
        "role": role,
        "stake": need.stake,
        "daemons": affected,
        "consequence": consequence,
        "advice": advice,
        "knob": stored(needed.knob) if needed.knob and needed.knob.file else None,
    }
