"""The `ports` section: ports that a daemon needs, and another program listens on."""

import os
import re
import time
from typing import Iterator, List, Optional, Tuple

from ...condor.addresses import DEFAULT_PORT, parse_endpoint
from ...condor.config import Knob
from ...condor.daemons import daemons
from ...condor.instance import LiveInstance
from ...model.sections.machine import Ports, TakenPort
from ...system.accounts import account_numbered
from ...system.connections import holder_of, listeners
from ...system.processes import Process, process_table
from ..config.settings import stored
from ..declaring import probe

# A daemon that cannot bind its port does not live as long.
_SURELY_LISTENING_SECONDS = 30
_LONGEST_NAME = 15


@probe(subset="daemons")
def collect(instance: LiveInstance) -> Ports:
    taken: List[TakenPort] = []
    for name, port, knob in _fixed_ports(instance):
        daemon = daemons(instance).get(name)
        process = daemon.process if daemon else None
        # Behind a shared port daemon that has no port, the others advertise port 0.
        has_port = name != "SHARED_PORT" or parse_endpoint(daemons(instance)["MASTER"].address).port
        if process and has_port and time.time() - process.started > _SURELY_LISTENING_SECONDS:
            continue
        for inode, uid in listeners(port)[:1]:
            holder = holder_of(inode, [*filter(None, [process]), *process_table()])
            if _is_a_stranger(instance, holder, uid, bool(process and has_port)):
                taken.append(
                    {
                        "port": port,
                        "daemon": name,
                        "knob": stored(knob),
                        "user": account_numbered(uid).name,
                        "program": _program_of(holder) if holder else "",
                        "pid": holder.pid if holder else None,
                        "is_orphan": bool(holder and _is_orphan(holder)),
                    }
                )
    return {"taken": taken}


def _program_of(holder: Process) -> str:
    """The kernel cuts the name of a process short."""
    program = os.path.basename(holder.link("exe"))
    return program if len(holder.name) == _LONGEST_NAME and program.startswith(holder.name) else holder.name


def _is_orphan(holder: Process) -> bool:
    masters = {process.pid for process in process_table() if process.name == "condor_master"}
    return holder.name.startswith("condor_") and masters.isdisjoint((holder.pid, holder.parent))


def _fixed_ports(instance: LiveInstance) -> Iterator[Tuple[str, int, Knob]]:
    config, listed = instance.config(), instance.daemon_list()
    shares_a_port = config.flag("USE_SHARED_PORT", True)
    for name in dict.fromkeys([*listed, *["SHARED_PORT"] * bool(shares_a_port)]):
        knob = config.knob(f"{name}_ARGS")
        given = re.search(r"(?<!\S)-p(?:ort)?\s+(\d+)", knob.value) if knob else None
        port = int(given.group(1)) if given else 0
        if not given and name == "SHARED_PORT":
            knob, port = config.knob("SHARED_PORT_PORT"), int(config.number("SHARED_PORT_PORT", 0))
        elif not given and name == "COLLECTOR" and not shares_a_port and len(config.items("COLLECTOR_HOST")) == 1:
            knob = config.knob("COLLECTOR_HOST")
            port = parse_endpoint(
                config.value("COLLECTOR_HOST"), int(config.number("COLLECTOR_PORT", DEFAULT_PORT))
            ).port
        if knob and port:
            yield name, port, knob


def _is_a_stranger(instance: LiveInstance, holder: Optional[Process], uid: int, may_be_own: bool) -> bool:
    if holder is None:
        # It is hidden from this user, or has ended. Only another account shows that it is none of the daemons.
        return not may_be_own and (uid not in (0, instance.condor_account().uid) or bool(instance.master))
    if instance.master is None:
        # An installation that is not in use, beside one that is.
        return not holder.name.startswith("condor_")
    return instance.master.pid not in (holder.pid, holder.parent)
