"""A pool with no negotiator, with one too many, or with one whose cycles have stopped."""

from typing import Iterator, List, Optional

from ...condor.identifiers import machine_in
from ...model.findings import CRITICAL, WARNING, Finding, LogOf, Outcomes, Unknown
from ...model.job_thresholds import CYCLE_GRACE
from ...model.policy import Policy
from ...model.sections.jobs_of_pool import Dispatchers, Negotiator
from ...model.typed import POOL
from ...model.wording import duration, listing
from ..collector.outage_tags import tags_of_total_loss
from ..declaring import check
from ..views import Instance, Pool
from .pool_view import clock, member_running, number

_UPDATE_INTERVAL = 300


@check(
    "pool.negotiator",
    severity=CRITICAL,
    per=POOL,
    needs=["dispatchers"],
    uses=["daemons", "daemon_ads", "complaints", "collectors"],
    finds="A pool with slots and no negotiator; two negotiators that both match everything (a warning); a negotiator "
    "whose cycles have stopped.",
    silent_on="A CE, which needs none; negotiators that share the pool by a constraint; the ad left by a fail-over.",
    advice="Cure what holds the negotiator up, or restart it, which ends no job. No job gets a new slot until "
    "cycles run again.",
)
def negotiator(pool: Pool, policy: Policy) -> Outcomes:
    ads = pool.section(Dispatchers)["negotiators"]
    newest_start = max((number(ad["DaemonStartTime"]) for ad in ads), default=0)
    live = [ad for ad in ads if not _is_left_over(pool, ad, newest_start)] or ads
    if not ads:
        yield from _none(pool)
    if len(live) > 1:
        yield from _several(pool, live)
    for ad in live:
        yield from _stopped(pool, ad, policy)


def _is_left_over(pool: Pool, ad: Negotiator, newest_start: float) -> bool:
    """After a fail-over or a fail-back, the ad of the one that ended stays until it expires."""
    if "error" not in ad:
        return False
    member = member_running(pool, "NEGOTIATOR", machine_in(ad), ad["MyAddress"])
    return number(ad["MyCurrentTime"], newest_start) < newest_start or bool(member and _is_alive(member) is False)


def _none(pool: Pool) -> Outcomes:
    listed = pool.running("NEGOTIATOR")
    samples = [sample for sample in pool.samples.values() if "ads" in sample]
    is_ce = all("JOB_ROUTER" in member.daemon_list for member in pool.members) and not pool.running("STARTD")
    has_slots = pool.running("STARTD") or any(ad["MyType"] == "Machine" for sample in samples for ad in sample["ads"])
    needs_none = is_ce or (samples and not has_slots)
    if needs_none and not listed:
        return
    alive = [_is_alive(member) for member in listed]
    just_started = all((sample.get("uptime") or _UPDATE_INTERVAL) < _UPDATE_INTERVAL for sample in samples)
    managers_seen = pool.running("COLLECTOR") and None not in alive
    if any(alive) or (just_started and not managers_seen):
        yield Unknown("the collectors have no ad of a negotiator yet; it may take 5 min after either has started")
        return
    yield Finding(
        subject="NEGOTIATOR",
        cause=f"no negotiator in {pool.name}",
        summary="The pool has no negotiator, so no job is matched.",
        advice="Start the negotiator." if listed else "Add NEGOTIATOR to DAEMON_LIST on one central manager.",
        symptom_of=[member.tag("is-down", "NEGOTIATOR") for member in listed],
    )


def _is_alive(member: Instance) -> Optional[bool]:
    states = [daemon for daemon in member.daemons if daemon["name"] == "NEGOTIATOR"]
    return bool(states[0]["pid"] and not states[0]["not_answering"]) if states else None


def _several(pool: Pool, ads: List[Negotiator]) -> Outcomes:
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
        evidence={"negotiators": ads, "also_on": sorted({pool.host_name(machine_in(ad)) for ad in ads})},
        advice="Run one, put them under high availability, or divide the slots with NEGOTIATOR_SLOT_CONSTRAINT.",
    )


def _stopped(pool: Pool, ad: Negotiator, policy: Policy) -> Iterator[Finding]:
    ended = number(ad["LastNegotiationCycleEnd0"]) or number(ad["DaemonStartTime"])
    member = member_running(pool, "NEGOTIATOR", machine_in(ad), ad["MyAddress"])
    interval = member.config("NEGOTIATOR").number("NEGOTIATOR_INTERVAL", 0) if member else 0
    update = member.config("NEGOTIATOR").number("NEGOTIATOR_UPDATE_INTERVAL", 0) if member else 0
    usual = max(interval, number(ad["LastNegotiationCyclePeriod0"]), number(ad["LastNegotiationCycleDuration0"]))
    # The ad tells of cycles only up to the moment when it was sent.
    known_until = max(number(ad["MyCurrentTime"]), clock(pool) - (update or _UPDATE_INTERVAL))
    if ended and known_until - ended > policy.limit(CYCLE_GRACE) + 3 * usual:
        yield Finding(
            host=pool.host_name(machine_in(ad)),
            subject=ad["Name"],
            cause="cycles stopped",
            summary=f"The negotiator {ad['Name']} has finished no cycle for {duration(clock(pool) - ended)}.",
            evidence=ad,
            quotes=[LogOf(member.listed_name("NEGOTIATOR") if member else "NEGOTIATOR")],
            symptom_of=[member.tag("is-down", "NEGOTIATOR"), *tags_of_total_loss(member)] if member else [],
        )
