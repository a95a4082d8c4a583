"""Machines that quickly fail jobs which succeed elsewhere."""

import math
from typing import List, Optional

from ...condor.config import Knob
from ...condor.identifiers import RELEASE_LEAD, in_queue_order
from ...model.findings import CRITICAL, INFO, WARNING, Finding, Unknown
from ...model.job_thresholds import BLACK_HOLE_FAILURES, QUARANTINE_OWNERS, QUARANTINE_SHARE
from ...model.policy import Policy
from ...model.sections.files import Paths
from ...model.sections.jobs import ScheddLog
from ...model.sections.jobs_of_pool import FailingMachines, SuspectMachines
from ...model.sections.repairs import Repairs
from ...model.snapshot import Json
from ...model.typed import POOL
from ...model.wording import RUN, count, duration, listing
from ..config.site_settings import is_drop_in, quoted
from ..declaring import check
from ..views import Instance, Pool
from .pool_view import Results, logs_of, on, remedy, unread_schedds

# Jobs that work on fewer of the machines that they tried are at fault themselves.
_GOOD_MACHINES_SHARE = 0.25
# How often luck alone may give some machine of the pool such a run of failures.
_CHANCE = 0.02
# Every job needs these paths.
_ROLES_OF_A_JOB = {"EXECUTE", "STARTER_LOG"}
_WHERE_TO_LOOK = "Read StarterLog.* on the node, and a failed job's error file."


@check(
    "pool.black_hole",
    severity=CRITICAL,
    per=POOL,
    needs=["dispatchers", "failing_machines", "suspect_machines"],
    uses=["schedd_log", "daemon_ads", "daemons", "paths", "repairs"],
    finds="A machine whose latest jobs all failed quickly, by exiting or by bouncing back to idle, while such jobs "
    "succeed elsewhere. A warning if only one user's jobs show it. A machine in quarantine is `info`, "
    "or a warning if its START is not false all the same.",
    silent_on="A user whose jobs fail everywhere; short jobs that succeed; removed jobs; a machine that has since run "
    "a job well; failures that chance explains, or from before a quarantine ended; a job that its own policy repeats.",
    advice=f"{_WHERE_TO_LOOK} Quarantine it meanwhile: condor_drain evicts running jobs by default, and is forgotten "
    "at a restart.",
)
def black_hole(pool: Pool, policy: Policy) -> Results:
    section, looks = pool.section(FailingMachines), pool.section(SuspectMachines)
    yield from unread_schedds(pool, section["unread"])
    open_slots = looks.get("open_in_quarantine", {})
    for machine, reason in looks["quarantined"].items():
        slots = open_slots.get(machine)
        yield on(pool, machine, _overridden(pool, machine, slots) if slots else _in_quarantine(machine, reason))
    for machine, failing in section["machines"].items():
        kinds = [kind for kind in failing["kinds"] if _works_elsewhere(kind)]
        failures = sum(kind["failures"] for kind in kinds)
        only_here = sum(kind["bounces"] for kind in failing["kinds"] if kind["machines_tried"] == 1)
        if machine in looks["quarantined"] and machine not in open_slots:
            continue
        if not kinds or failures < policy.limit(BLACK_HOLE_FAILURES):
            if only_here >= policy.limit(BLACK_HOLE_FAILURES):
                reason = "jobs bounce back to idle here, and none like them has run elsewhere to show who is at fault"
                yield Unknown(reason, pool.host_name(machine))
        elif sum(map(_log_chance, kinds)) + math.log(section["machines_seen"]) < math.log(_CHANCE):
            look = looks["machines"].get(machine, {})
            if _may_have_been_released(pool.member(machine), look, kinds):
                reason = "jobs failed here before its last reconfig, and only its journal tells if it was repaired"
                yield Unknown(f"{reason}. Audit the node itself, as root", pool.host_name(machine))
            else:
                yield on(pool, machine, _finding(pool, machine, kinds, look.get("advertised") is False, policy))


