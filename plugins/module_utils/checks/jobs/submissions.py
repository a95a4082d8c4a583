"""Jobs that do not get into the queue."""

from typing import Iterator, List

from ...condor.config import DEFAULT_ORIGIN, Config, Knob, plain_name
from ...model.findings import CRITICAL, INFO, WARNING, Finding, Outcomes, Unknown
from ...model.policy import Policy
from ...model.sections.config import ConfigValues
from ...model.sections.jobs import ScheddLog, SubmitRefusal
from ...model.sections.workloads import PausedFactory
from ...model.typed import POOL
from ...model.wording import count, duration, listing
from ...system.grouping import grouped
from ..config.site_settings import quoted
from ..declaring import check
from ..views import Instance, Pool
from .pool_view import sections_of
from .workloads import NEEDS, ScheddWork, unread_workloads, workloads

FACTORY_ADVICE = "Correct what the reason names, remove the cluster with condor_rm, and submit the missing jobs again."
_PER_OWNER = "MAX_JOBS_PER_OWNER"
_DEFAULTS = {_PER_OWNER: "100000", "MAX_JOBS_PER_SUBMISSION": "20000", "MAX_JOBS_SUBMITTED": "2147483647"}
_LATELY = 3600


@check(
    "schedd.submit_limit",
    severity=WARNING,
    per=POOL,
    needs=NEEDS,
    uses=["daemons", "schedd_log"],
    finds="A user who can submit no more, being at MAX_JOBS_PER_OWNER, and a limit of 0 that refuses everyone. A "
    "submission of the last hour that was too large for this limit, MAX_JOBS_PER_SUBMISSION or MAX_JOBS_SUBMITTED is "
    "`info`, and so is a job factory that fills its owner's share.",
    silent_on="Users below the limit.",
    advice="Raise the limit if the schedd has the memory for it. Else the user can remove held jobs, or submit with "
    "max_materialize, which makes jobs as room comes free.",
)
def submit_limit(pool: Pool, policy: Policy) -> Outcomes:
    yield from unread_workloads(pool)
    for schedd in workloads(pool):
        if "error" in schedd.workload["limits"]:
            yield Unknown(schedd.workload["limits"]["error"], schedd.host)
        else:
            yield from (finding._replace(host=schedd.host) for finding in _at_limits(schedd, _refusals(pool, schedd)))


def _refusals(pool: Pool, schedd: ScheddWork) -> List[SubmitRefusal]:
    logs = ((member, log) for member, log in sections_of(pool, ScheddLog) if member.machine == schedd.machine)
    return [entry for member, log in logs for entry in log.get("refusals", []) if member.now - entry["at"] <= _LATELY]


def _at_limits(schedd: ScheddWork, refusals: List[SubmitRefusal]) -> Iterator[Finding]:
    limits = schedd.workload["limits"]
    config = Config((Knob(*stored) for stored in limits["knobs"]), "SCHEDD")
    knobs = {name: config.knob(name) or Knob(name, value, value, DEFAULT_ORIGIN) for name, value in _DEFAULTS.items()}
    for name, knob in knobs.items():
        if config.number(name, 1) <= 0:
            summary = f"The schedd {schedd.name} refuses every job: {name} is {knob.value}."
            advice = "Raise the limit and run condor_reconfig, unless this access point is being emptied."
            yield Finding(
                name, summary, [knob.describe()], knob.evidence(), advice=advice, cause=f"{schedd.name} {name}"
            )
            refusals = [entry for entry in refusals if entry["knob"] != name]
    for full in limits["full_owners"]:
        knob, own = knobs[_PER_OWNER], [entry for entry in refusals if entry["owner"] == full["owner"]]
        refusals = [entry for entry in refusals if entry not in own]
        held = f", {full['held']:,} of them held" if full["held"] else ""
        yield Finding(
            subject=full["owner"],
            cause=f"{schedd.name} {full['owner']}",
            severity=INFO if full["has_factory"] and not own else WARNING,
            summary=f"{full['owner']} can submit no more jobs to {schedd.name}: {count(full['jobs'], 'job')} in the "
            f"queue{held}, and {_PER_OWNER} is {knob.value}.",
            details=[knob.describe(), *(entry["line"] for entry in own[-1:])],
            evidence={**full, **knob.evidence(), "schedd": schedd.name},
        )
    for name, entries in grouped(refusals, lambda entry: entry["knob"]).items():
        owners = sorted({entry["owner"] for entry in entries} - {""})
        yield Finding(
            subject=name,
            cause=f"{schedd.name} refusals {name}",
            severity=INFO,
            summary=f"In the last {duration(_LATELY)}, {schedd.name} refused {count(len(entries), 'submission')}"
            f"{f' of {listing(owners)}' if owners else ''} for passing {name}.",
            details=[knobs[name].describe(), entries[-1]["line"]],
            evidence={**knobs[name].evidence(), "schedd": schedd.name, "owners": owners},
        )


@check(
    "schedd.submit_requirement",
    severity=CRITICAL,
    needs=["config_values"],
    daemon="SCHEDD",
    finds="A SUBMIT_REQUIREMENT that is false, undefined or an error for every job, so that nobody can submit: a "
    "constant, a request compared with text or with less than any job asks, a misspelt request, `MY.` before one.",
    silent_on="A requirement that some job could meet; one that is a warning, is not listed, or does not parse.",
    advice="Correct it and run condor_reconfig, unless this access point is being emptied. Requests are plain numbers, "
    "and the job is TARGET there: MY is the schedd.",
)
def submit_requirement(instance: Instance, policy: Policy) -> Iterator[Finding]:
    for knob in (Knob(*stored) for stored in instance.section(ConfigValues).get("refusing_requirements", [])):
        yield Finding(
            subject=knob.name,
            summary=f"The schedd refuses every job: none could meet {knob.name}.",
            details=[quoted(knob)],
            evidence=knob.evidence(),
            # The router's own check gives this tag to a requirement of its destination that it finds broken.
            symptom_of=[instance.tag("unlisted", plain_name(knob.name))],
        )


@check(
    "job.factory_paused",
    severity=WARNING,
    per=POOL,
    needs=NEEDS,
    uses=["daemons"],
    finds="A job factory (late materialization) that an error has paused. Its remaining jobs are never made, and "
    "condor_q shows nothing of them.",
    silent_on="A factory that a user has held, that waits for room, or that has made all its jobs.",
    advice=FACTORY_ADVICE,
)
def factory_paused(pool: Pool, policy: Policy) -> Outcomes:
    yield from unread_workloads(pool)
    for schedd in workloads(pool):
        for owner, factories in grouped(schedd.workload["factories"], lambda factory: factory["owner"]).items():
            clusters = [str(factory["cluster"]) for factory in factories]
            yield Finding(
                host=schedd.host,
                subject=" ".join(clusters[:20]),
                cause=f"{schedd.name} {owner}",
                summary=f"An error has paused {count(len(factories), 'job factory', 'job factories')} of {owner} "
                f"on {schedd.name}.",
                details=list(map(describe_factory, factories[:5])),
                evidence={"schedd": schedd.name, "factories": factories[:20]},
            )


def describe_factory(factory: PausedFactory) -> str:
    total = f" of {factory['total']:,}" if factory["total"] else ""
    return f"Cluster {factory['cluster']} has made {factory['made']:,}{total} jobs: {factory['reason'] or 'no reason'}"
