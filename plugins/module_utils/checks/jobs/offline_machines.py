"""Offline machines that do not wake, and a ranking that prefers them."""

import re
from typing import Iterator, List, Optional, Union

from ...condor.addresses import daemon_key
from ...model.findings import CRITICAL, INFO, WARNING, Finding, Outcomes, Unknown
from ...model.job_thresholds import WAKE_BACKOFF, WAKE_GRACE
from ...model.policy import Policy
from ...model.sections.jobs import MatchLog, RoosterLog, WakeCalls
from ...model.sections.jobs_of_pool import MAX_FREE_SLOTS, OfflineMachine, OfflineMachines, RankExtremes
from ...model.typed import POOL
from ...model.wording import count, duration, listing
from ..declaring import check, rule
from ..views import Instance, Pool
from .pool_view import clock, job_list, queues, remedy, schedd_ads, sections_of

# More than two of the negotiator's usual cycles without a match: the machine may have been up in between.
_PAUSE_SECONDS = 150
# A job that has not been matched to the machine for this long is no longer held up by it.
_RECENT_SECONDS = 1200


@check(
    "pool.wake_failure",
    severity=WARNING,
    per=POOL,
    needs=["sleepers"],
    uses=["match_log", "rooster_log", "queues", "dispatchers", "daemon_ads", "daemons"],
    finds="An offline machine that has been matched or called for longer than `wake_grace` and has not woken, with the "
    "jobs that it holds up and what its ad lacks. Critical while it holds up jobs.",
    silent_on="A sleeper that nobody wants; a wake within the grace; absent ads; calls from before it was last up.",
    advice="Find out why it does not wake: power, wake-on-LAN in the firmware, a rooster on another subnet. Until then "
    "a back-off lets its jobs go elsewhere and keeps it wakeable.",
)
def wake_failure(pool: Pool, policy: Policy) -> Outcomes:
    grace, now = policy.limit(WAKE_GRACE), clock(pool)
    for offline in pool.section(OfflineMachines)["wanted"]:
        since = _wanted_since(pool, offline, now, grace)
        if since is None:
            continue
        if now - since > grace:
            yield _failure(pool, offline, now - since, policy)
        elif now - offline["last_up"] > grace and not _logs_reach(pool, now - grace):
            reason = "it is offline and wanted, and no log of the negotiator or the rooster shows since when"
            yield Unknown(reason, pool.host_name(offline["machine"]))


def _logs(pool: Pool) -> List[Union[MatchLog, RoosterLog]]:
    return [*(log for _, log in sections_of(pool, MatchLog)), *(log for _, log in sections_of(pool, RoosterLog))]


def _calls_to(pool: Pool, machine: str) -> List[WakeCalls]:
    return [log["sleepers"][machine] for log in _logs(pool) if machine in log["sleepers"]]


def _wanted_since(pool: Pool, offline: OfflineMachine, now: float, grace: float) -> Optional[float]:
    """The start of the unbroken series of matches and calls that reaches to now, since the machine was last up."""
    intervals = [rooster.config("ROOSTER").number("ROOSTER_INTERVAL", 300) for rooster in pool.running("ROOSTER")]
    pause, last_up = max(grace, 2.5 * max(intervals, default=0), _PAUSE_SECONDS), offline["last_up"]
    # The stamp in the ad stands until the machine wakes, so it reaches to now by itself.
    since = next((when for when in (offline["first_match"], offline["last_match"]) if when and when >= last_up), None)
    spells = [spell for calls in _calls_to(pool, offline["machine"]) for spell in calls["spells"]]
    for first, last in sorted(spells, key=lambda spell: -spell[1]):
        if last > last_up and (since or now) - last <= pause:
            since = min(since or now, max(first, last_up))
    return since


def _logs_reach(pool: Pool, needed: float) -> bool:
    """Whether an earlier match or call would have been seen."""
    return any(log["begins"] is not None and log["begins"] <= needed and not log["gaps"] for log in _logs(pool))


def _failure(pool: Pool, offline: OfflineMachine, waited: float, policy: Policy) -> Finding:
    machine, section = offline["machine"], pool.section(OfflineMachines)
    negotiators = section["negotiators"]
    back_offs = [negotiator["backed_off"] for negotiator in negotiators if "error" not in negotiator]
    backed_off = any(offline["last_up"] <= since.get(machine, -1) for since in back_offs)
    held_up = [] if backed_off else _held_up(pool, machine)
    free = section["free_slots"]
    details = [f"It holds up {count(len(held_up), 'idle job')}: {job_list(held_up)}."] if held_up else []
    details.append(
        f"{'At least ' if free >= MAX_FREE_SLOTS else ''}{count(free, 'online slot is', 'online slots are')} free."
        if free
        else "No online slot is free."
    )
    details += _obstacles(pool, offline)
    details.append(
        "It is under a back-off, and takes one match a period."
        if backed_off
        else "A LastMatchName policy cannot help: the schedd records a match only when a job starts, and none does."
    )
    if not negotiators:
        details.append(
            "A back-off is set where the negotiator runs. The collectors have no ad of one, and no audited host runs "
            "one: include the central manager in the run."
        )
    lines = [calls["line"] for calls in _calls_to(pool, machine)]
    since = int(max(clock(pool), offline["last_up"]))
    arguments = {"machine": machine, "period": int(policy.limit(WAKE_BACKOFF)), "since": since}
    witnesses = [member.host.name for member, log in sections_of(pool, RoosterLog) if machine in log["sleepers"]]
    fixable = negotiators and not backed_off
    return Finding(
        host=pool.host_name(machine),
        subject=machine,
        cause="wake",
        severity=INFO if backed_off else CRITICAL if held_up else WARNING,
        summary=f"{machine} is offline and has been wanted for {duration(waited)}, but has not woken.",
        details=details + lines,
        evidence={**offline, "jobs": held_up, "free_online_slots": free, "log_lines": lines, "backed_off": backed_off},
        fix=remedy(pool, "wake_backoff", negotiators[0]["machine"], arguments, witnesses) if fixable else None,
    )


