"""The answer for an idle job. Its reason is the audit's own."""

from ...module_utils.checks.jobs.waiting import Wait, wait_of
from ...module_utils.checks.views import Pool
from ...module_utils.model.policy import Policy
from ...module_utils.model.sections.waiting import Waiting
from ...module_utils.model.sections.why import JobRecord, PoolLookup, Submitter
from ...module_utils.model.wording import count, listing
from .answer import Answer, sentence
from .job_answers import age_of, command_for, name_of

_IN_TURN = ("pool_busy", "quota", "concurrency_limit")
_NAMED = 4
# Only the nodes' own settings tell, and no ad says which node to ask.
_IF_A_NODE_SHOULD = (
    "But if a node should offer what it asks for, the fault may be there: audit.yml names a node that sets such an "
    "attribute while its slots lack it."
)


def wait_for(job: JobRecord, pool: Pool | None, policy: Policy) -> Wait | None:
    return wait_of(pool, policy, job["schedd"], job["job"]) if pool and pool.optional(Waiting) else None


def idle(job: JobRecord, pool: Pool | None, wait: Wait | None) -> Answer:
    lead = f"{name_of(job)} has been idle for {age_of(job)}."
    if wait is None or pool is None:
        why_not = pool.why_missing(Waiting) if pool else "no host of its pool could be asked"
        why_not = why_not or "the collectors do not know its schedd, or the job has changed its state meanwhile"
        return Answer("idle", "not_examined", f"{lead} Why could not be told: {why_not}.", advice="Run audit.yml.")
    evidence = [*wait.evidence, *(who_is_ahead(job, pool) if wait.reason in _IN_TURN and not wait.is_fault else [])]
    evidence += [f"There it is known as {job['grid']}."] if job["grid"] else []
    command = wait.command.replace(f"condor_qedit {job['job']}", command_for(job, "condor_qedit"))
    advice = f"{wait.advice} {_IF_A_NODE_SHOULD}" if wait.obstacle.get("rare_attributes") else wait.advice
    return Answer("idle", wait.reason, f"{lead} {sentence(wait.detail)}", evidence, wait.who, advice, command)


def who_is_ahead(job: JobRecord, pool: Pool) -> list[str]:
    lookup = pool.optional(PoolLookup)
    if not lookup or "turn" not in lookup:
        return [f"Who is ahead could not be told: {pool.why_missing(PoolLookup)}."]
    submitters, own_jobs = lookup["turn"]["submitters"], lookup["turn"]["own_jobs_ahead"]
    own = next((submitter["priority"] for submitter in submitters if submitter["name"] == job["submitter"]), 0)
    working = sorted((each for each in submitters if each["running"]), key=lambda each: -each["running"])
    rivals = [each for each in submitters if each["idle"] and each["name"] != job["submitter"]]
    ahead = sorted((each for each in rivals if each["priority"] <= own or not own), key=lambda each: each["priority"])
    lines = [f"Running now: {listing(map(_running, working), _NAMED)}."] if working else []
    if ahead:
        standing = f" {job['submitter']} has priority {own:,.0f}, and lower goes first." if own else ""
        lines.append(f"Ahead of it, or level with it: {listing(map(_waiting, ahead), _NAMED)}.{standing}")
    if own_jobs:
        lines.append(
            f"Ahead of it among {job['owner']}'s own: {count(own_jobs, 'idle job')}. condor_prio reorders them."
        )
    return lines if ahead or own_jobs else [*lines, "No waiting job is ahead of it."]


def _running(submitter: Submitter) -> str:
    return f"{count(submitter['running'], 'job')} of {submitter['name']}"


def _waiting(submitter: Submitter) -> str:
    priority = f", priority {submitter['priority']:,.0f}" if submitter["priority"] else ""
    return f"{submitter['name']} ({submitter['idle']:,} idle{priority})"
