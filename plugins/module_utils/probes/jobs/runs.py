"""How each recent start of a job on a machine went, from the queue and from the history."""

from typing import Iterator, List, NamedTuple, Optional

from ...condor import job_status
from ...condor.classads import Ad
from ...condor.identifiers import machine_of
from .queries import job_id, number, text

SUCCEEDED, RUNNING, EXITED, BOUNCED = "succeeded", "running", "exited", "bounced"
RUN_ATTRIBUTES = [
    *("ClusterId", "ProcId", "JobStatus", "Owner", "Cmd", "RemoteHost", "LastRemoteHost", "JobStartDate"),
    *("JobCurrentStartDate", "NumShadowStarts", "RemoteWallClockTime", "NumHolds", "VacateReason"),
    *("VacateReasonCode", "PeriodicVacate", "ExitCode", "ExitBySignal", "ExitSignal", "JobSuccessExitCode"),
    *("SuccessCheckpointExitCode", "JobMaxRetries", "JobLastStartDate"),
]
HISTORY_ATTRIBUTES = [*RUN_ATTRIBUTES, "CompletionDate", "NumJobCompletions"]

# JobPolicyVacate and UserVacateJob.
_VACATED_BY_ITS_OWNER = (1000, 1004)


class Run(NamedTuple):
    schedd: str
    job: str
    owner: str
    program: str
    machine: str
    outcome: str
    started: float
    seconds: float
    attempts: int = 1
    how: str = ""
    # The outcome of the job's starts that the schedd logged as requeues. None where its owner chose to repeat them.
    earlier_starts: Optional[str] = BOUNCED
    # Where one run stands for several attempts, `started` is of the first and this is of the last.
    last_started: float = 0

    @property
    def cluster(self) -> str:
        return f"{self.schedd}#{self.job.partition('.')[0]}"

    @property
    def owners_program(self) -> str:
        return f"{self.owner} {self.program}"

    @property
    def failed(self) -> bool:
        return self.outcome in (EXITED, BOUNCED)


def runs_in_history(ads: List[Ad], schedd: str) -> List[Run]:
    runs = []
    for ad in ads:
        started = number(ad, "JobCurrentStartDate")
        run = _run(
            ad, schedd, EXITED if exit_failed(ad) else SUCCEEDED, started, number(ad, "CompletionDate") - started
        )
        runs.append(run._replace(how=how_it_ended(ad)))
    return [run for run in runs if run.machine and run.started]


def runs_in_queue(ads: List[Ad], schedd: str, now: float) -> List[Run]:
    """A job that comes back to the queue never reaches the history. Its ad names only the last machine."""
    active = (ad for ad in ads if ad.get("JobStatus") in (job_status.IDLE, job_status.RUNNING))
    return [run for ad in active for run in _runs_of(ad, schedd, now) if run.machine and run.started]


def _runs_of(ad: Ad, schedd: str, now: float) -> Iterator[Run]:
    running = ad.get("JobStatus") == job_status.RUNNING
    started = number(ad, "JobCurrentStartDate", now)
    if running:
        yield _run(ad, schedd, RUNNING, started, now - started)
    earlier_starts = int(number(ad, "NumShadowStarts")) - running
    if earlier_starts <= 0:
        return
    seconds = number(ad, "RemoteWallClockTime") / earlier_starts
    bounces = earlier_starts - int(number(ad, "NumHolds"))
    is_settled = running and has_settled(in_contact_for(ad, started, now), seconds)
    if has_exited(ad):
        # However often its own policy repeats it, this is one job that fails.
        if exit_failed(ad) and not running:
            yield _run(ad, schedd, EXITED, started, seconds)._replace(how=how_it_ended(ad))
    elif bounces > 0 and not is_settled and not vacates_itself(ad):
        run = _run(ad, schedd, BOUNCED, number(ad, "JobStartDate"), seconds)._replace(machine=came_back_from(ad))
        last_started = number(ad, "JobLastStartDate") if running else started
        yield run._replace(attempts=bounces, how=text(ad, "VacateReason")[:200], last_started=last_started)


def came_back_from(ad: Ad) -> str:
    return machine_of(ad.get("LastRemoteHost") or ad.get("RemoteHost"))


def in_contact_for(ad: Ad, since: float, now: float) -> float:
    """A start that fails may leave its shadow trying to reconnect for a while, which is no time that the job ran."""
    lost = number(ad, "JobDisconnectedDate")
    return (lost if job_status.is_disconnected(lost, since, now) else now) - since


def has_settled(running_for: float, earlier_starts_lasted: float) -> bool:
    return running_for > 2 * earlier_starts_lasted + 5


def went_well(run: Run, quick: float) -> bool:
    return run.outcome == SUCCEEDED or run.seconds > quick


def has_exited(ad: Ad) -> bool:
    return "ExitCode" in ad or ad.get("ExitBySignal") is True


def exit_failed(ad: Ad) -> bool:
    if ad.get("ExitBySignal") is True:
        return True
    return number(ad, "ExitCode") not in (number(ad, "JobSuccessExitCode"), ad.get("SuccessCheckpointExitCode"))


def how_it_ended(ad: Ad) -> str:
    signalled = ad.get("ExitBySignal") is True
    return f"signal {number(ad, 'ExitSignal')}" if signalled else f"exit code {number(ad, 'ExitCode')}"


def vacates_itself(ad: Ad) -> bool:
    return bool(ad.get("PeriodicVacate")) or ad.get("VacateReasonCode") in _VACATED_BY_ITS_OWNER


def _earlier_starts(ad: Ad) -> Optional[str]:
    if vacates_itself(ad):
        return None
    is_complete = ad.get("JobStatus") == job_status.COMPLETED
    was_repeated = number(ad, "NumJobCompletions") > 1 if is_complete else has_exited(ad)
    if was_repeated:
        # Only a job with max_retries is known to have failed each time that it came back.
        return EXITED if "JobMaxRetries" in ad else None
    return BOUNCED


def _run(ad: Ad, schedd: str, outcome: str, started: float, seconds: float) -> Run:
    machine = machine_of(ad.get("RemoteHost") or ad.get("LastRemoteHost"))
    run = Run(schedd, job_id(ad), text(ad, "Owner"), text(ad, "Cmd"), machine, outcome, started, seconds)
    return run._replace(earlier_starts=_earlier_starts(ad))
