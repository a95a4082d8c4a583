"""Asking an instance's running daemons how they are and what they have loaded."""

import os
import re
from typing import Dict, List, NamedTuple, Optional, Tuple

from ..system.commands import TimedOut
from ..system.connections import unanswered_connections
from ..system.deadlines import Background, once
from ..system.errors import CannotTell
from ..system.processes import Process, process_table
from .addresses import parse_endpoint
from .characters import words
from .classads import parse_long
from .config import Config, Knob, parse_summary
from .config_files import config_folders, parse_sources
from .daemon_names import STOPPED
from .instance import LiveInstance
from .local_names import local_name_of
from .logs import TAIL_BYTES, since_banner
from .tools import SILENCE_SECONDS

MASTER_SECONDS = 10.0
# condor_config_val opens a connection for each setting that it asks a daemon for.
MANY_SETTINGS = 2000
NAMES_AT_ONCE = 500
_MANY_SETTINGS_SECONDS = 10.0
_ONE_SETTING = ["-dump", "CONDOR_VERSION"]
_SECOND_TRY_SECONDS = 3.0
# The kernel cuts names to 15 characters.
_SHARED_PORT_PROGRAM = "condor_shared_p"
_WAITED_FOR = {"condor_procd": "the procd", "condor_collecto": "the collector", "condor_schedd": "the schedd"}
_LOG_BYTES = 2 * 1024 * 1024
# A fix asks again once it has written the drop-in, when the files no longer show what a daemon has loaded.
_KNOWN_LOADS: Dict[Tuple[str, str, float], Config] = {}


class Daemon(NamedTuple):
    name: str
    process: Optional[Process]
    address: str
    state: str  # The master's word: Alive, Hold, Dead, WaitForStartup and so on. Empty if it gave none.


class NotAnswering(CannotTell):
    pass


class NotWaitedFor(CannotTell):
    """A daemon is silent, and what it is likely to be waiting for is known."""


def refuse_stopped(instance: LiveInstance, name: str, process: Process) -> None:
    """/proc shows at once what a question would show only by timing out."""
    if process.stopped:
        raise NotAnswering(f"the {name.lower()} {STOPPED}")
    if any(other.stopped and other.name == _SHARED_PORT_PROGRAM for other in instance.own_processes()):
        raise NotAnswering(f"the shared port daemon {STOPPED}")


def _likely_wait(instance: LiveInstance, name: str, process: Process) -> str:
    """A daemon does one thing at a time, and so is deaf while it waits for a peer."""
    every = (other for each in (instance, *instance.siblings) for other in each.own_processes())
    frozen = [other.name for other in every if other.stopped and other.name in _WAITED_FOR]
    if frozen:
        return f"{_WAITED_FOR[frozen[0]]} {STOPPED}"
    connecting = unanswered_connections(process.pid) if name == "NEGOTIATOR" else []
    return f"it gets no connection to {connecting[0]}" if connecting else ""


@once
def master_status(instance: LiveInstance) -> Dict[str, str]:
    """What the master says of its daemons."""
    if instance.second_daemon:
        return master_status(instance.whole)
    if instance.master is None:
        raise CannotTell("the master is not running")
    refuse_stopped(instance, "MASTER", instance.master)
    address = in_address_file(instance, "MASTER")
    if address and _has_long_master_log(instance):
        # condor_who would read all that the master has logged since its start, and needs only the address.
        folder = instance.tools.scratch_folder(".master_address", f"{address}\n")
        try:
            return _ask_master(instance, "-logdir", folder)
        except CannotTell as error:
            # A newer one may be let in only with the session that it finds by way of the log.
            if isinstance(error, NotAnswering):
                raise
    return _ask_master(instance)


def _has_long_master_log(instance: LiveInstance) -> bool:
    try:
        return os.stat(os.path.join(instance.config().value("LOG"), "MasterLog")).st_size > TAIL_BYTES
    except OSError:
        return False


def _ask_master(instance: LiveInstance, *arguments: str) -> Dict[str, str]:
    knobs = {"MASTER_ADDRESS_FILE": _address_file(instance, "MASTER")}
    try:
        output = instance.ask_briefly("condor_who", "-quick", *arguments, knobs=knobs, seconds=MASTER_SECONDS)
    except TimedOut as error:
        raise NotAnswering(f"the master did not answer: {error}") from None
    said = {name: value.strip('"') for ad in parse_long(output.stdout) for name, value in ad.items()}
    if "NumDaemons" not in said:
        raise CannotTell(f"condor_who could not ask the master: {output.complaint()}")
    return said


