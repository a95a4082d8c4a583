"""Machines that quickly fail jobs which succeed elsewhere."""

import math
from typing import List, Optional, Union

from ...condor.config import Knob
from ...condor.identifiers import RELEASE_LEAD, in_queue_order, machine_in
from ...model.findings import CRITICAL, INFO, WARNING, Finding, Outcomes, Unknown
from ...model.job_thresholds import BLACK_HOLE_FAILURES, QUARANTINE_OWNERS, QUARANTINE_SHARE
from ...model.policy import Policy
from ...model.sections.files import DaemonPath, Paths
from ...model.sections.jobs import ScheddLog
from ...model.sections.jobs_of_pool import FailingKind, FailingMachines, SuspectMachines
from ...model.sections.programs import Programs
from ...model.sections.repairs import Repairs
from ...model.typed import POOL
from ...model.wording import RUN, count, duration, listing
from ..config.site_settings import is_drop_in, quoted
from ..declaring import check
from ..node.programs import stops_every_job
from ..views import Instance, Pool
from .failure_tags import black_hole_tag, cannot_start_jobs_tag
from .pool_view import remedy, schedd_ads, sections_of, unread_schedds
from .start_logs import lines_of_failed_starts

# Jobs that work on fewer of the machines that they tried are at fault themselves.
_GOOD_MACHINES_SHARE = 0.25
# How often luck alone may give some machine of the pool such a run of failures.
_CHANCE = 0.02
# Every job needs these paths.
_ROLES_OF_A_JOB = {"EXECUTE", "STARTER_LOG"}
_WHERE_TO_LOOK = "Repair what the node's StarterLog or a failed job's error file complains of."


@check(
    "pool.black_hole",
    severity=CRITICAL,
    per=POOL,
    needs=["dispatchers", "failing_machines", "suspect_machines"],
    uses=["schedd_log", "daemon_ads", "daemons", "paths", "programs", "repairs", "shadow_log", "starter_log"],
    finds="A machine whose latest jobs all failed quickly, by exiting or by bouncing back to idle, while such jobs "
    "succeed elsewhere. A warning if only one user's jobs show it. A machine in quarantine is `info`, "
    "or a warning if its START is not false all the same.",
    silent_on="A user whose jobs fail everywhere; short jobs that succeed; removed jobs; a machine that has since run "
    "a job well; failures that chance explains, or from before a quarantine ended; a job that its own policy repeats.",
    advice=f"{_WHERE_TO_LOOK} Quarantine it meanwhile: condor_drain evicts running jobs by default, and is forgotten "
    "at a restart.",
)
def black_hole(pool: Pool, policy: Policy) -> Outcomes:
    section, suspects = pool.section(FailingMachines), pool.section(SuspectMachines)
    yield from unread_schedds(pool, section["unread"])
    open_slots, enough = suspects.get("open_in_quarantine", {}), policy.limit(BLACK_HOLE_FAILURES)
    for machine, reason in suspects["quarantined"].items():
        slots = open_slots.get(machine)
        finding = _overridden(pool, machine, slots) if slots else _in_quarantine(machine, reason)
        yield finding._replace(host=pool.host_name(machine))
    for machine, failing in section["machines"].items():
        if machine in suspects["quarantined"] and machine not in open_slots:
            continue
        kinds = [kind for kind in failing["kinds"] if _works_elsewhere(kind)]
        if not kinds or _failures(kinds) < enough:
            bounces = sum(kind["bounces"] for kind in failing["kinds"] if kind["machines_tried"] == 1)
            if bounces >= enough:
                yield _without_comparison(pool, machine, bounces)
        elif _is_beyond_chance(kinds, section["machines_seen"]):
            state = suspects["machines"].get(machine)
            if _may_have_been_released(pool.member(machine), state.get("reconfigured", 0) if state else 0, kinds):
                reason = "jobs failed here before its last reconfig, and only its journal tells if it was repaired"
                yield Unknown(f"{reason}. Audit the node itself, as root", pool.host_name(machine))
            else:
                yield _finding(pool, machine, kinds, policy, gone=state is not None and not state["advertised"])


def _without_comparison(pool: Pool, machine: str, bounces: int) -> Union[Finding, Unknown]:
    """No job like these has run elsewhere, so only the node itself can show that it is at fault."""
    host, faults = pool.host_name(machine), _faults_of_the_node(pool.member(machine))
    if not faults:
        reason = "jobs bounce back to idle here, and none like them has run elsewhere to show who is at fault"
        return Unknown(reason, host)
    return Finding(
        host=host,
        subject=machine,
        cause="black hole",
        summary=f"{machine} sent {count(bounces, 'job start')} in a row back to idle.",
        details=faults,
        advice=_WHERE_TO_LOOK,
        evidence={"pool": pool.name, "failures": bounces, "bounces": bounces},
        symptom_of=[cannot_start_jobs_tag(machine)],
    )


