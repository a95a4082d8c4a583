"""unstick_job: have the schedd offer an idle job again. No job is held, and no edit can reach one that runs."""

import functools
import time
from typing import Dict, Iterator, List, Sequence

from ...condor.classads import parse_long, quote
from ...condor.identifiers import AVOID_ATTRIBUTE, AVOID_UNTIL_ATTRIBUTE
from ...condor.job_status import STUCK
from ...model.snapshot import Json
from ...probes.jobs import schedd_log
from ...repair.change import Change, Repair
from ...repair.operations import Action
from ...repair.planning import Request, Step, step_for
from ...state.dropin import INTEGER, Entry, Setting
from ...system.errors import CannotTell
from ..declaring import fix
from .pool_questions import job_ids, machine_name, require_running

AVOID_SECONDS = 6 * 3600
_JOBS_IN_A_COMMAND = 500
_IDLE = "JobStatus == 1"
_AVOIDING = f"(time() > MY.{AVOID_UNTIL_ATTRIBUTE} || !stringListIMember(TARGET.Machine, MY.{AVOID_ATTRIBUTE}))"
_ATTRIBUTES = ["ClusterId", "ProcId", "JobPrio", "WantClaiming", "Requirements", "LastRejMatchTime"]
_WHY = "For a moment, so that the schedd gives up a claim request that its machine does not answer."

Job = Dict[str, str]


class _Queue:
    def __init__(self, repair: Repair, schedd: str) -> None:
        self._repair = repair
        self._place = ["-name", schedd]

    def find(self, jobs: Sequence[str], state: str) -> Dict[str, Job]:
        """Values stay expression text, since Requirements is written back."""
        found = {}
        attributes = ",".join([*_ATTRIBUTES, AVOID_ATTRIBUTE, AVOID_UNTIL_ATTRIBUTE])
        for constraint in _constraints(jobs, state):
            listed = self._ask("condor_q", "-allusers", "-constraint", constraint, "-long", "-attributes", attributes)
            found.update({f"{ad['ClusterId']}.{ad['ProcId']}": ad for ad in parse_long(listed)})
        return found

    def edit(self, changes: Dict[str, Sequence[str]], state: str) -> None:
        """`changes` has each job's assignments. The schedd itself tests `state`, in the transaction that edits."""
        alike: Dict[Sequence[str], List[str]] = {}
        for job, assignments in changes.items():
            alike.setdefault(tuple(assignments), []).append(job)
        for assignments, jobs in alike.items():
            for constraint in _constraints(jobs, state):
                output = self._repair.instance.ask(
                    "condor_qedit", *self._place, "-constraint", constraint, *assignments
                )
                # It also fails when the jobs have started or left meanwhile.
                if output.status and self.find(jobs, state):
                    raise CannotTell(f"condor_qedit failed: {output.complaint()}")
        self.reschedule()

    def reschedule(self) -> None:
        self._ask("condor_reschedule")

    def _ask(self, tool: str, *arguments: str) -> str:
        output = self._repair.instance.ask(tool, *self._place, *arguments)
        if output.status:
            raise CannotTell(f"{tool} failed: {output.complaint()}")
        return output.stdout


def _constraints(jobs: Sequence[str], state: str) -> Iterator[str]:
    for start in range(0, len(jobs), _JOBS_IN_A_COMMAND):
        ids = ", ".join(map(quote, jobs[start : start + _JOBS_IN_A_COMMAND]))
        yield f'{state} && member(strcat(ClusterId, ".", ProcId), {{{ids}}})'


def plan(request: Request) -> Iterator[Step]:
    """A schedd has one REQUEST_CLAIM_TIMEOUT, so its steps agree on the age of the youngest pending claim."""
    steps = list(map(step_for, request.findings))
    pending = [step for step in steps if step.arguments.get("pending_for")]
    for step in steps:
        ages = [other.arguments["pending_for"] for other in pending if other.host == step.host]
        yield step._replace(arguments={**step.arguments, "pending_for": min(ages)}) if step in pending else step


@fix(
    "unstick_job",
    effect="edits idle jobs only; may reconfigure the schedd to end a pending claim",
    order=100,
    planner=plan,
    variables=["thresholds"],
)
def prepare(repair: Repair, arguments: Json) -> Change:
    require_running(repair, "SCHEDD")
    queue, jobs = _Queue(repair, str(arguments["schedd"])), job_ids(arguments["jobs"])
    return _away_from_machine(repair, queue, jobs, arguments) if "avoid" in arguments else _forget_host(queue, jobs)


