"""Settings that HTCondor accepts at a reconfig, and that leave the node useless from its next start on."""

import errno
import ipaddress
import os
import socket
from typing import Iterator, List

from ...condor.instance import LiveInstance


def new_obstacles(current: LiveInstance, candidate: LiveInstance) -> List[str]:
    known = set(_obstacles(current))
    return [obstacle for obstacle in _obstacles(candidate) if obstacle not in known]


def _obstacles(instance: LiveInstance) -> Iterator[str]:
    config = instance.config()
    interface = config.value("NETWORK_INTERFACE")
    if _is_foreign_address(interface):
        yield f"the daemons would advertise {interface}, which is no address of this host"
    for daemon in instance.daemon_list():
        program = config.value(daemon)
        if program.startswith("/") and not (os.path.isfile(program) and os.access(program, os.X_OK)):
            yield f"the {daemon.lower()} could not be started, since {program} is no program"


def _is_foreign_address(text: str) -> bool:
    """HTCondor looks up a name or a pattern among the interfaces, but takes an address on trust."""
    try:
        family = socket.AF_INET if ipaddress.ip_address(text).version == 4 else socket.AF_INET6
        with socket.socket(family, socket.SOCK_DGRAM) as trial:
            trial.bind((text, 0))
    except ValueError:
        return False
    except OSError as error:
        return error.errno == errno.EADDRNOTAVAIL
    return False
