"""The pool's `failing_machines` section: machines whose latest jobs all failed fast, and how such jobs do elsewhere."""

import collections
from typing import Dict, Iterable, List, Set, Tuple

from ...condor.identifiers import NEGOTIATED, machine_of
from ...model.job_thresholds import BLACK_HOLE_FAILURES, BLACK_HOLE_WINDOW, QUICK_FAILURE
from ...model.redaction import redact_log
from ...model.sections.jobs_of_pool import FailingMachines
from ...model.snapshot import Json
from ...system.deadlines import Background, Deadline, once
from ..declaring import probe
from ..pool_survey import Survey
from .queries import Schedd, ask_schedd, for_each_schedd, limit, notable_ads, suspects
from .queues import read_queues
from .runs import BOUNCED, EXITED, HISTORY_ATTRIBUTES, RUNNING, SUCCEEDED, Run, runs_in_history

MAX_HISTORY = 5000
MAX_SCANNED = 10000
MAX_MACHINES = 200
_MAX_KINDS = 50
_EXAMPLES = 5
# A job elsewhere that is still running counts as doing well once it has outlived the failures by this much.
_OUTLIVED_FACTOR, _OUTLIVED_SECONDS = 3, 10


@probe(subset="jobs")
@once
def collect(survey: Survey) -> FailingMachines:
    histories = Background(for_each_schedd, survey, _history)
    queues = read_queues(survey)
    answers = [*queues.items(), *histories.result(Deadline(survey.deadline.left() + 1), "condor_history").items()]
    runs = [run for _, answer in answers for run in answer.get("runs", [])]
    runs = since_release(with_logged_bounces(runs, _logged_bounces(survey)), dict(suspects(survey, "released")))
    quick = limit(survey, QUICK_FAILURE)
    machines, failing = failing_machines(runs, quick, limit(survey, BLACK_HOLE_FAILURES))
    too_many = f"only the worst {MAX_MACHINES} of {failing:,} machines on which jobs keep failing were judged"
    return {
        "unread": {name: answer["error"] for name, answer in reversed(answers) if "error" in answer},
        "machines_seen": len({run.machine for run in runs}),
        "machines": machines,
        "working": sorted({run.machine for run in runs if _went_well(run, quick)}),
        "gaps": [too_many] if failing > MAX_MACHINES else [],
        "notes": [
            f"Only the last {MAX_HISTORY:,} finished jobs of {name} were searched for black holes."
            for name, answer in answers
            if answer.get("long_history")
        ],
    }


def _history(survey: Survey, schedd: Schedd) -> Json:
    # No job's age may end the scan: one that was spooled or left in the queue enters the history days after it ended.
    bounds = ["-limit", str(MAX_HISTORY), "-scanlimit", str(MAX_SCANNED)]
    recent = f"time() - EnteredCurrentStatus <= {limit(survey, BLACK_HOLE_WINDOW):.0f}"
    constraint = f"JobStatus == 4 && {recent} && {NEGOTIATED}"
    ads = ask_schedd(survey, schedd, "condor_history", HISTORY_ATTRIBUTES, constraint, *bounds)
    return {"runs": runs_in_history(ads, schedd.name), "long_history": len(ads) >= MAX_HISTORY}


def _logged_bounces(survey: Survey) -> List[Json]:
    logged = suspects(survey, "bounces")
    names = {machine_of(each.ad.get("Machine")): each.name for each in notable_ads(survey).schedds}
    return [{**bounce, "schedd": names.get(bounce["access_point"], "")} for bounce in logged]


def with_logged_bounces(runs: List[Run], logged: List[Json]) -> List[Run]:
    """Where a schedd's log was read, it tells the machine of every attempt, and of jobs that have since moved on."""
    known = {(run.schedd, run.job): run for run in runs}
    reasons = {(run.schedd, run.job): run.how for run in runs if run.outcome == BOUNCED}
    failed_at = {(run.schedd, run.job, run.machine) for run in runs if run.outcome == EXITED}
    exact = []
    for bounce in logged:
        key, machine = (bounce["schedd"], bounce["job"]), bounce["machine"]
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
        if run.outcome not in (EXITED, BOUNCED) or run.started > release:
            kept.append(run)
        elif run.last_started > release:
            # The job goes on bouncing, and its ad does not tell when each attempt was.
            time_allows = 1 + int((run.last_started - release) / max(run.seconds, 1))
            kept.append(run._replace(started=release, attempts=min(run.attempts, time_allows)))
    return kept


