"""The sections on what HTCondor runs: its programs, its cron jobs, and the accounts of jobs."""

from typing import Dict, List, Optional

from ..typed import NotRequired, Section, TypedDict, section


class ProgramFault(TypedDict):
    path: str
    knob: List[str]
    # Whose settings name it.
    daemon: str
    # daemon, every_job or feature: see condor/programs.py.
    stake: str
    # A sentence on what goes wrong.
    consequence: str
    # Completes a sentence that begins with the path.
    problem: str
    # The mount that is the real fault, if one is.
    mount: str


@section("programs")
class Programs(Section):
    examined: int
    faults: List[ProgramFault]


NOT_STARTED = "could not be started"


class CronFailure(TypedDict):
    time: Optional[float]
    # Such as "exited with status 3".
    how: str
    # The line that shows it, and the end of what the job printed.
    lines: List[str]


class Publication(TypedDict):
    """What the daemon's ad shows of a cron job that has had time to print."""

    # The attribute in which HTCondor dates the output of all jobs with this prefix, and its value.
    attribute: str
    time: Optional[float]
    # Other jobs that set it too.
    shared_with: List[str]
    # Only where there are such jobs: the attributes that the script prints, and whether the ad has any that it names.
    printed: List[str]
    is_in_ad: bool
    # How much later than the output the ad may change.
    delay: float


class CronJob(TypedDict):
    name: str
    daemon: str
    # STARTD_CRON, SCHEDD_CRON or BENCHMARKS.
    family: str
    knob: List[str]
    # In lower case: periodic, waitforexit, oneshot or ondemand.
    mode: str
    period: float
    logs_failures: bool
    # When its running process started, where one was recognised.
    running_since: Optional[float]
    # The last times at which it was due and still running.
    overruns: List[float]
    # How the last run that the log tells of went wrong.
    failure: NotRequired[CronFailure]
    # The line in which the daemon refused to set the job up.
    refusal: NotRequired[str]
    # The last line in which the daemon could not parse its output.
    garbled: NotRequired[str]
    # These are only for a job whose output belongs in the ad: when it was set up, and whether a run may be under way.
    set_up: NotRequired[float]
    may_be_running: NotRequired[bool]
    publication: NotRequired[Publication]


@section("cron_jobs")
class CronJobs(Section):
    jobs: List[CronJob]


class MissingAccount(TypedDict):
    name: str
    # The starter's complaint, or the setting that names the account.
    line: NotRequired[str]
    knob: NotRequired[List[str]]


@section("job_accounts")
class JobAccounts(Section):
    missing: List[MissingAccount]


CONDOR_USER, NOBODY, JOB_OWNER, SUBMITTER = "condor", "nobody", "owner", "submitter"
# A job's owner whose home was removed with the account, as by userdel -r.
LEAVER = "leaver"


@section("accounts")
class Accounts(Section):
    # Which of those each is, by its name.
    missing: Dict[str, str]
