"""Why is nothing starting? The negotiator, the schedds and the slots, from their ads."""

from typing import Iterator, List, Optional

from ...condor.identifiers import MAX_BROKEN_SLOTS_OF_A_MACHINE
from ...model.findings import CRITICAL, WARNING, Finding, Unknown
from ...model.job_thresholds import CYCLE_GRACE, DUTY_CYCLE
from ...model.policy import Policy
from ...model.sections.collector import DaemonAds
from ...model.sections.jobs_of_pool import BrokenSlots, Dispatchers
from ...model.sections.node import Daemons
from ...model.snapshot import Json
from ...model.typed import POOL
from ...model.wording import count, duration, listing
from ..declaring import check
from ..views import Instance, Pool
from .pool_view import Results, clock, machine_in, member_running, number, on, unread_schedds

_UPDATE_INTERVAL = 300
_VOLUME_ADVICE = (
    "No restart is needed: the startd keeps trying to remove the job's logical volume, and then takes the resources "
    "back. If this stays, StartLog says why the volume cannot be removed."
)


@check(
    "pool.negotiator",
    severity=CRITICAL,
    per=POOL,
    needs=["dispatchers"],
    uses=["daemons", "daemon_ads"],
    finds="A pool with slots and no negotiator; two negotiators that both match everything (a warning); a negotiator "
    "whose cycles have stopped.",
    silent_on="A CE, which needs none; negotiators that share the pool by a constraint; the ad left by a fail-over.",
    advice="Read NegotiatorLog on the central manager. No job gets a new slot until cycles run again.",
)
def negotiator(pool: Pool, policy: Policy) -> Results:
    ads = pool.section(Dispatchers)["negotiators"]
    newest_start = max((number(ad, "DaemonStartTime") for ad in ads), default=0)
    live = [ad for ad in ads if not _is_left_over(pool, ad, newest_start)] or ads
    if not ads:
        yield from _none(pool)
    if len(live) > 1:
        yield from _several(pool, live)
    for ad in live:
        yield from _stopped(pool, ad, policy)


def _is_left_over(pool: Pool, ad: Json, newest_start: float) -> bool:
    """After a fail-over or a fail-back, the ad of the one that ended stays until it expires."""
    if "error" not in ad:
        return False
    member = member_running(pool, "NEGOTIATOR", machine_in(ad))
    return number(ad, "MyCurrentTime", newest_start) < newest_start or bool(member and _is_alive(member) is False)


def _none(pool: Pool) -> Results:
    listed = pool.running("NEGOTIATOR")
    if not listed and all("JOB_ROUTER" in member.daemon_list for member in pool.members) and not pool.running("STARTD"):
        return
    samples = [each for each in (pool.optional(DaemonAds) or {}).get("collectors", {}).values() if "ads" in each]
    has_slots = pool.running("STARTD") or any(ad["MyType"] == "Machine" for each in samples for ad in each["ads"])
    if samples and not has_slots and not listed:
        return
    alive = [_is_alive(member) for member in listed]
    just_started = all((each.get("uptime") or _UPDATE_INTERVAL) < _UPDATE_INTERVAL for each in samples)
    managers_seen = pool.running("COLLECTOR") and None not in alive
    if any(alive) or (just_started and not managers_seen):
        yield Unknown("the collectors have no ad of a negotiator yet; it may take 5 min after either has started")
        return
    yield Finding(
        subject="NEGOTIATOR",
        cause=f"no negotiator in {pool.name}",
        summary="The pool has no negotiator, so no job is matched.",
        advice="" if listed else "Add NEGOTIATOR to DAEMON_LIST on one central manager.",
        symptom_of=[member.tag("is-down", "NEGOTIATOR") for member in listed],
    )


def _is_alive(member: Instance) -> Optional[bool]:
    states = [each for each in (member.optional(Daemons) or {}).get("daemons", []) if each["name"] == "NEGOTIATOR"]
    return bool(states[0]["pid"] and not states[0]["not_answering"]) if states else None


