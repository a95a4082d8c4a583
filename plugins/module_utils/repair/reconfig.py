"""Having the running daemons load the drop-in, and nothing else that nobody asked for."""

import os
import re
import signal
import time
from typing import Collection, Dict, Iterable, List, Optional, Sequence

from ..condor.characters import words
from ..condor.config import DEFAULT_ORIGIN, Config, Knob, parse_dump
from ..condor.daemons import NAMES_AT_ONCE, daemons, loaded_config, pending_edits, working_daemons
from ..condor.instance import LiveInstance
from ..model.harms import warning_of
from ..model.snapshot import Json
from ..model.steps import Invalid
from ..model.wording import listing
from ..probes.node.reconfig_harms import reconfig_harms
from ..state.dropin import Setting, holds
from ..system.errors import CannotTell, Refused
from .change import Operation, Repair
from .validation import check_known_types, overridden_by

RELOAD_SECONDS = 30.0
_BEYOND_FILES = ("<runtime", "<environment")
# What a daemon loads at a reconfig, but acts on only when it starts. From HTCondor's manual and source.
# A restart of the master is one of every daemon.
_READ_AT_START = {
    "MASTER": "NETWORK_INTERFACE NETWORK_HOSTNAME ENABLE_IPV[46] PREFER_IPV4 PREFER_OUTBOUND_IPV4 ADVERTISE_IPV4_FIRST "
    "IGNORE_(?:TARGET|DNS)_PROTOCOL_PREFERENCE BIND_ALL_INTERFACES USE_SHARED_PORT SHARED_PORT_PORT "
    "SHARED_PORT_MAX_FILE_DESCRIPTORS MAX_FILE_DESCRIPTORS WANT_UDP_COMMAND_SOCKET SOCKET_LISTEN_BACKLOG "
    "PIPE_BUFFER_MAX PROCD_ADDRESS USE_PROCD CONDOR_IDS LOCK DISCARD_SESSION_KEYRING_ON_STARTUP "
    "ENABLE_RUNTIME_CONFIG ENABLE_PERSISTENT_CONFIG PERSISTENT_CONFIG_DIR CGROUP_ALL_DAEMONS",
    "STARTD": r"NUM_CPUS MAX_NUM_CPUS COUNT_HYPERTHREAD_CPUS MEMORY RESERVED_MEMORY DISK NUM_SLOTS NUM_SLOTS_TYPE_\d+ "
    r"MAX_SLOT_TYPES SLOT_TYPE_\d+(?:_PARTITIONABLE|_BACKFILL)? SLOTS_CONNECTED_TO_(?:CONSOLE|KEYBOARD) "
    r"MACHINE_RESOURCE_\w+ STARTD_DETECT_GPUS (?:SLOT\d+_)?EXECUTE STARTD_ENFORCE_DISK_LIMITS",
    "SCHEDD": r"SPOOL JOB_QUEUE_LOG SCHEDD_NAME SCHEDD_CRON_JOBLIST SCHEDD_ROUND_ATTR_\w+",
    "COLLECTOR": "COLLECTOR_PORT COLLECTOR_(?:TCP_)?SOCKET_BUFSIZE",
    "JOB_ROUTER": r"JOB_ROUTER_SCHEDD\d_(?:SPOOL|JOB_QUEUE_LOG)",
}
_OF_ANY_DAEMON = "{0}_ARGS {0}_ENVIRONMENT {0}_MAX_FILE_DESCRIPTORS"


def listening(instance: LiveInstance) -> List[str]:
    """The running daemons that can be asked for their settings."""
    found = daemons(instance)
    return [name for name in working_daemons(instance) if found[name].process and found[name].address]


def refuse_side_effects(repair: Repair, own_names: Collection[str]) -> None:
    """A reconfig loads every pending edit. `own_names` are those that a run which was cut short has left pending."""
    instance, ours = repair.instance, {_plain(name) for name in own_names}
    running = listening(instance)
    if "MASTER" not in running:
        raise Refused("the master cannot be asked what it has loaded, so a reconfig could bring in anything")
    pending: Dict[str, None] = {}
    fatal = ""
    for daemon in running:
        config = instance.config(daemon)
        names = [name for name in pending_edits(instance, daemon) if _plain(name) not in ours]
        names = _not_loaded(instance, daemon, names[:NAMES_AT_ONCE]) + names[NAMES_AT_ONCE:]
        try:
            check_known_types(instance, daemon, names)
        except Invalid as error:
            if repair.options.accept_pending:
                raise
            fatal = fatal or str(error)
        for name, knob in zip(names, map(config.knob, names)):
            pending[f"{name} ({knob.where if knob and knob.file else 'removed'})"] = None
    if pending and not repair.options.accept_pending:
        edits = f"the files hold edits that the daemons have not loaded: {listing(pending, 12)}"
        # The advice at the end must not be given where following it would do harm.
        if fatal:
            raise Refused(f"{edits}. Correct them before any reconfig: {fatal}")
        refuse_disruption(repair, instance)
        raise Refused(
            f"{edits}. A reconfig would load them, and no rollback could undo that. Run condor_reconfig yourself, or "
            "set medic_accept_pending=true"
        )


def refuse_disruption(repair: Repair, candidate: LiveInstance) -> None:
    """Refuse where a reconfig would stop or restart a daemon. `candidate` has the files as they will be."""
    if repair.instance.master is None:
        return
    harms = reconfig_harms(repair.instance, candidate, repair.assumed_fixed)
    if harms:
        raise Refused(f"a reconfig {warning_of(harms[0])}".rstrip("."))


