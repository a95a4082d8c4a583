"""One line for each job of a schedd, reduced to counts, to what is running, and to groups of idle jobs."""

import collections
import functools
import operator
from typing import Dict, Iterable, Iterator, List, NamedTuple, Sequence, Tuple

from ....condor.classads import parse_long
from ....condor.identifiers import machine_of
from ....condor.job_status import HELD, IDLE, ON_A_SLOT, RUNNING, is_disconnected
from ....model.job_thresholds import QUICK_FAILURE
from ....model.sections.waiting import JobCounts
from ....system.errors import CannotTell
from ...pool_survey import Survey
from ..queries import Schedd, ask_schedd, policy_of
from .conditions import Attributes, lower_names

TRANSFERRING_OUTPUT, SUSPENDED = 6, 7

_IDS_FOR_A_GROUP = 20
_QUICK_RETURNS = 2
_PROCS_IN_A_CLUSTER = 10**9
_IDS_IN_A_QUERY, _IDS_IN_A_LIST = 3000, 8
# A job is running, for its schedd, a moment before its starter is.
_STARTER_SECONDS = 20


class JobLine(NamedTuple):
    """Each as the text that condor_q prints. What a user may write comes last, where a tab in it spoils least."""

    JobStatus: str
    ClusterId: str
    ProcId: str
    ServerTime: str
    JobUniverse: str
    AutoClusterId: str
    EnteredCurrentStatus: str
    User: str
    CurrentHosts: str
    JobCoolDownExpiration: str
    NumShadowStarts: str
    NumHolds: str
    RemoteWallClockTime: str
    JobDisconnectedDate: str
    RemoteHost: str
    LastRemoteHost: str
    Managed: str
    RoutedToJobId: str
    LastRejMatchTime: str
    LastRejMatchReason: str
    AccountingGroup: str
    ConcurrencyLimits: str

    @property
    def id(self) -> str:
        return f"{self.ClusterId}.{self.ProcId}"

    @property
    def is_routed(self) -> bool:
        """The router also claims a job for a moment at each attempt that fails."""
        return unquoted(self.Managed) == "External" and self.RoutedToJobId != "undefined"


class Likeness(NamedTuple):
    """What the jobs of a group share. An autocluster may hold jobs of several submitters, and of several universes."""

    autocluster: str
    user: str
    accounting_group: str
    universe: str
    is_routed: bool
    has_a_host: bool
    cools_down: bool
    comes_back: bool


class IdleGroup(NamedTuple):
    likeness: Likeness
    size: int
    # The oldest first.
    jobs: List[str]
    idle_for: float
    # The negotiator's last word on any of them, and its age.
    rejection: str
    rejected_ago: float


class Move(NamedTuple):
    """A job has started on a machine, or left it."""

    ago: float
    machine: str
    cluster: str
    is_start: bool


class Census(NamedTuple):
    now: float
    counts: JobCounts
    groups: List[IdleGroup]
    # How many jobs the schedd takes for running, by user and universe; and by their ConcurrencyLimits.
    running: Dict[Tuple[str, str], int]
    limits_in_use: Dict[str, int]
    moves: List[Move]
    # Jobs that it shows as running, and for which it has yet to start a shadow; each with its age.
    without_a_shadow: Sequence[Tuple[float, str]] = ()


def take_census(survey: Survey, schedd: Schedd) -> Census:
    text = _ask(survey, schedd, "-stream-results", "-af:rt", *JobLine._fields)
    now = amount(text.partition("\n")[0].split("\t")[JobLine._fields.index("ServerTime")]) if text else 0
    counts: JobCounts = {"running": 0, "idle": 0, "held": 0}
    grouping = _Grouping(now, policy_of(survey).limit(QUICK_FAILURE), survey.hints.get("only_jobs", []))
    running: Dict[Tuple[str, str], int] = collections.Counter()
    limits: Dict[str, int] = collections.Counter()
    moves: List[Move] = []
    connected: List[Move] = []
    without_a_shadow: List[Tuple[float, str]] = []
    disconnected = suspended = 0
    for job in _lines(text):
        status, age = int(job.JobStatus), now - amount(job.EnteredCurrentStatus)
        if status in (RUNNING, TRANSFERRING_OUTPUT, SUSPENDED):
            running[unquoted(job.User), job.JobUniverse] += 1
            limits[unquoted(job.ConcurrencyLimits)] += 1
            start = Move(age, machine_of(unquoted(job.RemoteHost)), job.ClusterId, True)
            moves += [start] if start.machine else []
            if not start.machine and amount(job.JobUniverse) in ON_A_SLOT and unquoted(job.Managed) != "External":
                without_a_shadow.append((age, job.id))
            if status == SUSPENDED:
                suspended += 1
            elif is_disconnected(amount(job.JobDisconnectedDate), now - age, now):
                disconnected += 1
            else:
                connected.append(start)
        elif job.LastRemoteHost != "undefined":
            moves.append(Move(age, machine_of(unquoted(job.LastRemoteHost)), job.ClusterId, False))
        if status == IDLE:
            grouping.add(job)
        counts["held"] += status == HELD
    phantoms = _without_a_starter(survey, connected, now)
    groups = grouping.groups(_differences(survey, schedd) if grouping.lacks_autoclusters else {})
    counts.update({"running": len(connected) - phantoms, "idle": sum(group.size for group in groups)})
    if disconnected + phantoms:
        counts["disconnected"] = disconnected + phantoms
    if suspended:
        counts["suspended"] = suspended
    return Census(now, counts, groups, running, limits, moves, without_a_shadow)


