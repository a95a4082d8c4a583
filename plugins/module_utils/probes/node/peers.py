"""The `peers` section: addresses that this host's daemons have lately failed to connect to, and still cannot."""

import contextlib
import re
import socket
import time
from typing import Dict, Iterator, Tuple

from ...condor.addresses import is_loopback
from ...condor.instance import LiveInstance
from ...model.sections.node import Peers, UnreachedPeer
from ...system.connections import unanswered_by
from ...system.deadlines import Background, Deadline
from ...system.errors import CannotTell
from ..declaring import probe
from ..log_patterns import LogPattern, find_events
from .log_events import daemon_log, log_config, log_path

MAX_PEERS = 16
CONNECT_SECONDS = 3.0
_RECENT_SECONDS = 900
# The kernel gives a connection up after about two minutes, and only then is it logged.
_CONNECTING_SECONDS = 300
_MOST_STARTING = 200
_CALLERS = {"condor_schedd": "SCHEDD", "condor_negotiat": "NEGOTIATOR"}
_OF_JOBS = {"condor_shadow": "SHADOW", "condor_starter": "STARTER"}
_JOB_LOG_BYTES = 32 * 1024
_FAILURE = LogPattern(
    "failure", re.compile(r"attempt to connect to (?:\S+ )?<\[?(?P<host>[\da-f.:]+)\]?:(?P<port>\d+)\S*> failed")
)

Address = Tuple[str, int]


@probe(subset="collectors")
def collect(instance: LiveInstance) -> Peers:
    """No other address is tried, so a healthy host opens no connection."""
    failures = sorted([*_logged(instance), *_under_way(instance)], key=lambda peer: peer["failed_at"])
    latest: Dict[Address, UnreachedPeer] = {(peer["host"], peer["port"]): peer for peer in failures}
    remote = [address for address in latest if not is_loopback(address[0])]
    chosen = sorted(remote, key=lambda address: -latest[address]["failed_at"])[:MAX_PEERS]
    tries = {address: Background(_why_no_connection, address) for address in chosen}
    deadline = Deadline(CONNECT_SECONDS + 2)
    reasons = {address: work.result(deadline, address[0]) for address, work in tries.items()}
    return {"unreached": [{**latest[address], "reason": reason} for address, reason in reasons.items() if reason]}


def _logged(instance: LiveInstance) -> Iterator[UnreachedPeer]:
    now = time.time()
    for daemon, text in _logs(instance):
        time_format = log_config(instance, daemon).value("DEBUG_TIME_FORMAT")
        for event in find_events(text, [_FAILURE], now, 4 * MAX_PEERS, time_format):
            if event["time"] and now - event["time"] < _RECENT_SECONDS:
                yield _peer(daemon, (event["host"], int(event["port"])), event["time"])


def _logs(instance: LiveInstance) -> Iterator[Tuple[str, str]]:
    """A log that cannot be read is a gap of the sections on logs."""
    listed = instance.daemon_list()
    for daemon in (name for name in ("SCHEDD", "STARTD", "NEGOTIATOR") if name in listed):
        with contextlib.suppress(CannotTell, OSError):
            yield daemon, daemon_log(instance, daemon).text
    if "SCHEDD" in listed:
        with contextlib.suppress(CannotTell, OSError):
            yield "SHADOW", instance.read_log(log_path(instance, "SHADOW"), _JOB_LOG_BYTES).text
    if "STARTD" in listed:
        from ..jobs.start_logs import latest_starter_logs

        with contextlib.suppress(CannotTell, OSError):
            yield from (("STARTER", text) for text in latest_starter_logs(instance).values())


def _under_way(instance: LiveInstance) -> Iterator[UnreachedPeer]:
    """The kernel's table takes some ms to read, so on an execute node it is read only while a job starts."""
    now = time.time()
    own = instance.own_processes()
    starting = [each for each in own if each.name in _OF_JOBS and now - each.started < _CONNECTING_SECONDS]
    callers = {each.pid: _OF_JOBS[each.name] for each in starting[-_MOST_STARTING:]}
    callers.update((each.pid, _CALLERS[each.name]) for each in own if each.name in _CALLERS)
    for pid, address in unanswered_by(sorted(callers)):
        yield _peer(callers[pid], address, now)


def _peer(daemon: str, address: Address, when: float) -> UnreachedPeer:
    return {"daemon": daemon, "host": address[0], "port": address[1], "failed_at": when, "reason": ""}


def _why_no_connection(address: Address) -> str:
    try:
        socket.create_connection(address, CONNECT_SECONDS).close()
    except socket.timeout:
        return f"no answer within {CONNECT_SECONDS:.0f} s"
    except (OSError, OverflowError) as error:
        return getattr(error, "strerror", None) or str(error)
    return ""