@once
def daemons(instance: LiveInstance) -> Dict[str, Daemon]:
    """Each daemon in the files' DAEMON_LIST, and any other that the master runs."""
    if instance.second_daemon:
        every = daemons(instance.whole)
        return {name: every[instance.listed_name(name)]._replace(name=name) for name in instance.daemon_list()}
    try:
        said = master_status(instance)
    except CannotTell:
        said = {}
    by_pid = {str(process.pid): process for process in instance.processes}
    if any(key.endswith("_PID") and pid not in by_pid and pid != "0" for key, pid in said.items()):
        by_pid = {str(process.pid): process for process in process_table()}
    names = [*instance.daemon_list(), *(key[:-4] for key in said if key.endswith("_PID"))]
    if not said and _runs_shared_port(instance):
        names.append("SHARED_PORT")
    found = {}
    for name in dict.fromkeys(names):
        process = by_pid.get(said.get(f"{name}_PID", "")) if said else _process_by_program(instance, name)
        # The master of 9.0 gives no addresses.
        if "MASTER_Addr" in said:
            address = said.get(f"{name}_Addr", "")
        else:
            address = _published_address(instance, name, process) if process else ""
        found[name] = Daemon(name, process, address, said.get(name, ""))
    return {name: _with_shared_port(daemon, found["MASTER"].address) for name, daemon in found.items()}


def _runs_shared_port(instance: LiveInstance) -> bool:
    """A master adds that daemon to its list by itself, and cannot be asked once it fails."""
    own = parse_endpoint(in_address_file(instance, "MASTER") if instance.master else "")
    return bool(
        own.port and own.socket_name and instance.config().flag("AUTO_INCLUDE_SHARED_PORT_IN_DAEMON_LIST", True)
    )


def _with_shared_port(daemon: Daemon, masters_address: str) -> Daemon:
    """A daemon under a lock starts before the shared port daemon, and its master remembers port 0 for it for good."""
    own, masters = parse_endpoint(daemon.address), parse_endpoint(masters_address)
    if own.port or not own.socket_name or not masters.socket_name:
        return daemon
    return daemon._replace(address=masters_address.replace(f"sock={masters.socket_name}", f"sock={own.socket_name}"))


@once
def loaded_config(instance: LiveInstance, name: str) -> Config:
    """What the running daemon has loaded, apart from defaults."""
    if instance.second_daemon:
        return loaded_config(instance.whole, instance.listed_name(name)).called(name)
    files = instance.config(name)
    daemon = daemons(instance).get(name)
    load = (name, daemon.address if daemon else "", _address_written(instance, name))
    if load in instance.told_settings:
        return files.with_knobs(instance.told_settings[load])
    has_many = len(files.set_by_site()) >= MANY_SETTINGS
    if has_many:
        prove_answering(instance, name)
        if load not in _KNOWN_LOADS and _files_are_as_loaded(instance, name):
            _KNOWN_LOADS[load] = files.with_knobs(files.set_by_site())
        if load in _KNOWN_LOADS:
            return _KNOWN_LOADS[load]
    seconds = _MANY_SETTINGS_SECONDS if has_many else SILENCE_SECONDS
    try:
        told = _ask_for_settings(instance, name, _all_settings(files), seconds).set_by_site()
    except NotAnswering:
        if not has_many and not _answers_at_once(instance, name):
            raise
        why = "has too many settings to tell them in" if has_many else "did not tell its settings within"
        raise CannotTell(f"the {name.lower()} answers, but {why} {seconds:.0f} s") from None
    instance.told_settings[load] = told
    return files.with_knobs(told)


@once
def prove_answering(instance: LiveInstance, name: str) -> None:
    """Raises NotAnswering only for a daemon's own silence, never for a question that is too long."""
    if len(instance.config(name).set_by_site()) >= MANY_SETTINGS:
        _ask_for_settings(instance, name, _ONE_SETTING)
    else:
        loaded_config(instance, name)


