"""Jobs that a policy or a limit on memory ends."""

from typing import List

from ...condor.config import Knob
from ...model.findings import CRITICAL, INFO, WARNING, Finding, Outcomes
from ...model.policy import Policy
from ...model.sections.workloads import MemoryHolds, PolicyToll
from ...model.typed import POOL
from ...model.wording import count, duration, listing, size
from ..config.site_settings import quoted
from ..declaring import check
from ..views import Pool
from .pool_view import job_list
from .workloads import NEEDS, ScheddWork, unread_workloads, workloads

_MIB = 2**20


@check(
    "job.site_policy",
    severity=WARNING,
    per=POOL,
    needs=NEEDS,
    uses=["daemons"],
    finds="A policy of the site's that has removed or held most of the jobs that started since its first victim: "
    "SYSTEM_PERIODIC_REMOVE or _HOLD, a limit that a transform writes into jobs, or the nodes' WANT_HOLD. Critical if "
    "it removes several users' jobs and spares none.",
    silent_on="Fewer than `policy_toll` jobs; a policy that most jobs pass; a job's own policy; the removal of jobs "
    "that were held or had long been idle; a setting that has since been changed.",
    advice="Check the expression and its units: times are in seconds, RequestMemory and MemoryUsage in MiB, and "
    "ResidentSetSize, ImageSize and DiskUsage in KiB. Correct it, and run condor_reconfig.",
)
def site_policy(pool: Pool, policy: Policy) -> Outcomes:
    yield from unread_workloads(pool)
    for schedd in workloads(pool):
        for toll in schedd.workload["tolls"]:
            yield _toll(pool, schedd, toll)


def hold_policy_of(pool: Pool, machines: List[str]) -> List[Knob]:
    """Of the first of these machines that was audited."""
    node = next(filter(None, map(pool.member, machines)), None)
    return node.config("STARTD").matching("WANT_HOLD") if node else []


def _toll(pool: Pool, schedd: ScheddWork, toll: PolicyToll) -> Finding:
    knobs = [Knob(*stored) for stored in toll["knobs"]] or hold_policy_of(pool, toll["machines"])
    name = listing(knob.name for knob in knobs) or "WANT_HOLD"
    nodes = sorted(toll["machines"], key=lambda machine: not pool.member(machine))
    spares_none = toll["action"] == "removed" and not toll["spared"] and len(toll["owners"]) > 1
    jobs = f"jobs that started on {schedd.name}" if toll["started"] else f"jobs on {schedd.name}"
    return Finding(
        host=pool.host_name(nodes[0]) if nodes else schedd.host,
        subject=name,
        cause=f"{schedd.name} {toll['action']} {name}",
        severity=CRITICAL if spares_none else WARNING,
        summary=f"{name} has {toll['action']} {toll['count']:,} of the last {toll['count'] + toll['spared']:,} {jobs}, "
        f"typically after {duration(toll['seconds'])}.",
        details=[
            *map(quoted, knobs),
            *([] if knobs and "expression '" in toll["reason"] else [f"The reason given: {toll['reason']}"]),
            *([f"On {listing(map(pool.host_name, nodes))}."] if nodes else []),
            f"Jobs of {listing(toll['owners'])}: {job_list(toll['jobs'], toll['count'])}.",
        ],
        evidence={**toll, "schedd": schedd.name, **(knobs[0].evidence() if knobs else {})},
        explains=[f"held/{schedd.name}/{toll['hold_cause']}", f"policy/{schedd.name}/{toll['hold_cause']}"],
    )


@check(
    "job.memory_holds",
    severity=INFO,
    per=POOL,
    needs=NEEDS,
    uses=["daemons"],
    finds="Jobs that are held for their memory, with what they requested and what they used. A warning if they make "
    "a `job.hold_storm`.",
    silent_on="Holds for other reasons.",
    advice="The owner should raise the request, with condor_qedit ID RequestMemory MIB, and then run condor_release.",
)
def memory_holds(pool: Pool, policy: Policy) -> Outcomes:
    yield from unread_workloads(pool)
    for schedd in workloads(pool):
        groups = schedd.workload["memory_holds"]
        if not groups:
            continue
        total, causes = sum(group["count"] for group in groups), sorted({group["hold_cause"] for group in groups})
        yield Finding(
            host=schedd.host,
            subject=job_list([job for group in groups for job in group["jobs"]], total),
            cause=schedd.name,
            summary=f"{count(total, 'job')} on {schedd.name} {'is' if total == 1 else 'are'} held for using too much "
            "memory.",
            details=[
                *(f"{g['owner']}, {job_list(g['jobs'][:3], g['count'])}: {memory_use(g)}." for g in groups[:5]),
                f"The reason given: {groups[0]['reason']}",
            ],
            evidence={"schedd": schedd.name, "groups": groups},
            explains=[f"held/{schedd.name}/{cause}" for cause in causes],
            symptom_of=[f"policy/{schedd.name}/{cause}" for cause in causes],
        )


def memory_use(group: MemoryHolds) -> str:
    requested, given, used = (size(mib * _MIB) for mib in (group["requested"], group["given"], group["used"]))
    parts = [f"requested {requested}"] if group["requested"] else ["set no request_memory"] * group["by_default"]
    parts += [f"got {given}"] if group["given"] not in (0, group["requested"]) else []
    return listing([*parts, f"used {used} when last measured" if group["used"] else "ended before any measurement"])