def _several(pool: Pool, ads: List[Json]) -> Results:
    if any(ad.get("limited_by") for ad in ads):
        return
    names, errors = [ad["Name"] for ad in ads], [ad["error"] for ad in ads if "error" in ad]
    if len(ads) - len(errors) < 2:
        yield Unknown(f"whether {listing(names)} both run and match everything is not known: {errors[0]}")
        return
    yield Finding(
        subject=listing(names),
        cause=f"several negotiators in {pool.name}",
        severity=WARNING,
        summary=f"{len(ads)} negotiators match the same jobs to the same slots: {listing(names)}.",
        details=["Their matches collide, and each keeps its own account of fair share."],
        evidence={"negotiators": ads},
        advice="Run one, put them under high availability, or divide the slots with NEGOTIATOR_SLOT_CONSTRAINT.",
    )


def _stopped(pool: Pool, ad: Json, policy: Policy) -> Iterator[Finding]:
    ended = number(ad, "LastNegotiationCycleEnd0") or number(ad, "DaemonStartTime")
    member = member_running(pool, "NEGOTIATOR", machine_in(ad))
    interval = member.config("NEGOTIATOR").number("NEGOTIATOR_INTERVAL", 0) if member else 0
    update = member.config("NEGOTIATOR").number("NEGOTIATOR_UPDATE_INTERVAL", 0) if member else 0
    usual = max(interval, number(ad, "LastNegotiationCyclePeriod0"), number(ad, "LastNegotiationCycleDuration0"))
    # The ad tells of cycles only up to the moment when it was sent.
    known_until = max(number(ad, "MyCurrentTime"), clock(pool) - (update or _UPDATE_INTERVAL))
    if ended and known_until - ended > policy.limit(CYCLE_GRACE) + 3 * usual:
        finding = Finding(
            subject=ad["Name"],
            cause="cycles stopped",
            summary=f"The negotiator {ad['Name']} has finished no cycle for {duration(clock(pool) - ended)}.",
            evidence=ad,
            symptom_of=[member.tag("is-down", "NEGOTIATOR")] if member else [],
        )
        yield on(pool, machine_in(ad), finding)


def held_back(schedd: Json) -> bool:
    """Whether the schedd turns matches down of its own accord."""
    return bool(schedd["curbed"] or _at_running_limit(schedd))


def _at_running_limit(schedd: Json) -> bool:
    running = number(schedd, "ShadowsRunning", number(schedd, "TotalRunningJobs"))
    return number(schedd, "TotalIdleJobs") > 0 and 0 <= number(schedd, "MaxJobsRunning", -1) <= running


@check(
    "schedd.overloaded",
    severity=WARNING,
    per=POOL,
    needs=["dispatchers"],
    uses=["daemons"],
    finds="A schedd whose duty cycle, transfer backlog or own CURB_MATCHMAKING keeps it from taking matches, or that "
    "has reached MAX_JOBS_RUNNING or MAX_JOBS_SUBMITTED.",
    silent_on="A long queue; transfers within their limit; a running limit that no idle job waits behind.",
    advice="Look for a user with many very short jobs, or a loop of condor_q; put SPOOL on a faster disk; or spread "
    "the work over more access points.",
)
def overloaded(pool: Pool, policy: Policy) -> Results:
    yield from unread_schedds(pool, {})
    for ad in pool.section(Dispatchers)["schedds"]:
        member = member_running(pool, "SCHEDD", machine_in(ad))
        for finding in (*_curbs(ad, policy), *_limits(ad, member)):
            yield on(pool, machine_in(ad), finding._replace(subject=ad["Name"], evidence=ad))


def _curbs(ad: Json, policy: Policy) -> Iterator[Finding]:
    duty = number(ad, "RecentDaemonCoreDutyCycle")
    waiting, allowed = number(ad, "TransferQueueNumWaitingToUpload"), number(ad, "TransferQueueMaxUploading")
    reasons = [f"it is busy {duty:.1%} of the time"] if duty > policy.limit(DUTY_CYCLE) else []
    if waiting > allowed and (ad["curbed"] or (allowed and ad["CurbMatchmaking"] is None)):
        reasons.append(f"{count(int(waiting), 'input transfer')} wait behind a limit of {allowed:,.0f}")
    if ad["curbed"] and not reasons:
        reasons.append("its CURB_MATCHMAKING is true")
    if reasons:
        effect = "takes no new matches" if ad["curbed"] else "is overloaded"
        yield Finding("", f"The schedd {ad['Name']} {effect}: {listing(reasons)}.", cause=f"{ad['Name']} load")


