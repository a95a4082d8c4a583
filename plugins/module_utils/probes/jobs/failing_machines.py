"""The pool's `failing_machines` section: machines whose latest jobs all failed fast, and how such jobs do elsewhere."""

from typing import Container, Dict, Iterable, List, Tuple

from ...condor.addresses import daemon_key
from ...condor.identifiers import machine_of
from ...model.job_thresholds import BLACK_HOLE_FAILURES, QUICK_FAILURE
from ...model.redaction import redact_log
from ...model.sections.hints import ReportedBounce
from ...model.sections.jobs import Bounce
from ...model.sections.jobs_of_pool import Elsewhere, FailingKind, FailingMachine, FailingMachines
from ...system.deadlines import Background, Deadline, once
from ...system.grouping import grouped
from ..declaring import probe
from ..pool_survey import Survey
from .history import MAX_HISTORY, read_histories
from .queries import notable_ads, policy_of, suspects
from .queues import read_queues
from .runs import BOUNCED, EXITED, RUNNING, Run, went_well

MAX_MACHINES = 200
_MAX_KINDS = 50
_EXAMPLES = 5
# A job elsewhere that is still running counts as doing well once it has outlived the failures by this much.
_OUTLIVED_FACTOR, _OUTLIVED_SECONDS = 3, 10


@probe(subset="jobs")
@once
def collect(survey: Survey) -> FailingMachines:
    asking = Background(read_histories, survey)
    queues, queue_errors = read_queues(survey)
    histories, history_errors = asking.result(Deadline(survey.deadline.left() + 1), "condor_history")
    runs = [run for reading in queues.values() for run in reading.runs]
    runs += [run for history in histories.values() for run in history.completed]
    runs = since_release(with_logged_bounces(runs, _logged_bounces(survey)), dict(suspects(survey)["released"]))
    quick = policy_of(survey).limit(QUICK_FAILURE)
    machines, failing = failing_machines(runs, quick, policy_of(survey).limit(BLACK_HOLE_FAILURES))
    too_many = f"only the worst {MAX_MACHINES} of {failing:,} machines on which jobs keep failing were judged"
    return {
        "unread": {**history_errors, **queue_errors},
        "machines_seen": len({run.machine for run in runs}),
        "machines": machines,
        "working": sorted({run.machine for run in runs if went_well(run, quick)}),
        "gaps": [too_many] if failing > MAX_MACHINES else [],
        "notes": [
            f"Only the last {MAX_HISTORY:,} finished jobs of {name} were searched for black holes."
            for name, history in histories.items()
            if history.cut_short
        ],
    }


def _logged_bounces(survey: Survey) -> List[Tuple[str, Bounce]]:
    """Each with the name of its schedd."""
    schedds = notable_ads(survey).schedds
    by_machine = {machine_of(schedd.ad.get("Machine")): schedd.name for schedd in schedds}
    by_address = {daemon_key(str(schedd.ad.get("MyAddress"))): schedd.name for schedd in schedds}

    def name_of(bounce: ReportedBounce) -> str:
        address = bounce.get("schedd_address")
        return by_address.get(daemon_key(address), "") if address else by_machine.get(bounce["access_point"], "")

    return [(name_of(bounce), bounce) for bounce in suspects(survey)["bounces"]]


def with_logged_bounces(runs: List[Run], logged: List[Tuple[str, Bounce]]) -> List[Run]:
    """Where a schedd's log was read, it tells the machine of every attempt, and of jobs that have since moved on."""
    known = {(run.schedd, run.job): run for run in runs}
    reasons = {(run.schedd, run.job): run.how for run in runs if run.outcome == BOUNCED}
    failed_at = {(run.schedd, run.job, run.machine) for run in runs if run.outcome == EXITED}
    exact = []
    for schedd, bounce in logged:
        key, machine = (schedd, bounce["job"]), bounce["machine"]
        job = known.get(key)
        if job is None or not (key in reasons or job.started > bounce["at"]):
            continue
        attempt = job._replace(machine=machine, started=bounce["at"], seconds=bounce["seconds"])
        attempt = attempt._replace(attempts=1, last_started=0)
        if job.earlier_starts == BOUNCED:
            how = reasons.get(key) or f"shadow exit status {bounce['status']}"
            exact.append(attempt._replace(outcome=BOUNCED, how=how))
        elif job.earlier_starts == EXITED and (*key, machine) not in failed_at:
            failed_at.add((*key, machine))
            exact.append(attempt._replace(outcome=EXITED, how="retried"))
    replaced = {(run.schedd, run.job) for run in exact}
    return exact + [run for run in runs if run.outcome != BOUNCED or (run.schedd, run.job) not in replaced]


