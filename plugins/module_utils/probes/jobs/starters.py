"""The `starters` section: how many jobs a node has processes for."""

from ...condor.instance import LiveInstance
from ...model.sections.waiting import Starters
from ...system.errors import CannotTell
from ..declaring import probe


@probe(subset="jobs", daemon="STARTD")
def collect(instance: LiveInstance) -> Starters:
    names = [process.name for process in instance.processes if process.state != "Z"]
    if not instance.privileged and "condor_master" not in names:
        raise CannotTell("the processes of other users may be hidden")
    return {"starters": names.count("condor_starter"), "has_startd": "condor_startd" in names}
