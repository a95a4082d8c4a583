"""What these fixes share: questions to the pool, and names that may go into an expression."""

import re
from typing import List, Sequence

from ...condor.classads import Ad, parse_json, projection
from ...condor.daemons import daemons
from ...condor.identifiers import is_host_name
from ...condor.tools import SILENCE_SECONDS
from ...repair.change import Repair
from ...system.errors import CannotTell, Refused


def require_running(repair: Repair, daemon: str) -> None:
    found = daemons(repair.instance).get(daemon)
    if found is None or found.process is None:
        raise Refused(f"no {daemon.lower()} is running in this instance")


def machine_name(name: object) -> str:
    """Names come from ads, and a plan may have been edited."""
    if not isinstance(name, str) or not is_host_name(name):
        raise Refused(f"{name!r} is not a host name, and is written into no expression")
    return name.lower()


def job_ids(jobs: Sequence[object]) -> List[str]:
    for job in jobs:
        if not isinstance(job, str) or not re.fullmatch(r"[0-9]{1,10}\.[0-9]{1,10}", job):
            raise Refused(f"{job!r} is not a job id")
    return [str(job) for job in jobs]


def slots(repair: Repair, attributes: Sequence[str], constraint: str) -> List[Ad]:
    output = repair.instance.ask("condor_status", *projection(attributes, constraint))
    return parse_json(output, "condor_status")


def any_collector_has(repair: Repair, constraint: str) -> bool:
    """Whether a slot meets the constraint. condor_status picks one collector, and a restart may have emptied it."""
    collectors, failures = repair.instance.config().items("COLLECTOR_HOST"), []
    for collector in collectors:
        arguments = ["-pool", collector, *projection(["Name"], constraint)]
        try:
            if parse_json(repair.instance.ask("condor_status", *arguments, seconds=SILENCE_SECONDS), "condor_status"):
                return True
        except CannotTell as error:
            failures.append(str(error))
    if len(failures) == len(collectors):
        raise CannotTell(failures[0] if failures else "no collector is configured")
    return False