def _answers_at_once(instance: LiveInstance, name: str) -> bool:
    try:
        _ask_for_settings(instance, name, _ONE_SETTING, _SECOND_TRY_SECONDS)
    except CannotTell:
        return False
    return True


def _all_settings(files: Config) -> List[str]:
    """An older tool takes `-summary` to mean the files, whatever address it is given."""
    version = files.version
    summary_asks_the_daemon = version >= (10, 7, 0) or (10, 0, 7) <= version < (10, 1, 0)
    return ["-summary" if summary_asks_the_daemon else "-dump"]


def _ask_for_settings(
    instance: LiveInstance, name: str, question: List[str], seconds: float = SILENCE_SECONDS
) -> Config:
    daemon = daemons(instance).get(name)
    if daemon is None or daemon.process is None:
        raise CannotTell(f"the {name.lower()} is not running")
    refuse_stopped(instance, name, daemon.process)
    if not daemon.address:
        raise CannotTell(f"the {name.lower()} has published no address")
    if name == "MASTER":
        _refuse_silent_master(instance)
    likely_wait = _likely_wait(instance, name, daemon.process)
    seconds = min(seconds, _SECOND_TRY_SECONDS) if likely_wait else seconds
    allowed = instance.deadline.left(seconds)
    try:
        output = instance.ask_briefly(
            "condor_config_val", "-address", daemon.address, "-verbose", *question, seconds=seconds
        )
    except TimedOut as error:
        if likely_wait:
            raise NotWaitedFor(f"the {name.lower()} is silent, and was not waited for, since {likely_wait}") from None
        if allowed < _SECOND_TRY_SECONDS:
            raise CannotTell(f"no time was left to ask the {name.lower()}") from None
        raise NotAnswering(f"the {name.lower()} did not answer: {error}") from None
    knobs = [knob for knob in parse_summary(output.stdout) if not knob.name.upper().startswith("ANCESTOR_")]
    if output.status or not knobs:
        raise CannotTell(f"the {name.lower()} would not tell its settings: {output.complaint()}")
    return Config(knobs, name)


def last_load(instance: LiveInstance, name: str) -> float:
    """No later than when the running daemon last read the files.

    It writes its address file each time, and behind CCB also when it connects again. The master passes a reconfig on.
    """
    process, config = daemons(instance)[name].process, instance.config()
    if process is None:
        raise CannotTell(f"the {name.lower()} is not running")
    is_behind_ccb = any(knob.value.strip() for knob in config.matching(r"(?:\w+\.)?CCB_ADDRESS"))
    return process.started if is_behind_ccb else max(process.started, _address_written(instance, name))


def _address_written(instance: LiveInstance, name: str) -> float:
    path = _address_file(instance, name) or _address_file(instance, "MASTER")
    return os.stat(path).st_mtime if os.path.exists(path) else 0.0


def _files_are_as_loaded(instance: LiveInstance, name: str) -> bool:
    """Nothing that the daemon reads has changed since, and it takes no settings from a command or at run time."""
    config = instance.config(name)
    if any(config.flag(knob, False) is not False for knob in ("ENABLE_RUNTIME_CONFIG", "ENABLE_PERSISTENT_CONFIG")):
        return False
    folders = config_folders(config)
    reader = ["-subsystem", config.subsystem, *(["-local-name", config.local_name] if config.local_name else [])]
    listed = parse_sources(instance.tools.run("condor_config_val", *reader, "-config").stdout)
    # A file that is gone shows in its folder.
    missing = {path for path in config.items("LOCAL_CONFIG_FILE") if os.path.isabs(path) and not os.path.exists(path)}
    sources = set(listed) - missing
    folders += map(os.path.dirname, missing)
    try:
        changed = [status_of(path).st_ctime for path in [*sources, *folders] for status_of in (os.stat, os.lstat)]
        return bool(sources) and max(changed) < last_load(instance, name)
    except OSError:
        return False


def _refuse_silent_master(instance: LiveInstance) -> None:
    """A second wait for a master that was silent once would use up the host's time."""
    try:
        master_status(instance)
    except CannotTell as error:
        if isinstance(error, NotAnswering):
            raise


