"""The sections on jobs that are read on one host: contact files, and the logs of the daemons that match and claim."""

from typing import Dict, List, Optional, Tuple

from ..typed import NotRequired, Section, TypedDict, section

# Matches or failed claims in a row that are no accident. The match log keeps the times of that many.
REPEATS = 3


class ContactFile(TypedDict):
    path: str
    # Empty for a saved file that does not lie in a sandbox.
    job: str
    # How many lines the nodes have written, and which nodes wrote more than one.
    reports: int
    repeated_nodes: List[int]
    # One for each run of the job that wrote to it.
    stamps: List[int]
    # JobStatus. A saved file comes without its job.
    status: NotRequired[int]


@section("contact_files")
class ContactFiles(Section):
    files: List[ContactFile]


class LogSummary(Section):
    # The time of the first line that was read.
    begins: Optional[float]
    # A saved log has neither. Of a long log, only the end is read.
    path: NotRequired[str]
    whole: NotRequired[bool]


class Logged(TypedDict):
    # The latest line of the log that shows it.
    line: str


class WakeCalls(Logged):
    """When an offline machine was wanted."""

    # [first, last] of each series of calls or matches that came without a pause.
    spells: List[List[float]]


class OfflineMatches(WakeCalls):
    # The schedd's key, the job, and when it was last matched to the machine.
    jobs: List[Tuple[str, str, float]]


class JobMatch(TypedDict):
    """The matches of one job to one machine that was online."""

    # As `daemon_key` gives it.
    schedd: str
    job: str
    machine: str
    # In how many cycles it was matched, and the times of the first and of the last few.
    cycles: int
    first: float
    latest: List[float]
    # The negotiator has not been offered the job since.
    final: bool


@section("match_log")
class MatchLog(LogSummary):
    # The offline machines that were matched.
    sleepers: Dict[str, OfflineMatches]
    matches: List[JobMatch]
    # The time of the latest match that was left out for lack of room, or 0.
    forgotten_until: NotRequired[float]


@section("rooster_log")
class RoosterLog(LogSummary):
    # The offline machines that were called.
    sleepers: Dict[str, WakeCalls]


class ScheddFailure(Logged):
    """Cycles in a row in which the negotiator got nothing from a schedd."""

    address: str
    cycles: int
    at: float
    # Why it could not connect. Empty if it could.
    no_connection: str


class CycleStep(TypedDict):
    """Empty unless the log breaks off at a wait."""

    # A schedd's key, `schedds` or `collector`.
    waits_for: NotRequired[str]
    since: NotRequired[float]


class NegotiatorLogSummary(LogSummary):
    # Those of the last whole cycle and since, by `daemon_key`.
    failures: Dict[str, ScheddFailure]
    step: CycleStep


@section("negotiator_waits")
class NegotiatorWaits(NegotiatorLogSummary):
    # It runs, and did not answer the audit.
    silent: bool
    # `address:port` of each peer that it is trying to connect to.
    connecting: List[str]


class ClaimFailures(Logged):
    """The claims on one machine that have failed since a job last started there."""

    count: int
    first: float
    last: float
    # Of the last: refused, unreachable or timed_out.
    kind: str
    jobs: List[str]


class Bounce(TypedDict):
    """A start after which the job went back to the queue."""

    job: str
    machine: str
    at: float
    seconds: float
    # The shadow's exit status.
    status: int


class SubmitRefusal(Logged):
    """A submission that passed one of the schedd's limits."""

    knob: str
    # Only MAX_JOBS_PER_OWNER names one.
    owner: str
    at: float


@section("schedd_log")
class ScheddLog(LogSummary):
    # By machine.
    claim_failures: Dict[str, ClaimFailures]
    bounces: List[Bounce]
    refusals: NotRequired[List[SubmitRefusal]]
