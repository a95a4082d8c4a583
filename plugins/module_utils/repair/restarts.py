"""The settings that a running daemon loads at a reconfig, but acts on only when it starts."""

import re
from typing import Dict, Iterable, List

from ..condor.daemons import daemons, working_daemons
from ..condor.instance import LiveInstance

# From HTCondor's manual and source. A restart of the master is one of every daemon.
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


def changed_by(current: LiveInstance, candidate: LiveInstance) -> Dict[str, List[str]]:
    """For each running daemon, such settings whose value the candidate changes, directly or through a macro."""
    found = {}
    for daemon in _running(current):
        before, after = current.config(daemon), candidate.config(daemon)
        names = {knob.name for config in (before, after) for knob in config.set_by_site()}
        found[daemon] = [name for name in _among(daemon, names) if before.value(name) != after.value(name)]
    return {daemon: names for daemon, names in found.items() if names}


def set_at(instance: LiveInstance, names: Iterable[str], moment: float) -> Dict[str, List[str]]:
    """Likewise for settings that were made at `moment`, and the daemons that have not started since."""
    found = {daemon: _among(daemon, names) for daemon, started in _running(instance).items() if started < moment}
    return {daemon: own for daemon, own in found.items() if own}


def _running(instance: LiveInstance) -> Dict[str, float]:
    processes = {name: daemons(instance)[name].process for name in working_daemons(instance)}
    return {name: process.started for name, process in processes.items() if process}


def _among(daemon: str, names: Iterable[str]) -> List[str]:
    patterns = f"{_READ_AT_START.get(daemon, '')} {_OF_ANY_DAEMON.format(re.escape(daemon))}".split()
    read_at_start = re.compile(rf"(?:{re.escape(daemon)}\.)?({'|'.join(patterns)})")
    return sorted({found.group(1) for found in (read_at_start.fullmatch(name.upper()) for name in names) if found})