def refuse_runtime_overrides(instance: LiveInstance, settings: Sequence[Setting]) -> None:
    """`condor_config_val -rset` leaves no trace in the files, and outlives a reconfig."""
    for setting in settings:
        if setting.reader in listening(instance):
            knob = loaded_config(instance, setting.reader).knob(setting.name)
            if knob and knob.origin.lower().startswith(_BEYOND_FILES) and not holds(setting, knob):
                raise overridden_by(setting, knob)


def what_lags(instance: LiveInstance, names: Collection[str]) -> str:
    """The first daemon that does not run with the files' values of these settings, in a sentence."""
    for daemon in listening(instance):
        lagging = _not_loaded(instance, daemon, names)
        if lagging:
            return f"the {daemon.lower()} has not loaded {listing(lagging)}"
    return ""


def reconfigure(repair: Repair, names: Collection[str]) -> str:
    """Signal the master once, and wait until every daemon shows the values. Gives what went wrong."""
    instance = repair.instance
    if instance.master is None:
        return "the master is not running"
    try:
        refuse_disruption(repair, instance)
    except Refused as refusal:
        return f"the daemons were not told: {refusal}"
    before = {daemon.name: daemon.process.pid for daemon in daemons(instance).values() if daemon.process}
    repair.reconfigured_at = time.time()
    # This is all that condor_reconfig brings about, and it needs no ADMINISTRATOR right.
    os.kill(instance.master.pid, signal.SIGHUP)

    def ended() -> str:
        alive = {process.pid for process in repair.instance.processes}
        gone = [name.lower() for name, pid in before.items() if pid not in alive]
        return f"the {listing(gone)} did not survive the reconfig" if gone else ""

    time.sleep(0.1)
    problem = repair.wait_until(lambda now: "" if ended() else what_lags(now.instance, names), RELOAD_SECONDS)
    return ended() or problem


class Reload(Operation):
    """A reconfig that changes no setting, for what daemons look at only then. There is nothing to undo."""

    description = "reconfigure the daemons"

    def __init__(self, repair: Repair, own_names: Collection[str] = ()) -> None:
        refuse_side_effects(repair, own_names)
        refuse_disruption(repair, repair.instance)
        self._repair, self._names = repair, own_names

    def record(self) -> Json:
        return {"kind": "reload"}

    def perform(self) -> None:
        problem = reconfigure(self._repair, self._names)
        if problem:
            raise CannotTell(problem)


def _plain(name: str) -> str:
    return name.rpartition(".")[2].upper()


def _not_loaded(instance: LiveInstance, daemon: str, names: Collection[str]) -> List[str]:
    """Asked by name, since a daemon's summary leaves out whatever equals a default."""
    if not names:
        return []
    address, files = daemons(instance)[daemon].address, instance.config(daemon)
    # The tool fails if any name is undefined, and a brief question would then be asked twice.
    ask = instance.ask_briefly if all(map(files.knob, names)) else instance.ask
    # A daemon that has not answered and one that has none of the names would otherwise look alike.
    output = ask("condor_config_val", "-address", address, "-verbose", "CONDOR_VERSION", *names)
    loaded = Config(parse_dump(output.stdout))
    if not loaded.value("CONDOR_VERSION"):
        raise CannotTell(f"the {daemon.lower()} would not tell its settings: {output.complaint()}")
    prefixed = files.with_knobs(loaded)
    return [name for name in names if not _same(files.knob(name), loaded.exact(name) or prefixed.knob(name))]


def _same(in_files: Optional[Knob], loaded: Optional[Knob]) -> bool:
    if loaded and loaded.origin.lower().startswith(_BEYOND_FILES):
        return True
    if all(knob is None or knob.origin == DEFAULT_ORIGIN for knob in (in_files, loaded)):
        return True
    # A named query repeats the name before the raw value.
    wanted, running = in_files.raw if in_files else "", loaded.raw.partition("=")[2] if loaded else ""
    return words(wanted.lower()) == words(running.lower())


def restarts_needed_for(current: LiveInstance, candidate: LiveInstance) -> Dict[str, List[str]]:
    """For each running daemon, what it reads only at its start and the candidate changes, even through a macro."""
    found = {}
    for daemon in _start_times(current):
        before, after = current.config(daemon), candidate.config(daemon)
        names = {knob.name for config in (before, after) for knob in config.set_by_site()}
        found[daemon] = [name for name in _read_at_start(after, names) if before.value(name) != after.value(name)]
    return {daemon: names for daemon, names in found.items() if names}


def restarts_needed_since(instance: LiveInstance, names: Iterable[str], moment: float) -> Dict[str, List[str]]:
    """Likewise for settings that were made at `moment`, and the daemons that have not started since."""
    found = {
        daemon: _read_at_start(instance.config(daemon), names)
        for daemon, started in _start_times(instance).items()
        if started < moment
    }
    return {daemon: own for daemon, own in found.items() if own}


def _start_times(instance: LiveInstance) -> Dict[str, float]:
    processes = {name: daemons(instance)[name].process for name in working_daemons(instance)}
    return {name: process.started for name, process in processes.items() if process}


def _read_at_start(config: Config, names: Iterable[str]) -> List[str]:
    daemon, prefixes = config.subsystem, "|".join(map(re.escape, config.prefixes))
    patterns = f"{_READ_AT_START.get(daemon, '')} {_OF_ANY_DAEMON.format(re.escape(daemon))}".split()
    known = re.compile(rf"(?:(?:{prefixes})\.)?({'|'.join(patterns)})")
    return sorted({found.group(1) for found in (known.fullmatch(name.upper()) for name in names) if found})