def _held_up(pool: Pool, machine: str) -> List[str]:
    """Jobs that are still idle and were matched to the machine in its latest cycles."""
    read, recent = queues(pool), clock(pool) - _RECENT_SECONDS
    waiting = {
        daemon_key(str(ad["MyAddress"])): read[name]["waiting"] for name, ad in schedd_ads(pool).items() if name in read
    }
    matches = [log["sleepers"][machine] for _, log in sections_of(pool, MatchLog) if machine in log["sleepers"]]
    return [
        job
        for logged in matches
        for schedd, job, when in logged["jobs"]
        if job in waiting.get(schedd, {}) and when >= max(waiting[schedd][job]["since"], recent)
    ]


def _obstacles(pool: Pool, offline: OfflineMachine) -> List[str]:
    found = [f"Its ad lacks a usable {listing(offline['lacks'])}, which waking needs."] if offline["lacks"] else []
    if not offline["wake_on_lan"]:
        found.append("Its ad says IsWakeAble = false: wake-on-LAN was off or unsupported when it last ran.")
    if pool.running("NEGOTIATOR") and not pool.running("ROOSTER"):
        found.append("No audited host runs a rooster, so perhaps nothing calls it.")
    return found


@rule("pool.wake_failure", uses=["match_log"])
def matched_while_offline(instance: Instance, policy: Policy) -> Iterator[Finding]:
    """Only for saved logs. In a live pool, the machine's ad is the better witness."""
    log = None if instance.daemon_list else instance.optional(MatchLog)
    for machine, matches in log["sleepers"].items() if log else ():
        since, until = matches["spells"][-1]
        for first, last in reversed(matches["spells"][:-1]):
            if since - last > _PAUSE_SECONDS:
                break
            since = first
        if until - since > policy.limit(WAKE_GRACE):
            jobs = [job for _, job, _ in matches["jobs"]]
            yield Finding(
                host=machine,
                subject=machine,
                cause="wake",
                summary=f"{machine} was matched while offline for {duration(until - since)}, and did not wake.",
                details=[f"Jobs matched to it: {listing(jobs)}.", matches["line"]],
                evidence={"machine": machine, "since": since, "until": until, "jobs": jobs},
            )


@check(
    "pool.offline_preferred",
    severity=WARNING,
    per=POOL,
    needs=["sleepers"],
    uses=["daemons"],
    finds="Offline ads exist, and NEGOTIATOR_PRE_JOB_RANK can put them above free online slots.",
    silent_on="A ranking that already puts them below; a pool with no offline ad.",
    advice="Rank offline slots last in NEGOTIATOR_PRE_JOB_RANK. The stock penalty is in NEGOTIATOR_POST_JOB_RANK, "
    "which only breaks ties.",
)
def offline_preferred(pool: Pool, policy: Policy) -> Outcomes:
    section = pool.section(OfflineMachines)
    if section["offline"] and not section["negotiators"]:
        yield Unknown("there are offline ads, but no negotiator whose ranking could be asked for")
    for negotiator in section["negotiators"]:
        machine = negotiator["machine"]
        if "error" in negotiator:
            yield Unknown(negotiator["error"], pool.host_name(machine))
            continue
        ranks = negotiator["ranks"]
        if negotiator["ignores_sleepers"] or (ranks and _penalises(ranks)):
            continue
        if ranks and ranks["worst_free"] is None and re.search(r"(?i)\bTARGET\.|\bRequest", negotiator["rank"]):
            yield Unknown("the rank of offline slots depends on the job", pool.host_name(machine))
            continue
        yield Finding(
            host=pool.host_name(machine),
            subject="NEGOTIATOR_PRE_JOB_RANK",
            summary=f"The negotiator can rank {count(section['offline'], 'offline machine')} above free online slots.",
            details=[
                _why_preferred(ranks),
                f"NEGOTIATOR_PRE_JOB_RANK = {negotiator['rank']} ({negotiator['rank_origin']})",
            ],
            evidence={**negotiator, "offline_machines": section["offline"], "free_online_slots": section["free_slots"]},
            fix=remedy(pool, "prefer_online", machine, {}),
        )


def _penalises(ranks: RankExtremes) -> bool:
    """The negotiator puts an undefined rank last."""
    if not ranks["free"] or ranks["worst_free"] is None:
        return not ranks["free"]
    return ranks["best_offline"] is None or ranks["best_offline"] < ranks["worst_free"]


def _why_preferred(ranks: Optional[RankExtremes]) -> str:
    if ranks is None:
        return "Its first key ignores Offline, so a job waits for a sleeper that fits better or that its Rank likes."
    if ranks["worst_free"] is None:
        return "Its first key is undefined for a free slot, which puts that slot last."
    return f"Its first key gives a sleeper {ranks['best_offline']:g} and a free slot only {ranks['worst_free']:g}."
