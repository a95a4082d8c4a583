"""The planners of the fixes for jobs that never run."""

from typing import Dict, Iterator, Union

from ...checks.views import Pool
from ...model.sections.collector import DaemonAds
from ...model.sections.jobs_of_pool import SuspectMachines
from ...repair.planning import Planner, Refusal, Request, Step, step_for
from .quarantine import lack_of_room


def plan_quarantine(request: Request) -> Iterator[Union[Step, Refusal]]:
    """The worst first, while the cap allows. Hosts are fixed side by side, so they cannot count each other."""
    findings = sorted(request.findings, key=lambda each: (-each["evidence"]["failures"], each["host"]))
    for pool in request.fleet.pools:
        looks = pool.optional(SuspectMachines)
        taken = set(looks["quarantined"] if looks else ())
        for finding in (each for each in findings if each["evidence"]["pool"] == pool.name):
            machine, share = (finding["fix"]["arguments"][name] for name in ("machine", "share"))
            problem = lack_of_room(len(taken - {machine}), _machines(pool), share)
            yield Refusal(problem, [finding], finding["host"]) if problem else step_for(finding)
            taken.update([] if problem else [machine])


def _machines(pool: Pool) -> int:
    samples = (pool.optional(DaemonAds) or {}).get("collectors", {}).values()
    startds = [ad for sample in samples for ad in sample.get("ads", []) if ad["MyType"] == "Machine"]
    return len({str(ad.get("Machine")).lower() for ad in startds if ad.get("Offline") is not True})


def plan_unstick_job(request: Request) -> Iterator[Step]:
    """A schedd has one REQUEST_CLAIM_TIMEOUT, so its steps agree on the age of the youngest pending claim."""
    steps = list(map(step_for, request.findings))
    pending = [step for step in steps if step.arguments.get("pending_for")]
    for step in steps:
        ages = [each.arguments["pending_for"] for each in pending if each.host == step.host and step in pending]
        yield step._replace(arguments={**step.arguments, "pending_for": min(ages)}) if ages else step


PLANNERS: Dict[str, Planner] = {"quarantine": plan_quarantine, "unstick_job": plan_unstick_job}
