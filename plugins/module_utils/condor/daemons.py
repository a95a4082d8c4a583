"""Asking an instance's running daemons how they are and what they have loaded."""

import os
import re
from typing import Dict, List, NamedTuple, Optional

from ..commands import TimedOut
from ..deadlines import Background, once
from ..errors import CannotTell
from .classads import parse_long
from .config import Config, Knob, parse_summary
from .installation import Installation
from .processes import Process, process_table
from .tools import SILENCE_SECONDS

MASTER_SECONDS = 10.0


class Daemon(NamedTuple):
    name: str
    process: Optional[Process]
    address: str
    state: str  # The master's word: Alive, Hold, Dead, WaitForStartup and so on. Empty if it gave none.


class NotAnswering(CannotTell):
    pass


@once
def masters_account(installation: Installation) -> Dict[str, str]:
    """What the master says of its daemons."""
    if installation.master is None:
        raise CannotTell("the master is not running")
    if installation.master.stopped:
        raise NotAnswering("the master is stopped by a signal")
    knobs = {"MASTER_ADDRESS_FILE": _address_file(installation, "MASTER")}
    try:
        output = installation.ask_briefly("condor_who", "-quick", knobs=knobs, seconds=MASTER_SECONDS)
    except TimedOut as error:
        raise NotAnswering(f"the master did not answer: {error}") from None
    said = {name: value.strip('"') for ad in parse_long(output.stdout) for name, value in ad.items()}
    if "NumDaemons" not in said:
        raise CannotTell(f"condor_who could not ask the master: {output.complaint()}")
    return said


@once
def daemons(installation: Installation) -> Dict[str, Daemon]:
    """Each daemon in the files' DAEMON_LIST, and any other that the master runs."""
    try:
        said = masters_account(installation)
    except CannotTell:
        said = {}
    by_pid = {str(process.pid): process for process in installation.processes}
    if any(key.endswith("_PID") and pid not in by_pid and pid != "0" for key, pid in said.items()):
        by_pid = {str(process.pid): process for process in process_table()}
    names = [*installation.daemon_list(), *(key[:-4] for key in said if key.endswith("_PID"))]
    found = {}
    for name in dict.fromkeys(names):
        if said:
            process, address = by_pid.get(said.get(f"{name}_PID", "")), said.get(f"{name}_Addr", "")
        else:
            process = _process_by_program(installation, name)
            address = _first_line(_address_file(installation, name)) if process else ""
        found[name] = Daemon(name, process, address, said.get(name, ""))
    return found


@once
def loaded_config(installation: Installation, name: str) -> Config:
    """What the running daemon has loaded, apart from defaults. Asking also proves that it answers."""
    daemon = daemons(installation).get(name)
    if daemon is None or daemon.process is None:
        raise CannotTell(f"the {name.lower()} is not running")
    if daemon.process.stopped:
        raise NotAnswering(f"the {name.lower()} is stopped by a signal")
    if not daemon.address:
        raise CannotTell(f"the {name.lower()} has published no address")
    if name == "MASTER":
        _refuse_silent_master(installation)
    try:
        output = installation.ask_briefly(
            "condor_config_val", "-address", daemon.address, "-summary", "-verbose", seconds=SILENCE_SECONDS
        )
    except TimedOut as error:
        raise NotAnswering(f"the {name.lower()} did not answer: {error}") from None
    knobs = [knob for knob in parse_summary(output.stdout) if not knob.name.upper().startswith("ANCESTOR_")]
    if output.status or not knobs:
        raise CannotTell(f"the {name.lower()} would not tell its settings: {output.complaint()}")
    return Config(knobs, name)


def _refuse_silent_master(installation: Installation) -> None:
    """A second wait for a master that was silent once would use up the host's time."""
    try:
        masters_account(installation)
    except CannotTell as error:
        if isinstance(error, NotAnswering):
            raise


def pending_edits(installation: Installation, name: str) -> List[str]:
    """The names whose raw value in the files is not the one that the daemon runs with."""
    files, loaded = installation.config(name), loaded_config(installation, name)
    edited = {knob.name for knob in loaded if not _agrees(files.exact(knob.name), knob.raw, loaded.knob(knob.name))}
    edited |= {knob.name for knob in files.set_by_site() if knob.file and loaded.knob(knob.name) is None}
    return sorted(edited)


def _agrees(in_files: Optional[Knob], raw: str, effective: Optional[Knob]) -> bool:
    # The dump shows a prefixed value under the plain name as well.
    loaded = [raw, effective.raw] if effective else [raw]
    return in_files is not None and in_files.raw.split() in [each.split() for each in loaded]


@once
def running_config(installation: Installation, name: str) -> Config:
    """All the settings that a daemon works with now: its own where it tells them, else the files'."""
    files = installation.config(name)
    try:
        if (name == "MASTER" and not _master_may_differ(installation)) or not pending_edits(installation, name):
            return files
        loaded = loaded_config(installation, name)
    except CannotTell:
        return files
    return Config([*(knob for knob in files if knob.origin.startswith("<")), *loaded], name)


def working_daemons(installation: Installation) -> List[str]:
    """The daemons whose settings matter to checks. The shared port daemon only passes connections on."""
    return [name for name in daemons(installation) if name != "SHARED_PORT"]


def running_configs(installation: Installation) -> List[Config]:
    """`running_config` of every working daemon, asked side by side."""
    asked = [Background(running_config, installation, name) for name in working_daemons(installation)]
    return [each.result(installation.deadline, "a daemon") for each in asked]


def _master_may_differ(installation: Installation) -> bool:
    """A reconfig reaches the master first, so it is asked only if another daemon gives cause, or none can say."""
    for name in working_daemons(installation):
        try:
            if name != "MASTER":
                return bool(pending_edits(installation, name)) or any(
                    knob.name.upper().startswith("ENABLE_RUNTIME_CONFIG")
                    for knob in installation.config().set_by_site()
                )
        except CannotTell:
            continue
    return True


def _process_by_program(installation: Installation, name: str) -> Optional[Process]:
    master = installation.master
    if master is None or name == "MASTER":
        return master
    program = os.path.basename(installation.config().value(name))[:15]
    return next((each for each in installation.processes if each.parent == master.pid and each.name == program), None)


def _address_file(installation: Installation, name: str) -> str:
    """Daemons work in their LOG, which finds them when the files have since named another."""
    path = installation.config().value(f"{name}_ADDRESS_FILE")
    working_directory = installation.master.link("cwd") if installation.master else ""
    if working_directory and path.startswith(installation.config().value("LOG")) and not os.path.exists(path):
        return os.path.join(working_directory, os.path.basename(path))
    return path


def _first_line(path: str) -> str:
    try:
        with open(os.open(path, os.O_RDONLY | os.O_NONBLOCK), encoding="utf-8", errors="replace") as file:
            line = file.readline(4096).strip()
    except OSError:
        return ""
    return line if re.fullmatch(r"<\S+>", line) else ""
