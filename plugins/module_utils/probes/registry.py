"""Which probes run for an instance.

A node compiles every file that it imports, on every run, so a probe is imported only where it has work.
The imports are static because Ansible sends a node only what it can find by reading the source.
"""

from typing import Collection, Iterator, List

from ..condor.instance import LiveInstance
from ..system.errors import CannotTell
from .config import settings
from .declaring import SUBSETS, SUBSETS_ON_REQUEST, Probe

_WITHOUT_CONFIG = ("repairs", "bundle")
_EVERY_DAEMON = ("MASTER", "COLLECTOR", "NEGOTIATOR", "ROOSTER", "SCHEDD", "STARTD", "JOB_ROUTER")


def instance_probes(instance: LiveInstance, subsets: Collection[str]) -> List[Probe]:
    try:
        daemons = instance.daemon_list()
    except (CannotTell, OSError):
        # The config section records why, and every check then gives that reason.
        # Support and a rollback are needed most just then, and their probes cope.
        return [*settings.PROBES, *(each for each in _for_instance([], subsets) if each.section in _WITHOUT_CONFIG)]
    return [*settings.PROBES, *(probe for probe in _for_instance(daemons, subsets) if probe.subset in subsets)]


def every_instance_probe() -> List[Probe]:
    return [*settings.PROBES, *_for_instance(_EVERY_DAEMON, SUBSETS + SUBSETS_ON_REQUEST)]


def _for_instance(daemons: Collection[str], subsets: Collection[str]) -> Iterator[Probe]:
    if "files" in subsets:
        from .files import credentials, paths

        yield from paths.PROBES + credentials.PROBES
    if "files" in subsets and "SCHEDD" in daemons:
        from .files import sandboxes

        yield from sandboxes.PROBES
    if "files" in subsets and "STARTD" in daemons:
        from .files import scratch

        yield from scratch.PROBES
    if "daemons" in subsets:
        from .node import daemons as states

        yield from states.PROBES
    if "collectors" in subsets:
        from .collector import links

        yield from links.PROBES
    if "logs" in subsets:
        from .node import log_events

        yield from log_events.PROBES
    if "router" in subsets and "JOB_ROUTER" in daemons:
        from . import router

        yield from router.probes(daemons, subsets)
    if "jobs" in subsets and {"SCHEDD", "NEGOTIATOR", "ROOSTER"} & set(daemons):
        from . import jobs

        yield from jobs.probes(daemons, subsets)
    if "upgrade" in subsets:
        from . import upgrade

        yield from upgrade.probes(daemons, subsets)
    if {"config", "security"} & set(subsets):
        from . import review

        yield from review.probes(daemons, subsets)
    if "config" in subsets:
        from .node import repairs

        yield from repairs.probes(daemons, subsets)
    if "bundle" in subsets:
        from . import bundle

        yield from bundle.probes(daemons, subsets)
