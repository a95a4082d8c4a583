"""The jobs of the router's source schedd: those that wait, and samples of those that went before."""

import re
from typing import List, NamedTuple, Set

from ...condor.config import Config
from ...condor.instance import LiveInstance
from ...condor.job_status import NOT_A_TEST
from ...system.errors import CannotTell

MAX_WAITING = 10000
SAMPLES = 100
_HISTORY_DAYS = 7
_HISTORY_SCAN = 5000
_QUERY_SECONDS = 25.0

# The packaged CE holds a job that is still not routed after 30 minutes, whatever the cause.
HELD_BY_CE = (
    '(JobStatus == 5 && HoldReasonCode =?= 26 && regexp("no matching routes, route job limit", HoldReason) =?= true)'
)
# The router claims a job for a moment at each attempt, so Managed alone does not mean that it was routed.
_ROUTED = '(Managed =?= "ScheddDone" || (Managed =?= "External" && RoutedToJobId isnt undefined))'
_SPOOLED = "(StageInStart is undefined || StageInFinish isnt undefined)"
IS_WAITING = f"((JobStatus == 1 || {HELD_BY_CE}) && {_SPOOLED} && !{_ROUTED})"

_HOLD = re.compile(r"\nHoldReason\w* = .*")
# What running adds, which a new job of the same kind would not have.
_OF_A_RUN = re.compile(
    r"\n(?:MemoryUsage|ResidentSetSize\w*|ProportionalSetSize\w*|(?:Last)?RemoteHost|Job(?:Current|Last)?Start\w*Date"
    r"|ExitCode|ExitSignal|RemoveReason|JobFinishedHookDone|MATCH_\w+|JobRunCount|NumShadowStarts) = .*"
)


class Job(NamedTuple):
    id: str
    text: str
    held: bool = False

    def attribute(self, name: str) -> str:
        """Thousands of jobs go to the router's tool as they came, so they are kept as text."""
        found = re.search(rf"\n{name} = (.*)", self.text)
        return found.group(1) if found else ""

    @property
    def was_routed(self) -> bool:
        return self.attribute("RoutedToJobId").startswith('"')


class Source:
    def __init__(self, instance: LiveInstance, config: Config) -> None:
        self._instance = instance
        router = config.value("JOB_ROUTER_NAME", "jobrouter")
        name, pool = config.value("JOB_ROUTER_SCHEDD1_NAME"), config.value("JOB_ROUTER_SCHEDD1_POOL")
        self.place = [*(["-name", name] if name else []), *(["-pool", pool] if pool else [])]
        self._not_a_copy = 'RoutedBy isnt "{}"'.format(router.replace('"', '\\"'))

    def waiting(self) -> List[Job]:
        """At most one more than MAX_WAITING, so that the caller can tell."""
        return self._ask("condor_q", IS_WAITING, "-allusers", "-limit", str(MAX_WAITING + 1))

    def routed(self) -> List[Job]:
        return [_as_new(job) for job in self._ask("condor_q", _ROUTED, "-allusers", "-limit", str(SAMPLES))]

    def past(self) -> List[Job]:
        if not self.place and not self._instance.config("SCHEDD").value("HISTORY"):
            return []
        recent = f"EnteredCurrentStatus > time() - {_HISTORY_DAYS * 86400}"
        limits = ("-limit", str(SAMPLES), "-scanlimit", str(_HISTORY_SCAN))
        return [_as_new(job) for job in self._ask("condor_history", recent, *limits)]

    def not_yet_submitted(self) -> Set[str]:
        """The ids of idle and held jobs. A job leaves them once the destination has committed its copy."""
        return self.ids(f"(JobStatus == 1 || JobStatus == 5) && !{_ROUTED}")

    def ids(self, constraint: str) -> Set[str]:
        return {job.id for job in self._ask("condor_q", constraint, "-allusers", "-attributes", "ClusterId,ProcId")}

    def _ask(self, tool: str, constraint: str, *arguments: str) -> List[Job]:
        query = ("-constraint", f"{constraint} && {self._not_a_copy} && {NOT_A_TEST}", "-long")
        output = self._instance.ask(tool, *self.place, *arguments, *query, seconds=_QUERY_SECONDS)
        if output.status or (output.stderr.strip() and not output.stdout.strip()):
            raise CannotTell(f"{tool} could not list the router's jobs: {output._replace(stdout='').complaint()}")
        return read_jobs(output.stdout)


def read_jobs(text: str) -> List[Job]:
    jobs = {}
    for block in filter(str.strip, text.split("\n\n")):
        job = Job("", "\n" + block.strip("\n"))
        cluster, process = job.attribute("ClusterId"), job.attribute("ProcId")
        if not (cluster and process):
            raise CannotTell("the list of jobs is damaged: one has no id")
        held = job.attribute("JobStatus") == "5"
        jobs[cluster, process] = Job(f"{cluster}.{process}", _HOLD.sub("", job.text) if held else job.text, held)
    return list(jobs.values())


def _as_new(job: Job) -> Job:
    return Job(job.id, _OF_A_RUN.sub("", job.text) + "\nNumJobStarts = 0")