def _went_well(run: Run, quick: float) -> bool:
    return run.outcome == SUCCEEDED or run.seconds > quick


def failing_machines(runs: List[Run], quick: float, at_least: float) -> Tuple[Dict[str, Json], int]:
    """The worst of them, and how many there are."""
    last_good: Dict[str, float] = collections.defaultdict(float)
    for run in runs:
        if _went_well(run, quick):
            last_good[run.machine] = max(last_good[run.machine], run.started)
    streaks = _by(
        (run.machine, run)
        for run in runs
        if run.outcome in (EXITED, BOUNCED) and run.seconds <= quick and run.started >= last_good[run.machine]
    )
    failing = {machine: streak for machine, streak in streaks.items() if _attempts(streak) >= at_least}
    clusters = _by((run.cluster, run) for run in runs)
    programs = _by((f"{run.owner} {run.program}", run) for run in runs)
    worst = sorted(failing, key=lambda machine: -_attempts(failing[machine]))[:MAX_MACHINES]
    return {machine: _kinds(failing[machine], clusters, programs, set(failing), quick) for machine in worst}, len(
        failing
    )


def _kinds(
    streak: List[Run], clusters: Dict[str, List[Run]], programs: Dict[str, List[Run]], failing: Set[str], quick: float
) -> Json:
    """Compare with the same cluster where that has run elsewhere, or else with the same owner's same program."""
    machine = streak[0].machine
    spread = {name for name in {run.cluster for run in streak} if any(r.machine != machine for r in clusters[name])}
    kinds = _by((run.cluster if run.cluster in spread else f"{run.owner} {run.program}", run) for run in streak)
    largest = sorted(kinds.items(), key=lambda pair: -_attempts(pair[1]))[:_MAX_KINDS]
    return {
        "kinds": [
            {**_describe(failures), **_elsewhere(failures, clusters.get(name) or programs[name], failing, quick)}
            for name, failures in largest
        ]
    }


def _describe(failures: List[Run]) -> Json:
    latest = max(failures, key=lambda run: run.started)
    return {
        "schedd": latest.schedd,
        "owner": latest.owner,
        "failures": _attempts(failures),
        "bounces": _attempts(run for run in failures if run.outcome == BOUNCED),
        "jobs": list(dict.fromkeys(run.job for run in failures))[:_EXAMPLES],
        "slowest": max(run.seconds for run in failures),
        "latest": latest.started,
        "how": redact_log(latest.how),
    }


def _elsewhere(failures: List[Run], alike: List[Run], failing: Set[str], quick: float) -> Json:
    outlived = min(quick, max(_OUTLIVED_SECONDS, _OUTLIVED_FACTOR * max(run.seconds for run in failures)))
    decided = [
        run
        for run in alike
        if run.machine != failures[0].machine
        and (run.seconds >= outlived if run.outcome == RUNNING else run.outcome != BOUNCED or run.seconds <= quick)
    ]
    # Jobs that begin to fail everywhere at one moment have earlier successes, which say nothing of any machine.
    began = min(run.started for run in failures)
    compared = [run for run in decided if run.started >= began - quick] or decided
    badly = [run for run in compared if run.outcome in (EXITED, BOUNCED)]
    latest = {run.machine: run.outcome for run in sorted(compared, key=lambda run: run.started)}
    spoiled = {machine for machine in failing if latest.get(machine) in (EXITED, BOUNCED)}
    well = [run for run in compared if run.outcome in (SUCCEEDED, RUNNING) and run.machine not in spoiled]
    return {
        "succeeded_elsewhere": len(well),
        # Another black hole swallows most of the jobs, and would hide this one.
        "failed_elsewhere": _attempts(run for run in badly if run.machine not in spoiled),
        "good_machines": len({run.machine for run in well}),
        "machines_tried": 1 + len({run.machine for run in compared}),
    }


def _attempts(runs: Iterable[Run]) -> int:
    return sum(run.attempts for run in runs)


def _by(pairs: Iterable[Tuple[str, Run]]) -> Dict[str, List[Run]]:
    grouped: Dict[str, List[Run]] = {}
    for key, run in pairs:
        grouped.setdefault(key, []).append(run)
    return grouped