def _may_have_been_released(node: Optional[Instance], look: Json, kinds: List[Json]) -> bool:
    """Where the journal was read, the failures from before a release have been left out already."""
    journal_read = node is not None and not node.why_missing(Repairs)
    return not journal_read and bool(look.get("reconfigured", 0) > max(kind["latest"] for kind in kinds))


def _shown_by_several_owners(kinds: List[Json], policy: Policy) -> bool:
    """A job's owner can choose or forge all of its record but the name. So the case must stand without any one."""
    if policy.limit(QUARANTINE_OWNERS) <= 1:
        return True
    owners = {kind["owner"] for kind in kinds}
    without_one = ([kind for kind in kinds if kind["owner"] != owner] for owner in owners)
    return len(owners) >= policy.limit(QUARANTINE_OWNERS) and all(
        sum(kind["failures"] for kind in rest) > 1 and sum(map(_log_chance, rest)) < math.log(_CHANCE)
        for rest in without_one
    )


def _faults_of_the_node(node: Optional[Instance]) -> List[str]:
    """What would stop any job there, as the node itself tells it."""
    section = (node.optional(Paths) if node else None) or {}
    programs = [Knob(*each) for each in section.get("unusable_job_programs", [])]
    paths = [each for each in section.get("paths", []) if _ROLES_OF_A_JOB & set(each["roles"]) and _is_useless(each)]
    return [
        *(f"{knob.describe()} names no program that can be run." for knob in programs),
        *(f"HTCondor cannot write to {each['path']}." for each in paths),
    ]


def _is_useless(path: Json) -> bool:
    file_system = path.get("file_system", {})
    return bool(not path["usable"] or file_system.get("read_only"))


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
    faults = _faults_of_the_node(pool.member(machine))
    details += faults
    convincing = bool(faults) or _shown_by_several_owners(kinds, policy)
    if gone:
        details.append("It is not in the pool now.")
    elif not convincing:
        details.append(
            ("Only one user's jobs show it." if len(owners) == 1 else "Too few users' jobs show it clearly.")
            + " To quarantine it anyway, set the threshold quarantine_owners to 1."
        )
    arguments = {
        "machine": machine,
        "reason": "black hole: jobs failed quickly here and succeeded elsewhere",
        "share": policy.limit(QUARANTINE_SHARE),
    }
    witnesses = [
        member.host.name
        for member, log in logs_of(pool, ScheddLog)
        if bounces and any(bounce["machine"] == machine for bounce in log["bounces"])
    ]
    return Finding(
        subject=machine,
        cause="black hole",
        severity=INFO if gone else CRITICAL if len(owners) > 1 and convincing else WARNING,
        summary=f"{machine} failed {count(failures, 'job start')} in a row, each within {slowest}; "
        f"such jobs of {listing(owners)} succeed elsewhere.",
        details=details,
        advice="" if convincing else _WHERE_TO_LOOK,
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


def _overridden(pool: Pool, machine: str, slots: List[str]) -> Finding:
    node = pool.member(machine)
    starts = node.config("STARTD").matching(r"(?:SLOT_TYPE_\d+_)?START") if node else []
    own = [knob for knob in starts if knob.file and not is_drop_in(knob.file)]
    # A slot type's START beats the plain one.
    winners = [knob for knob in own if "SLOT_TYPE_" in knob.name.upper()] or own
    return Finding(
        subject=machine,
        cause="quarantine overridden",
        severity=WARNING,
        summary=f"{machine} advertises a quarantine, but takes new jobs: START is not false on {listing(slots)}.",
        details=[f"{quoted(knob)} is read after the quarantine." for knob in winners],
        evidence={"machine": machine, "open_slots": slots},
        advice="Move the setting that overrides it to a file that is read before the drop-in, and run condor_reconfig. "
        "If the node is repaired, release it with rollback.yml.",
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
