"""Settings that HTCondor accepts at a reconfig, and that leave the node useless from its next start or job on."""

import os
from typing import Iterator, List

from ...condor.instance import LiveInstance
from ...system.connections import is_foreign_address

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
    if is_foreign_address(interface):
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
