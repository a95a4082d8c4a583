"""Offline machines that do not wake, and a ranking that prefers them."""

import re
from typing import List, Optional, Tuple

from ...condor.identifiers import MAX_FREE_SLOTS, schedd_key
from ...model.findings import CRITICAL, INFO, WARNING, Finding, Unknown
from ...model.job_thresholds import WAKE_BACKOFF, WAKE_GRACE
from ...model.policy import Policy
from ...model.sections.jobs import MatchLog, RoosterLog
from ...model.sections.jobs_of_pool import Dispatchers, OfflineMachines, Queues
from ...model.snapshot import Json
from ...model.typed import POOL
from ...model.wording import count, duration, listing
from ..declaring import check
from ..views import Pool
from .pool_view import Results, clock, job_list, logs_of, on, remedy

_LOGS = (MatchLog, RoosterLog)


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
def wake_failure(pool: Pool, policy: Policy) -> Results:
    grace, now = policy.limit(WAKE_GRACE), clock(pool)
    for sleeper in pool.section(OfflineMachines)["wanted"]:
        since = _wanted_since(pool, sleeper, now, grace)
        if since is None:
            continue
        if now - since > grace:
            yield on(pool, sleeper["machine"], _failure(pool, sleeper, now - since, policy))
        elif now - sleeper["last_up"] > grace and not _logs_reach(pool, now - grace):
            reason = "it is offline and wanted, and no log of the negotiator or the rooster shows since when"
            yield Unknown(reason, pool.host_name(sleeper["machine"]))


def _entries(pool: Pool, machine: str, sections: Tuple[str, ...] = _LOGS) -> List[Json]:
    logs = [log for section in sections for _, log in logs_of(pool, section)]
    return [log["sleepers"][machine] for log in logs if machine in log["sleepers"]]


def _wanted_since(pool: Pool, sleeper: Json, now: float, grace: float) -> Optional[float]:
    """The start of the unbroken series of matches and calls that reaches to now, since the machine was last up."""
    interval = max(
        (each.config("ROOSTER").number("ROOSTER_INTERVAL", 300) for each in pool.running("ROOSTER")), default=0
    )
    pause = max(grace, 2.5 * interval, 150)
    # The stamp in the ad stands until the machine wakes, so it reaches to now by itself.
    stamped = sleeper["first_match"] if (sleeper["first_match"] or 0) >= sleeper["last_up"] else sleeper["last_match"]
    since = stamped if stamped and stamped >= sleeper["last_up"] else None
    spells = [spell for entry in _entries(pool, sleeper["machine"]) for spell in entry["spells"]]
    for first, last in sorted(spells, key=lambda spell: -spell[1]):
        if last > sleeper["last_up"] and (since or now) - last <= pause:
            since = min(since or now, max(first, sleeper["last_up"]))
    return since


def _logs_reach(pool: Pool, needed: float) -> bool:
    """Whether an earlier match or call would have been seen."""
    logs = [log for section in _LOGS for _, log in logs_of(pool, section)]
    return any(log["begins"] is not None and log["begins"] <= needed and not log["gaps"] for log in logs)


def _failure(pool: Pool, sleeper: Json, waited: float, policy: Policy) -> Finding:
    machine, section = sleeper["machine"], pool.section(OfflineMachines)
    negotiators = section["negotiators"]
    backed_off = any(sleeper["last_up"] <= each.get("backed_off", {}).get(machine, -1) for each in negotiators)
    held_up = [] if backed_off else _held_up(pool, machine)
    free = section["free_slots"]
    details = [f"It holds up {count(len(held_up), 'idle job')}: {job_list(held_up)}."] if held_up else []
    details.append(
        f"{'At least ' if free >= MAX_FREE_SLOTS else ''}{count(free, 'online slot is', 'online slots are')} free."
        if free
        else "No online slot is free."
    )
    details += _obstacles(pool, sleeper)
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
    lines = [entry["line"] for entry in _entries(pool, machine)]
    since = int(max(clock(pool), sleeper["last_up"]))
    arguments = {"machine": machine, "period": int(policy.limit(WAKE_BACKOFF)), "since": since}
    witnesses = [member.host.name for member, log in logs_of(pool, RoosterLog) if machine in log["sleepers"]]
    fixable = negotiators and not backed_off
    return Finding(
        subject=machine,
        cause="wake",
        severity=INFO if backed_off else CRITICAL if held_up else WARNING,
        summary=f"{machine} is offline and has been wanted for {duration(waited)}, but has not woken.",
        details=details + lines,
        evidence={**sleeper, "jobs": held_up, "free_online_slots": free, "log_lines": lines, "backed_off": backed_off},
        fix=remedy(pool, "wake_backoff", negotiators[0]["machine"], arguments, witnesses) if fixable else None,
    )


def _held_up(pool: Pool, machine: str) -> List[str]:
    """Jobs that are still idle and were matched to the machine in its latest cycles."""
    ads = (pool.optional(Dispatchers) or {}).get("schedds", [])
    schedds = (pool.optional(Queues) or {}).get("schedds", {})
    waiting = {schedd_key(str(ad["MyAddress"])): schedds.get(ad["Name"], {}).get("waiting", {}) for ad in ads}
    return [
        job
        for entry in _entries(pool, machine, (MatchLog,))
        for schedd, job, when in entry["jobs"]
        if job in waiting.get(schedd, {}) and when >= max(waiting[schedd][job]["since"], clock(pool) - 1200)
    ]


def _obstacles(pool: Pool, sleeper: Json) -> List[str]:
    found = [f"Its ad lacks a usable {listing(sleeper['lacks'])}, which waking needs."] if sleeper["lacks"] else []
    if not sleeper["wake_on_lan"]:
        found.append("Its ad says IsWakeAble = false: wake-on-LAN was off or unsupported when it last ran.")
    if pool.running("NEGOTIATOR") and not pool.running("ROOSTER"):
        found.append("No audited host runs a rooster, so perhaps nothing calls it.")
    return found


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
def offline_preferred(pool: Pool, policy: Policy) -> Results:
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
        finding = Finding(
            subject="NEGOTIATOR_PRE_JOB_RANK",
            summary=f"The negotiator can rank {count(section['offline'], 'offline machine')} above free online slots.",
            details=[
                _why_preferred(ranks),
                f"NEGOTIATOR_PRE_JOB_RANK = {negotiator['rank']} ({negotiator['rank_origin']})",
            ],
            evidence={**negotiator, "offline_machines": section["offline"], "free_online_slots": section["free_slots"]},
            fix=remedy(pool, "prefer_online", machine, {}),
        )
        yield on(pool, machine, finding)


def _penalises(ranks: Json) -> bool:
    """The negotiator puts an undefined rank last."""
    if not ranks["free"] or ranks["worst_free"] is None:
        return not ranks["free"]
    return bool(ranks["best_offline"] is None or ranks["best_offline"] < ranks["worst_free"])


def _why_preferred(ranks: Optional[Json]) -> str:
    if ranks is None:
        return "Its first key ignores Offline, so a job waits for a sleeper that fits better or that its Rank likes."
    if ranks["worst_free"] is None:
        return "Its first key is undefined for a free slot, which puts that slot last."
    return f"Its first key gives a sleeper {ranks['best_offline']:g} and a free slot only {ranks['worst_free']:g}."
