"""Jobs that start again and again, wherever they go."""

from typing import List

from ...model.findings import CRITICAL, INFO, WARNING, Finding, Outcomes
from ...model.job_thresholds import QUICK_FAILURE
from ...model.policy import Policy
from ...model.sections.jobs import ScheddLog
from ...model.sections.workloads import EVICTED, FAILED, RELEASED, RETRIED, Restarts
from ...model.typed import POOL
from ...model.wording import count, duration, listing
from ..config.site_settings import is_written_by_site, quoted
from ..declaring import check
from ..views import Pool
from .failure_tags import tags_of_failing_machines
from .pool_view import job_list, sections_of
from .start_logs import lines_of_failed_starts, settings_named
from .workloads import NEEDS, ScheddWork, unread_workloads, workloads

ENDINGS = {
    FAILED: "failing to run",
    EVICTED: "losing the slot",
    RELEASED: "being held and released",
    RETRIED: "failing and being retried",
}
RESTART_ADVICE = {
    FAILED: "Repair what the starter or the shadow complains of. The jobs then run by themselves.",
    EVICTED: "Look at the nodes' PREEMPT, RANK and MAXJOBRETIREMENTTIME, and at SYSTEM_PERIODIC_VACATE. Where the "
    "evictions are meant, the jobs must be shorter, or checkpoint.",
    RELEASED: "Remove the cause of the holds, and give the release a limit, such as NumHolds < 3.",
    RETRIED: "The job's own on_exit_remove or max_retries repeats it. Its owner should read its error file.",
}


@check(
    "job.restarting",
    severity=WARNING,
    per=POOL,
    needs=NEEDS,
    uses=["daemons", "schedd_log", "shadow_log", "starter_log"],
    finds="Jobs that have been started `restarts` times and still come back, with the lines of the StarterLog and the "
    "ShadowLog. Critical if several users' jobs do so and no other job runs well. Evictions or holds after a long "
    "run, and a job's own retries, are `info`.",
    silent_on="A job that has since settled; one that checkpoints or vacates itself; holds and releases by hand.",
    advice=RESTART_ADVICE[FAILED],
)
def restarting(pool: Pool, policy: Policy) -> Outcomes:
    yield from unread_workloads(pool)
    for schedd in workloads(pool):
        for restarts in schedd.workload["restarts"]:
            yield _finding(pool, schedd, restarts, policy)


def _severity(restarts: Restarts, policy: Policy) -> str:
    is_quick = restarts["seconds"] <= policy.limit(QUICK_FAILURE)
    if restarts["ending"] == RETRIED or not (is_quick or restarts["ending"] == FAILED):
        return INFO
    return CRITICAL if len(restarts["owners"]) > 1 and not restarts["went_well"] else WARNING


def machines_tried(pool: Pool, access_point: str, restarts: Restarts) -> List[str]:
    """A job's ad names only the last. The schedd's log has the others."""
    logs = (log for member, log in sections_of(pool, ScheddLog) if member.machine == access_point)
    logged = (bounce["machine"] for log in logs for bounce in log["bounces"] if bounce["job"] in restarts["jobs"])
    return list(dict.fromkeys([*restarts["machines"], *logged]))


def evidence_of_restarts(pool: Pool, access_point: str, restarts: Restarts) -> List[str]:
    machines = machines_tried(pool, access_point, restarts)
    visited = [machine for machine in machines if pool.member(machine)] or machines
    jobs = restarts["jobs"] if restarts["count"] == len(restarts["jobs"]) else None
    quotes = (lines_of_failed_starts(pool, access_point, machine, jobs) for machine in visited[:20])
    lines = [f"The last start ended with: {restarts['how']}"] if restarts["how"] else []
    for member in filter(None, map(pool.member, [*visited[:1], access_point])):
        lines += settings_named(member, "SCHEDD" if member.machine == access_point else "STARTD", [restarts["how"]])
    # Older versions do not say that a job was evicted, so a quick eviction looks like a failure.
    may_be_evicted = restarts["ending"] == EVICTED or (restarts["ending"] == FAILED and not restarts["how"])
    lines += _eviction_policies(pool, visited)[:1] if may_be_evicted else []
    return list(dict.fromkeys(lines + max(quotes, key=len, default=[])))


def _eviction_policies(pool: Pool, machines: List[str]) -> List[str]:
    policies = ((node, node.config("STARTD").knob("PREEMPT")) for node in filter(None, map(pool.member, machines)))
    return [
        f"If {node.host.name} evicts them, its StartLog has 'PREEMPT is TRUE', and the cause is {quoted(knob)}"
        for node, knob in policies
        if knob and is_written_by_site(knob) and knob.value.strip().lower() != "false"
    ]


def _finding(pool: Pool, schedd: ScheddWork, restarts: Restarts, policy: Policy) -> Finding:
    machines, severity = machines_tried(pool, schedd.machine, restarts), _severity(restarts, policy)
    causes = tags_of_failing_machines([*machines, schedd.machine])
    return Finding(
        host=schedd.host,
        subject=job_list(restarts["jobs"], restarts["count"]),
        cause=f"{schedd.name} {restarts['ending']}",
        severity=severity,
        summary=f"{count(restarts['count'], 'job')} of {listing(restarts['owners'])} on {schedd.name} "
        f"{'keeps' if restarts['count'] == 1 else 'keep'} {ENDINGS[restarts['ending']]}: up to {restarts['starts']:,} "
        f"starts, of about {duration(max(1, restarts['seconds']))} each, on {listing(map(pool.host_name, machines))}.",
        details=evidence_of_restarts(pool, schedd.machine, restarts),
        evidence={**restarts, "schedd": schedd.name, "machines": machines},
        advice=RESTART_ADVICE[restarts["ending"]],
        explains=[] if severity == INFO else [f"restarting/{schedd.name}"],
        symptom_of=causes if restarts["ending"] != RETRIED else [],
    )
