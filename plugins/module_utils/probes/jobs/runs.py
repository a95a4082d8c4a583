"""How each recent start of a job on a machine went, from the queue and from the history."""

from typing import List, NamedTuple

from ...condor.classads import Ad
from .asking import job_id, number, text
from .names import machine_of

SUCCEEDED, RUNNING, EXITED, BOUNCED = "succeeded", "running", "exited", "bounced"
RUN_ATTRIBUTES = [
    *("ClusterId", "ProcId", "JobStatus", "Owner", "Cmd", "RemoteHost", "LastRemoteHost", "JobStartDate"),
    *("JobCurrentStartDate", "NumShadowStarts", "RemoteWallClockTime", "ExitCode", "VacateReason"),
]
HISTORY_ATTRIBUTES = [*RUN_ATTRIBUTES, "CompletionDate", "ExitBySignal", "ExitSignal", "SuccessExitCode"]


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

    @property
    def cluster(self) -> str:
        return f"{self.schedd}#{self.job.partition('.')[0]}"


def runs_in_history(ads: List[Ad], schedd: str) -> List[Run]:
    runs = []
    for ad in ads:
        started = number(ad, "JobCurrentStartDate")
        signalled = ad.get("ExitBySignal") is True
        failed = signalled or number(ad, "ExitCode") != number(ad, "SuccessExitCode")
        how = f"signal {number(ad, 'ExitSignal')}" if signalled else f"exit code {number(ad, 'ExitCode')}"
        run = _run(ad, schedd, EXITED if failed else SUCCEEDED, started, number(ad, "CompletionDate") - started)
        runs.append(run._replace(how=how))
    return [run for run in runs if run.machine and run.started]


def runs_in_queue(ads: List[Ad], schedd: str, now: float) -> List[Run]:
    """A job that comes back to the queue never reaches the history. Its ad names only the last machine."""
    runs = []
    for ad in ads:
        running = ad.get("JobStatus") == 2
        started = number(ad, "JobCurrentStartDate", now)
        if running:
            runs.append(_run(ad, schedd, RUNNING, started, now - started))
        attempts = int(number(ad, "NumShadowStarts")) - running
        # With on_exit_remove = false, a job that succeeds comes back as well.
        if attempts > 0 and ad.get("JobStatus") in (1, 2) and ad.get("ExitCode") != 0:
            each = number(ad, "RemoteWallClockTime") / attempts
            if not running or now - started <= 2 * each + 5:
                run = _run(ad, schedd, BOUNCED, number(ad, "JobStartDate"), each)
                runs.append(run._replace(attempts=attempts, how=text(ad, "VacateReason")[:200]))
    return [run for run in runs if run.machine and run.started]


def _run(ad: Ad, schedd: str, outcome: str, started: float, seconds: float) -> Run:
    machine = machine_of(ad.get("RemoteHost") or ad.get("LastRemoteHost"))
    return Run(schedd, job_id(ad), text(ad, "Owner"), text(ad, "Cmd"), machine, outcome, started, seconds)
