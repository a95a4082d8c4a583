"""The `starters` section: how many jobs a node has processes for."""

from typing import List

from ...condor.instance import LiveInstance
from ...model.sections.waiting import Starters
from ...system.errors import CannotTell
from ..declaring import probe

_KEPT = 10


@probe(subset="jobs", daemon="STARTD")
def collect(instance: LiveInstance) -> Starters:
    names = [process.name for process in instance.processes if process.state != "Z"]
    if not instance.privileged and "condor_master" not in names:
        raise CannotTell("the processes of other users may be hidden")
    section: Starters = {"starters": names.count("condor_starter"), "has_startd": "condor_startd" in names}
    waiting = _without_a_job(instance) if instance.privileged and section["starters"] else []
    return {**section, "without_a_job": waiting} if waiting else section


def _without_a_job(instance: LiveInstance) -> List[float]:
    """A transfer is a child process too."""
    startds = {child.pid for child in instance.children_of(instance.master)} if instance.master else set()
    starters = [each for each in instance.processes if each.name == "condor_starter" and each.parent in startds]
    parents = {process.parent for process in instance.processes}
    last_at_work = max((each.started for each in starters if each.pid in parents), default=0)
    return sorted(each.started for each in starters if each.started > last_at_work and each.state != "Z")[:_KEPT]
