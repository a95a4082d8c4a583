"""Machines that quickly fail jobs which succeed elsewhere."""

import math
from typing import List

from ...probes.jobs.names import RELEASE_LEAD, in_queue_order
from ...snapshot import Json
from ..base import CRITICAL, INFO, POOL, WARNING, Finding, Policy, Unknown, check
from ..views import Pool
from ..wording import RUN, count, duration, listing
from .common import Results, logs_of, on, remedy, unread_schedds
from .thresholds import BLACK_HOLE_FAILURES, QUARANTINE_OWNERS, QUARANTINE_SHARE

# Jobs that work on fewer of the machines that they tried are at fault themselves.
_GOOD_MACHINES_SHARE = 0.25
# How often luck alone may give some machine of the pool such a run of failures.
_CHANCE = 0.02


@check(
    "pool.black_hole",
    severity=CRITICAL,
    per=POOL,
    needs=["dispatchers", "failing_machines", "suspect_machines"],
    uses=["schedd_log", "daemon_ads", "daemons"],
    finds="A machine whose latest jobs all failed quickly, by exiting or by bouncing back to idle, while such jobs "
    "succeed elsewhere. A warning if only one user's jobs show it. A machine in quarantine is `info`.",
    silent_on="A user whose jobs fail everywhere; short jobs that succeed; removed jobs; a machine that has since run "
    "a job well; failures that chance explains.",
    advice="Read StarterLog.* on the node, and a failed job's error file. Quarantine it meanwhile: condor_drain evicts "
    "running jobs by default, and is forgotten at a restart.",
)
def black_hole(pool: Pool, policy: Policy) -> Results:
    section, looks = pool.section("failing_machines"), pool.section("suspect_machines")
    yield from unread_schedds(pool, section["unread"])
    for machine, reason in looks["quarantined"].items():
        yield on(pool, machine, _in_quarantine(machine, reason))
    for machine, failing in section["machines"].items():
        kinds = [kind for kind in failing["kinds"] if _works_elsewhere(kind)]
        failures = sum(kind["failures"] for kind in kinds)
        only_here = sum(kind["bounces"] for kind in failing["kinds"] if kind["machines_tried"] == 1)
        if machine in looks["quarantined"]:
            continue
        if not kinds or failures < policy.limit(BLACK_HOLE_FAILURES):
            if only_here >= policy.limit(BLACK_HOLE_FAILURES):
                reason = "jobs bounce back to idle here, and none like them has run elsewhere to show who is at fault"
                yield Unknown(reason, pool.host_name(machine))
        elif sum(map(_log_chance, kinds)) + math.log(section["machines_seen"]) < math.log(_CHANCE):
            gone = looks["machines"].get(machine, {}).get("advertised") is False
            yield on(pool, machine, _finding(pool, machine, kinds, gone, policy))


def _works_elsewhere(kind: Json) -> bool:
    mostly = kind["succeeded_elsewhere"] > kind["failed_elsewhere"]
    return bool(mostly and kind["good_machines"] >= _GOOD_MACHINES_SHARE * kind["machines_tried"])


def _log_chance(kind: Json) -> float:
    rate = (kind["failed_elsewhere"] + 1) / (kind["failed_elsewhere"] + kind["succeeded_elsewhere"] + 2)
    return float(kind["failures"] * math.log(rate))


def _finding(pool: Pool, machine: str, kinds: List[Json], gone: bool, policy: Policy) -> Finding:
    owners = sorted({kind["owner"] for kind in kinds})
    failures, bounces = (sum(kind[key] for kind in kinds) for key in ("failures", "bounces"))
    slowest = duration(max(1, *(kind["slowest"] for kind in kinds)))
    details = [_describe(kind) for kind in kinds[:5]]
    # An exit code is the user's to choose, so one user alone cannot have a machine taken out.
    convincing = len(owners) >= policy.limit(QUARANTINE_OWNERS) or bounces >= policy.limit(BLACK_HOLE_FAILURES)
    if gone:
        details.append("It is not in the pool now.")
    elif not convincing:
        details.append(
            "Only one user's jobs show it. To quarantine it anyway, set the threshold quarantine_owners to 1."
        )
    arguments = {
        "machine": machine,
        "reason": "black hole: jobs failed quickly here and succeeded elsewhere",
        "share": policy.limit(QUARANTINE_SHARE),
    }
    witnesses = [
        member.host.name
        for member, log in logs_of(pool, "schedd_log")
        if bounces and any(bounce["machine"] == machine for bounce in log["bounces"])
    ]
    return Finding(
        subject=machine,
        cause="black hole",
        severity=INFO if gone else CRITICAL if len(owners) > 1 else WARNING,
        summary=f"{machine} failed {count(failures, 'job start')} in a row, each within {slowest}; "
        f"such jobs of {listing(owners)} succeed elsewhere.",
        details=details,
        evidence={"pool": pool.name, "failures": failures, "bounces": bounces, "owners": owners, "kinds": kinds},
        fix=remedy(pool, "quarantine", machine, arguments, witnesses) if convincing and not gone else None,
    )


def _describe(kind: Json) -> str:
    went = "went back to idle" if kind["bounces"] else "failed"
    jobs = listing(in_queue_order(kind["jobs"]))
    how = f" ({kind['how']})" if kind["how"] else ""
    return (
        f"{kind['owner']}: {count(kind['failures'], 'start')} {went} here{how}, such as {jobs} on "
        f"{kind['schedd']}. Elsewhere {kind['succeeded_elsewhere']:,} did well and {kind['failed_elsewhere']:,} failed."
    )


def _in_quarantine(machine: str, reason: str) -> Finding:
    why, lead, command = reason.partition(RELEASE_LEAD)
    return Finding(
        subject=machine,
        cause="quarantine",
        severity=INFO,
        summary=f"{machine} is in quarantine, and takes no new jobs.",
        details=[why + lead, RUN + command.strip()] if lead else [reason],
        evidence={"machine": machine, "quarantined": reason},
        advice="Once it is repaired, release it as above, or with rollback.yml.",
    )
