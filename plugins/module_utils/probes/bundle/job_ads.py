"""Whole ads of a few jobs, from the queue or else from the history."""

from typing import Dict, List

from ...condor.classads import parse_long
from ...condor.instance import LiveInstance
from ...model.redaction import redact_attribute
from ...system.errors import CannotTell

ADS_OF_A_CLUSTER = 3
_HISTORY_SECONDS = 8.0


def read(instance: LiveInstance, jobs: List[str]) -> str:
    """`jobs` are ids such as 12.0. A cluster's number stands for its first few jobs."""
    ads = _ask(instance, "condor_q", jobs, "-allusers", "-limit", str(ADS_OF_A_CLUSTER * len(jobs)))
    notes = []
    gone = missing(jobs, ads)
    if gone:
        try:
            limit = sum(1 if "." in job else ADS_OF_A_CLUSTER for job in gone)
            ads += _ask(instance, "condor_history", gone, "-limit", str(limit), seconds=_HISTORY_SECONDS)
            notes = [f"# Job {job} is neither in this queue nor in its history.\n" for job in missing(gone, ads)]
        except CannotTell as error:
            notes = [f"# Not in this queue: {', '.join(gone)}. {error}\n"]
    return "\n".join([*map(render, ads), *notes])


def render(ad: Dict[str, str]) -> str:
    return "".join(f"{name} = {redact_attribute(name, value)}\n" for name, value in ad.items())


def _ask(
    instance: LiveInstance, tool: str, jobs: List[str], *arguments: str, seconds: float = 15.0
) -> List[Dict[str, str]]:
    output = instance.ask(tool, *arguments, "-long", "-constraint", " || ".join(map(_term, jobs)), seconds=seconds)
    if output.status:
        # Its output may be ads, with their environments.
        raise CannotTell(f"{tool} failed: {output._replace(stdout='').complaint()}")
    return parse_long(output.stdout)


def _term(job: str) -> str:
    cluster, _, process = job.partition(".")
    which = f"== {int(process)}" if process else f"< {ADS_OF_A_CLUSTER}"
    return f"(ClusterId == {int(cluster)} && ProcId {which})"


def missing(jobs: List[str], ads: List[Dict[str, str]]) -> List[str]:
    found = {name for ad in ads for name in (ad.get("ClusterId"), f"{ad.get('ClusterId')}.{ad.get('ProcId')}")}
    return [job for job in jobs if job not in found]