def _may_have_been_released(node: Optional[Instance], reconfigured: float, kinds: List[FailingKind]) -> bool:
    """Where the journal was read, the failures from before a release have been left out already."""
    journal_read = node is not None and not node.why_missing(Repairs)
    return not journal_read and reconfigured > max(kind["latest"] for kind in kinds)


def _shown_by_several_owners(kinds: List[FailingKind], policy: Policy) -> bool:
    """A job's owner can choose or forge all of its record but the name. So the case must stand without any one."""
    if policy.limit(QUARANTINE_OWNERS) <= 1:
        return True
    owners = {kind["owner"] for kind in kinds}
    without_one = ([kind for kind in kinds if kind["owner"] != owner] for owner in owners)
    return len(owners) >= policy.limit(QUARANTINE_OWNERS) and all(
        _failures(rest) > 1 and _is_beyond_chance(rest, machines=1) for rest in without_one
    )


def _faults_of_the_node(node: Optional[Instance]) -> List[str]:
    """What would stop any job there, as the node itself tells it."""
    paths = node.optional(Paths) if node else None
    folders = [path["path"] for path in paths["paths"] if _stops_jobs(path)] if paths else []
    return _unusable_programs(node) + [f"HTCondor cannot write to {folder}." for folder in folders]


def _unusable_programs(node: Optional[Instance]) -> List[str]:
    programs = node.optional(Programs) if node else None
    knobs = [Knob(*fault["knob"]) for fault in programs["faults"] if stops_every_job(fault)] if programs else []
    return [f"{knob.describe()} names no program that can be run." for knob in knobs]


def _stops_jobs(path: DaemonPath) -> bool:
    is_read_only = "file_system" in path and path["file_system"]["read_only"]
    return bool(_ROLES_OF_A_JOB & set(path["roles"])) and (is_read_only or not path["usable"])


def _works_elsewhere(kind: FailingKind) -> bool:
    mostly = kind["succeeded_elsewhere"] > kind["failed_elsewhere"]
    return mostly and kind["good_machines"] >= _GOOD_MACHINES_SHARE * kind["machines_tried"]


def _failures(kinds: List[FailingKind]) -> int:
    return sum(kind["failures"] for kind in kinds)


def _is_beyond_chance(kinds: List[FailingKind], machines: int) -> bool:
    return sum(map(_log_chance, kinds)) + math.log(machines) < math.log(_CHANCE)


def _log_chance(kind: FailingKind) -> float:
    rate = (kind["failed_elsewhere"] + 1) / (kind["failed_elsewhere"] + kind["succeeded_elsewhere"] + 2)
    return kind["failures"] * math.log(rate)


def _finding(pool: Pool, machine: str, kinds: List[FailingKind], policy: Policy, gone: bool) -> Finding:
    owners = sorted({kind["owner"] for kind in kinds})
    failures, bounces = _failures(kinds), sum(kind["bounces"] for kind in kinds)
    slowest = duration(max(1, *(kind["slowest"] for kind in kinds)))
    faults = _faults_of_the_node(pool.member(machine))
    details = [*map(_describe, kinds[:5]), *faults, *_logged(pool, machine, kinds)]
    convincing = bool(faults) or _shown_by_several_owners(kinds, policy)
    if gone:
        details.append("It is not in the pool now.")
    elif not convincing:
        doubt = "Only one user's jobs show it." if len(owners) == 1 else "Too few users' jobs show it clearly."
        details.append(f"{doubt} To quarantine it anyway, set the threshold quarantine_owners to 1.")
    arguments = {
        "machine": machine,
        "reason": "black hole: jobs failed quickly here and succeeded elsewhere",
        "share": policy.limit(QUARANTINE_SHARE),
    }
    witnesses = [
        member.host.name
        for member, log in sections_of(pool, ScheddLog)
        if bounces and any(bounce["machine"] == machine for bounce in log["bounces"])
    ]
    return Finding(
        host=pool.host_name(machine),
        subject=machine,
        cause="black hole",
        severity=INFO if gone else CRITICAL if len(owners) > 1 and convincing else WARNING,
        summary=f"{machine} failed {count(failures, 'job start')} in a row, each within {slowest}; "
        f"such jobs of {listing(owners)} succeed elsewhere.",
        details=details,
        advice="" if convincing else _WHERE_TO_LOOK,
        evidence={"pool": pool.name, "failures": failures, "bounces": bounces, "owners": owners, "kinds": kinds},
        fix=remedy(pool, "quarantine", machine, arguments, witnesses) if convincing and not gone else None,
        explains=[] if gone else [black_hole_tag(machine.lower())],
    )


def _logged(pool: Pool, machine: str, kinds: List[FailingKind]) -> List[str]:
    ads = schedd_ads(pool)
    known = (kind for kind in kinds if kind["schedd"] in ads)
    quotes = (
        lines_of_failed_starts(pool, machine_in(ads[kind["schedd"]]), machine, None, bool(kind["bounces"]))
        for kind in known
    )
    return max(quotes, key=len, default=[])


def _describe(kind: FailingKind) -> str:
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
