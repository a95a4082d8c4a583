"""The sections on a node's daemons, their logs and the agents."""

from typing import Dict, List, Optional

from ...condor.classads import Ad
from ..typed import POOL, NotRequired, Section, TypedDict, section

# The states of a master's switch. A plain condor_off switches it off, and only a plain condor_on on again.
ON, OFF, ENDING, UNKNOWN = "on", "off", "ending", "unknown"
# The kinds of harm that lie in wait for anyone's reconfig, and that no other check reports.
NEW_PROGRAM, SWITCHED_OFF = "new_program", "switched_off"
# The others come from a setting or a path, or pass by themselves.
SETTING, PATH, STOPPING = "setting", "path", "stopping"


@section("agents", per=POOL)
class Agents(Section):
    # The machines that run a collector, negotiator or schedd.
    servers: List[str]
    # The newest ad of each startd and schedd, with what its agent has published.
    ads: List[Ad]


class Exit(TypedDict):
    """One end of a daemon, as MasterLog tells it."""

    time: Optional[float]
    # Seconds since its start, if that is in the log too.
    lived: Optional[float]
    clean: bool
    line: str


class LastRun(TypedDict):
    """Only for a daemon that is not running or has crashed."""

    # The line in which its log says why it ended, and the one in which it decided so itself.
    last_words: NotRequired[str]
    own_decision: NotRequired[str]
    ended: NotRequired[Optional[float]]
    has_run: NotRequired[bool]
    # A daemon removes that file only when it ends in order.
    left_address_file: NotRequired[bool]


class DaemonStatus(LastRun):
    name: str
    # Both are None where it is not running.
    pid: Optional[int]
    started: Optional[float]
    address: str
    # As the master tells it: Alive, Hold, Startup and so on.
    state: str
    stopping: NotRequired[bool]
    # How it failed to answer, if it did.
    not_answering: str
    # What it was waiting for meanwhile, as a sentence.
    held_up: NotRequired[str]
    # It was silent for a moment, and was not waited for, since it has a peer to wait for.
    is_waiting: NotRequired[bool]
    # It could not be asked, as while it has published no address, so whether it answers is not known.
    is_unproven: NotRequired[bool]
    # Whether it is under high availability, so that a peer may run it instead.
    standby: bool
    # For a schedd, the address in its address file.
    published: NotRequired[str]
    exits: List[Exit]


def is_answering(daemon: DaemonStatus) -> bool:
    return bool(daemon["pid"]) and not daemon["not_answering"] and not daemon.get("is_waiting")


class SystemdUnit(TypedDict):
    """Empty while the master runs, and where systemd does not run the instance."""

    name: NotRequired[str]
    LoadState: NotRequired[str]
    ActiveState: NotRequired[str]
    SubState: NotRequired[str]
    UnitFileState: NotRequired[str]


class MasterSwitch(TypedDict):
    state: str
    # The line of MasterLog that shows it, if one does.
    line: str
    time: Optional[float]


class ReconfigHarm(TypedDict):
    kind: str
    # `effect` completes "a reconfig would", `reason` follows "because", and `cure` is a sentence.
    effect: str
    reason: str
    cure: str
    certain: bool


@section("daemons")
class Daemons(Section):
    # The master comes first.
    daemons: List[DaemonStatus]
    unit: SystemdUnit
    # Where the master is not running: when the host booted.
    booted: NotRequired[float]
    # Where it is running: its switch, and either what a reconfig would harm or why that is not known.
    switch: NotRequired[MasterSwitch]
    reconfig_harms: NotRequired[List[ReconfigHarm]]
    reconfig_unknown: NotRequired[str]
    # The pids of each kind of process, outside DAEMON_LIST, that a signal has stopped: PROCD, STARTER and so on.
    frozen_helpers: NotRequired[Dict[str, List[int]]]


class UnreachedPeer(TypedDict):
    # Which daemon last failed to connect to this address, and when.
    daemon: str
    host: str
    port: int
    failed_at: float
    # Why the audit could not connect either.
    reason: str


@section("peers")
class Peers(Section):
    unreached: List[UnreachedPeer]


class EventDetails(TypedDict):
    """What only some events have."""

    # Whose log it is. Saved logs do not have it.
    daemon: NotRequired[str]
    # The rest is what the line says, by kind of event. slow_dns:
    name: NotRequired[str]
    # chown_refused:
    path: NotRequired[str]
    uid: NotRequired[str]
    # collector_avoided and update_skipped:
    address: NotRequired[str]
    # slow_dns and collector_avoided:
    seconds: NotRequired[str]


class LogEvent(EventDetails):
    kind: str
    # None where the stamp is not understood.
    time: Optional[float]
    line: str
    log: str


@section("log_events")
class LogEvents(Section):
    events: List[LogEvent]