def pending_edits(instance: LiveInstance, name: str) -> List[str]:
    """The names whose raw value in the files is not the one that the daemon runs with."""
    files, loaded = instance.config(name), loaded_config(instance, name)
    edited = {knob.name for knob in loaded if not _agrees(files.exact(knob.name), knob.raw, loaded.knob(knob.name))}
    edited |= {knob.name for knob in files.set_by_site() if knob.file and loaded.knob(knob.name) is None}
    return sorted(edited)


def _agrees(in_files: Optional[Knob], raw: str, effective: Optional[Knob]) -> bool:
    # The dump shows a prefixed value under the plain name as well.
    loaded = [raw, effective.raw] if effective else [raw]
    return in_files is not None and words(in_files.raw) in [words(text) for text in loaded]


@once
def running_config(instance: LiveInstance, name: str) -> Config:
    """All the settings that a daemon works with now: its own where it tells them, else the files'."""
    files = instance.config(name)
    try:
        if (name == "MASTER" and not _master_may_differ(instance)) or not pending_edits(instance, name):
            return files
        loaded = loaded_config(instance, name)
    except CannotTell:
        return files
    return files.with_knobs([*(knob for knob in files if knob.origin.startswith("<")), *loaded])


def working_daemons(instance: LiveInstance) -> List[str]:
    """The daemons whose settings matter to checks. The shared port daemon only passes connections on."""
    return [name for name in daemons(instance) if name != "SHARED_PORT"]


def running_configs(instance: LiveInstance) -> List[Config]:
    """`running_config` of every working daemon, asked side by side."""
    asked = [Background(running_config, instance, name) for name in working_daemons(instance)]
    return [work.result(instance.deadline, "HTCondor's tools") for work in asked]


def _master_may_differ(instance: LiveInstance) -> bool:
    """A reconfig reaches the master first, so it is asked only if another daemon gives cause, or none can say."""
    for name in working_daemons(instance):
        try:
            if name != "MASTER":
                return bool(pending_edits(instance, name)) or any(
                    knob.name.upper().startswith("ENABLE_RUNTIME_CONFIG") for knob in instance.config().set_by_site()
                )
        except CannotTell:
            continue
    return True


def _process_by_program(instance: LiveInstance, name: str) -> Optional[Process]:
    master = instance.master
    if master is None or name == "MASTER":
        return master
    program = os.path.basename(instance.config().value(name))[:15]
    children = (child for child in instance.children_of(master) if child.name == program)
    local_name = _own_files(instance, name).local_name.upper()
    return next((child for child in children if _local_name_in(child.command_line()) == local_name), None)


def _local_name_in(command_line: str) -> str:
    return "".join(re.findall(r" -local-name (\S+)", command_line)[-1:]).upper()


def _own_files(instance: LiveInstance, name: str) -> Config:
    """The settings that name a daemon's log and address file. Without a local name, the master's will do."""
    has_local_name = local_name_of(instance.config(), instance.listed_name(name))
    return instance.config(name if has_local_name else "MASTER")


def in_address_file(instance: LiveInstance, name: str) -> str:
    path = _address_file(instance, name)
    try:
        with open(os.open(path, os.O_RDONLY | os.O_NONBLOCK), encoding="utf-8", errors="replace") as file:
            line = file.readline(4096).strip()
    except OSError:
        return ""
    return line if re.fullmatch(r"<\S+>", line) else ""


def _published_address(instance: LiveInstance, name: str, process: Process) -> str:
    """A daemon with no address file, such as the negotiator, logs its address as it starts."""
    if _address_file(instance, name):
        return in_address_file(instance, name)
    try:
        log = instance.read_log(_own_files(instance, name).value(f"{name}_LOG"), _LOG_BYTES).text
    except (CannotTell, OSError):
        return ""
    logged = re.search(r"DaemonCore: command socket at (<\S+>)", since_banner(log, process.pid) or "")
    return logged.group(1) if logged else ""


def _address_file(instance: LiveInstance, name: str) -> str:
    """Daemons work in their LOG, which finds them when the files have since named another."""
    config = _own_files(instance, name)
    path = config.value(f"{config.subsystem if config.local_name else name}_ADDRESS_FILE")
    working_directory = instance.master.link("cwd") if instance.master else ""
    if working_directory and path.startswith(instance.config().value("LOG")) and not os.path.exists(path):
        return os.path.join(working_directory, os.path.basename(path))
    return path
