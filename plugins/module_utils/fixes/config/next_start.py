"""Settings that HTCondor accepts at a reconfig, and that leave the node useless from its next start or job on."""

import errno
import ipaddress
import os
import socket
from typing import Iterator, List

from ...condor.instance import LiveInstance

# For a daemon, the programs through which each of its jobs is started: who reads the setting, and its name.
_JOB_PROGRAMS = {
    "STARTD": [("STARTD", "STARTER"), ("STARTER", "USER_JOB_WRAPPER")],
    "SCHEDD": [("SCHEDD", "SHADOW")],
}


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
        if program.startswith("/") and not _is_program(program):
            yield f"the {daemon.lower()} could not be started, since {program} is no program"
        for reader, name in _JOB_PROGRAMS.get(daemon, ()):
            program = instance.config(reader).value(name)
            if program.startswith("/") and not _is_program(program):
                yield f"no job could be started, since {name} names {program}, which is no program"


def _is_program(path: str) -> bool:
    return os.path.isfile(path) and os.access(path, os.X_OK)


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