def _forget_host(queue: _Queue, jobs: List[str]) -> Change:
    stuck = queue.find(jobs, STUCK)
    if not stuck:
        return Change()
    # Setting JobPrio, even to its own value, makes the schedd rebuild its list of runnable jobs at once.
    changes: Dict[str, Sequence[str]] = {
        job: [
            "Matched=false",
            *(["WantClaiming=true"] if ad.get("WantClaiming") == "false" else []),
            f"JobPrio={ad.get('JobPrio', '0')}",
            "CurrentHosts=0",
        ]
        for job, ad in stuck.items()
    }

    def still_stuck(_: Repair) -> str:
        left = queue.find(jobs, STUCK)
        return f"job {min(left)} still counts as having a host" if left else ""

    edit = Action(
        f"set CurrentHosts = 0 and Matched = false in {_named(jobs)}", functools.partial(queue.edit, changes, STUCK)
    )
    return Change(operations=[edit], verify=still_stuck)


def _away_from_machine(repair: Repair, queue: _Queue, jobs: List[str], arguments: Json) -> Change:
    machine, began = machine_name(arguments["avoid"]), time.time()
    idle = {job: ad for job, ad in queue.find(jobs, _IDLE).items() if machine not in _avoided(ad)}
    if not idle:
        return Change()
    changes = {job: _avoidance(ad, machine, int(began) + AVOID_SECONDS) for job, ad in idle.items()}
    description = f"keep {_named(jobs)} away from {machine} for {AVOID_SECONDS // 3600} h, by editing Requirements"
    operations = [Action(description, functools.partial(queue.edit, changes, _IDLE))]
    age = int(arguments.get("pending_for", 0))

    def still_drawn(now: Repair) -> str:
        waiting = queue.find(list(idle), _IDLE)
        unedited = [job for job, ad in waiting.items() if machine not in _avoided(ad)]
        return f"job {unedited[0]} can still be matched to {machine}" if unedited else ""

    if not age:
        return Change(operations, verify=still_drawn)
    if repair.options.export:
        return Change(operations, verify=still_drawn, left=["the pending claim ends after REQUEST_CLAIM_TIMEOUT"])

    def still_claiming(now: Repair) -> str:
        waiting = queue.find(list(idle), _IDLE).values()
        failures = schedd_log.collect(now.instance)["claim_failures"]
        given_up = machine in failures and failures[machine]["last"] >= began - age
        if given_up or all(float(ad.get("LastRejMatchTime", 0)) >= began for ad in waiting):
            return still_drawn(now)
        return f"the schedd has not given up its claim request to {machine}"

    # Only a hold or this limit ends a pending request, and a site's policy may remove a job that is held.
    timeout = Setting(repair.winning_name("SCHEDD", "REQUEST_CLAIM_TIMEOUT"), str(age), INTEGER, "SCHEDD")
    return Change(
        operations,
        entries=[Entry(machine, _WHY, [timeout], temporary=True)],
        after_reconfig=[Action("ask for a negotiation cycle", queue.reschedule)],
        verify=still_claiming,
        verify_seconds=90,
    )


def _avoided(ad: Job) -> List[str]:
    until = ad.get(AVOID_UNTIL_ATTRIBUTE, "")
    return ad.get(AVOID_ATTRIBUTE, "").strip('"').split() if until.isdigit() and int(until) > time.time() else []


def _avoidance(ad: Job, machine: str, until: int) -> Sequence[str]:
    requirements = ad.get("Requirements", "true")
    return [
        f"{AVOID_ATTRIBUTE}={quote(' '.join([*_avoided(ad), machine]))}",
        f"{AVOID_UNTIL_ATTRIBUTE}={until}",
        *([] if AVOID_ATTRIBUTE in requirements else [f"Requirements=({requirements}) && {_AVOIDING}"]),
        f"JobPrio={ad.get('JobPrio', '0')}",
    ]


def _named(jobs: List[str]) -> str:
    rest = f" and {len(jobs) - 10:,} more" if len(jobs) > 10 else ""
    return f"the idle job{'s' if len(jobs) > 1 else ''} {' '.join(jobs[:10])}{rest}"