def _lines(text: str) -> Iterator[JobLine]:
    width = len(JobLine._fields)
    for line in filter(None, text.split("\n")):
        fields = line.split("\t", width - 1)
        if len(fields) < width or not fields[0].isdigit():
            raise CannotTell("condor_q gave a damaged reply")
        yield JobLine._make(fields)


def _without_a_starter(survey: Survey, running: List[Move], now: float) -> int:
    """After a crash, a schedd shows jobs as running until their leases end. A node that was audited knows better."""
    nodes = survey.hints.get("starters", {})
    expected: Dict[str, int] = collections.Counter()
    for job in running:
        node = nodes.get(job.machine)
        if node and now - job.ago < node["at"] - _STARTER_SECONDS * node["has_startd"]:
            expected[job.machine] += 1
    return sum(max(0, jobs - nodes[machine]["starters"]) for machine, jobs in expected.items())


class _Member(NamedTuple):
    since: float
    job: str
    rejected: float
    rejection: str


class _Grouping:
    def __init__(self, now: float, quick: float, singled_out: Iterable[str]) -> None:
        self._now, self._quick, self._singled_out = now, quick, set(singled_out)
        self._members: Dict[Likeness, List[_Member]] = {}
        self.lacks_autoclusters = False

    def add(self, job: JobLine) -> None:
        has_autocluster = job.AutoClusterId.isdigit()
        self.lacks_autoclusters |= not has_autocluster
        starts = amount(job.NumShadowStarts)
        returns = starts - amount(job.NumHolds) if starts else 0
        likeness = Likeness(
            job.AutoClusterId if has_autocluster else f"cluster {job.ClusterId}",
            job.User,
            job.AccountingGroup,
            job.JobUniverse,
            job.is_routed,
            amount(job.CurrentHosts) >= 1,
            amount(job.JobCoolDownExpiration) > self._now,
            returns >= _QUICK_RETURNS and amount(job.RemoteWallClockTime) < starts * self._quick,
        )
        rejected = amount(job.LastRejMatchTime)
        member = _Member(amount(job.EnteredCurrentStatus), job.id, rejected, job.LastRejMatchReason if rejected else "")
        self._members.setdefault(likeness, []).append(member)

    def groups(self, differences: Dict[str, str]) -> List[IdleGroup]:
        found = []
        for likeness, members in self._members.items():
            rejected, rejection = max((member.rejected, member.rejection) for member in members)
            alike: Dict[str, List[_Member]] = {}
            for member in sorted(members, key=operator.attrgetter("since")):
                # A job that was asked about is judged by its own ad and its own age.
                key = member.job if member.job in self._singled_out else differences.get(member.job, "")
                alike.setdefault(key, []).append(member)
            for jobs in alike.values():
                ids = [member.job for member in jobs[:_IDS_FOR_A_GROUP]]
                said = unquoted(rejection).strip()[:200]
                found.append(IdleGroup(likeness, len(jobs), ids, self._now - jobs[0].since, said, self._now - rejected))
        return found


def _differences(survey: Survey, schedd: Schedd) -> Dict[str, str]:
    """A job that has not been through a cycle has no autocluster. Those of one cluster may still ask differently."""
    asked = ("Requirements", "RequestCpus", "RequestMemory", "RequestDisk", "RequestGPUs", "ConcurrencyLimits")
    constraint = f"JobStatus == {IDLE} && (AutoClusterId ?: -1) < 0 && JobUniverse != 9"
    text = _ask(survey, schedd, "-constraint", constraint, "-stream-results", "-af:rt", "ClusterId", "ProcId", *asked)
    texts: Dict[str, str] = {}
    lines = (line.split("\t", 2) for line in text.split("\n") if line)
    return {f"{cluster}.{proc}": texts.setdefault(rest, rest) for cluster, proc, rest in lines}


def whole_ads(survey: Survey, schedd: Schedd, jobs: Sequence[str]) -> Dict[str, Attributes]:
    """A job that has left the queue meanwhile is missing."""
    numbers = sorted(int(job.split(".")[0]) * _PROCS_IN_A_CLUSTER + int(job.split(".")[1]) for job in jobs)
    found: Dict[str, Attributes] = {}
    for start in range(0, len(numbers), _IDS_IN_A_QUERY):
        constraint = _is_one_of(numbers[start : start + _IDS_IN_A_QUERY])
        ads = map(lower_names, parse_long(_ask(survey, schedd, "-constraint", constraint, "-long")))
        found.update((f"{ad.get('clusterid')}.{ad.get('procid')}", ad) for ad in ads)
    return found


def _is_one_of(numbers: Sequence[int]) -> str:
    """A binary search. Given a list of ids, the schedd would compare every job in its queue with each of them."""
    job = f"ClusterId*{_PROCS_IN_A_CLUSTER}+ProcId"
    if len(numbers) <= _IDS_IN_A_LIST:
        return f"member({job},{{{','.join(map(str, numbers))}}})"
    half = len(numbers) // 2
    return f"({job}<{numbers[half]}?{_is_one_of(numbers[:half])}:{_is_one_of(numbers[half:])})"


def _ask(survey: Survey, schedd: Schedd, *arguments: str) -> str:
    output = ask_schedd(survey, schedd, "condor_q", "-allusers", *arguments)
    if output.status or (output.stderr.strip() and not output.stdout.strip()):
        raise CannotTell(f"condor_q failed: {output.complaint()}")
    return output.stdout


@functools.lru_cache(maxsize=4096)
def amount(text: str) -> float:
    """A number that is not negative. Anyone who may write an ad may put anything in it."""
    try:
        return min(max(0.0, float(text)), 1e15)
    except ValueError:
        return 0


def unquoted(text: str) -> str:
    """A string's content, and nothing for any other value."""
    return text[1:-1] if text[:1] == '"' == text[-1:] else ""