def _limits(ad: Json, member: Optional[Instance]) -> Iterator[Finding]:
    advice = "Raise the limit if the machine has the memory for it, or use another access point."
    if _at_running_limit(ad):
        summary = (
            f"The schedd {ad['Name']} has reached MAX_JOBS_RUNNING = {ad['MaxJobsRunning']:,}, "
            f"with {count(ad['TotalIdleJobs'], 'job')} idle."
        )
        yield Finding("", summary, cause=f"{ad['Name']} running", advice=advice)
    most = member.config("SCHEDD").number("MAX_JOBS_SUBMITTED", 0) if member else 0
    if 0 < most <= number(ad, "TotalJobAds"):
        summary = f"The schedd {ad['Name']} has reached MAX_JOBS_SUBMITTED = {most:,.0f}, and refuses new jobs."
        yield Finding("", summary, cause=f"{ad['Name']} submitted", advice=advice)


@check(
    "node.broken_slot",
    severity=WARNING,
    per=POOL,
    needs=["broken_slots"],
    finds="Slots that the startd has marked broken, resources that it has lost with them, and GPUs that are offline "
    "or detected but not offered.",
    silent_on="GPUs that are in use; sleeping machines.",
    advice="Read StartLog for the cause, such as a process or a volume that a job left behind. From HTCondor 25.5.1, "
    "what a logical volume broke comes back by itself once the volume is removed. Any other broken slot needs a "
    "restart of the startd: use condor_restart -peaceful, which lets jobs finish.",
)
def broken_slot(pool: Pool, policy: Policy) -> Iterator[Finding]:
    for machine, faults in pool.section(BrokenSlots)["machines"].items():
        for finding in _faults(machine, faults):
            yield on(pool, machine, finding._replace(evidence={**faults, "machine": machine}))


def _faults(machine: str, faults: Json) -> Iterator[Finding]:
    slots, lost = faults.get("slots", []), faults.get("lost", {})
    if slots or lost:
        details = [f"{slot['name']}: {slot['reason'] or 'no reason is given'}" for slot in slots[:5]]
        shown = {slot["reason"] for slot in slots[:5]}
        details += [f"The startd says: {reason}" for reason in faults.get("reasons", []) if reason not in shown][:5]
        details += [f"Lost: {listing(f'{name} {amount:,}' for name, amount in lost.items())}."] if lost else []
        some = "at least " * (len(slots) >= MAX_BROKEN_SLOTS_OF_A_MACHINE) + count(len(slots), "broken slot")
        what = some if slots else "lost resources to broken slots"
        subject = listing(slot["name"] for slot in slots) or machine
        advice = _VOLUME_ADVICE if faults.get("recovers") else ""
        yield Finding(subject, f"{machine} has {what}.", details, cause="slots", advice=advice)
    if "offline_gpus" in faults:
        gpus = faults["offline_gpus"]
        yield Finding(
            subject=listing(gpus),
            cause="offline GPUs",
            summary=f"{machine} has {count(len(gpus), 'GPU')} offline: {listing(gpus)}.",
            advice="Check the device. If OFFLINE_MACHINE_RESOURCE_GPUS names it on purpose, waive this finding.",
        )
    if "unoffered_gpus" in faults:
        detected, offered = (faults["unoffered_gpus"][key] for key in ("detected", "offered"))
        yield Finding(
            subject="GPUs",
            summary=f"{machine} has detected {count(detected, 'GPU')}, but offers {offered}.",
            advice="Compare condor_gpu_discovery on the node with MACHINE_RESOURCE_GPUs and the slot types.",
        )