def since_release(runs: List[Run], released: Dict[str, float]) -> List[Run]:
    """What failed on a machine before its quarantine ended has been dealt with."""
    kept = []
    for run in runs:
        release = released.get(run.machine, 0)
        if not run.failed or run.started > release:
            kept.append(run)
        elif run.last_started > release:
            # The job goes on bouncing, and its ad does not tell when each attempt was.
            time_allows = 1 + int((run.last_started - release) / max(run.seconds, 1))
            kept.append(run._replace(started=release, attempts=min(run.attempts, time_allows)))
    return kept


def failing_machines(runs: List[Run], quick: float, at_least: float) -> Tuple[Dict[str, FailingMachine], int]:
    """The worst of them, and how many there are."""
    in_order = sorted(runs, key=lambda run: run.started)
    last_good = {run.machine: run.started for run in in_order if went_well(run, quick)}
    since_then = (run for run in runs if run.started >= last_good.get(run.machine, 0))
    streaks = grouped((run for run in since_then if run.failed and run.seconds <= quick), lambda run: run.machine)
    failing = {machine: streak for machine, streak in streaks.items() if _attempts(streak) >= at_least}
    alike = {**grouped(runs, lambda run: run.owners_program), **grouped(runs, lambda run: run.cluster)}
    machines: Dict[str, FailingMachine] = {}
    for machine, streak in _worst(failing, MAX_MACHINES):
        kinds = _worst(_by_kind(streak, alike), _MAX_KINDS)
        machines[machine] = {"kinds": [_describe(failures, alike[kind], failing, quick) for kind, failures in kinds]}
    return machines, len(failing)


def _worst(failures: Dict[str, List[Run]], how_many: int) -> List[Tuple[str, List[Run]]]:
    return sorted(failures.items(), key=lambda pair: -_attempts(pair[1]))[:how_many]


def _by_kind(streak: List[Run], alike: Dict[str, List[Run]]) -> Dict[str, List[Run]]:
    """Compare with the same cluster where that has run elsewhere, or else with the same owner's same program."""
    machine, clusters = streak[0].machine, {run.cluster for run in streak}
    spread = {cluster for cluster in clusters if any(run.machine != machine for run in alike[cluster])}
    return grouped(streak, lambda run: run.cluster if run.cluster in spread else run.owners_program)


def _describe(failures: List[Run], alike: List[Run], failing: Container[str], quick: float) -> FailingKind:
    latest = max(failures, key=lambda run: run.started)
    return {
        "schedd": latest.schedd,
        "owner": latest.owner,
        "failures": _attempts(failures),
        "bounces": _attempts(run for run in failures if run.outcome == BOUNCED),
        "jobs": list(dict.fromkeys(run.job for run in sorted(failures, key=lambda run: -run.started)))[:_EXAMPLES],
        "slowest": max(run.seconds for run in failures),
        "latest": latest.started,
        "how": redact_log(latest.how),
        **_elsewhere(failures, alike, failing, quick),
    }


def _is_decided(run: Run, outlived: float, quick: float) -> bool:
    """A job that has only just started, or that was evicted after a while, speaks neither for nor against its kind."""
    if run.outcome == RUNNING:
        return run.seconds >= outlived
    return run.outcome != BOUNCED or run.seconds <= quick


def _elsewhere(failures: List[Run], alike: List[Run], failing: Container[str], quick: float) -> Elsewhere:
    outlived = min(quick, max(_OUTLIVED_SECONDS, _OUTLIVED_FACTOR * max(run.seconds for run in failures)))
    decided = [run for run in alike if run.machine != failures[0].machine and _is_decided(run, outlived, quick)]
    # Jobs that begin to fail everywhere at one moment have earlier successes, which say nothing of any machine.
    began = min(run.started for run in failures)
    compared = [run for run in decided if run.started >= began - quick] or decided
    last_failed = {run.machine: run.failed for run in sorted(compared, key=lambda run: run.started)}
    # Another black hole swallows most of the jobs, and would hide this one.
    on_sound_machines = [run for run in compared if not (run.machine in failing and last_failed[run.machine])]
    well = [run for run in on_sound_machines if not run.failed]
    return {
        "succeeded_elsewhere": len(well),
        "failed_elsewhere": _attempts(run for run in on_sound_machines if run.failed),
        "good_machines": len({run.machine for run in well}),
        "machines_tried": 1 + len({run.machine for run in compared}),
    }


def _attempts(runs: Iterable[Run]) -> int:
    return sum(run.attempts for run in runs)
