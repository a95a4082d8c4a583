"""Is every daemon running and answering?"""

from typing import Iterator, List, Optional, Union

from ..condor.addresses import parse_endpoint
from ..snapshot import Json
from .base import CRITICAL, INFO, POOL, WARNING, Finding, Policy, Remedy, Unknown, check, rule, threshold
from .views import AD_TYPES, Instance, Pool
from .wording import duration

LOOP_WINDOW = threshold("restart_window", 3600, "Seconds within which three crashes of a daemon are a restart loop.")
_CRASHES_IN_A_LOOP = 3
# The master waits a moment between stopping a daemon and starting it again.
_RESTART_SECONDS = 15


@check(
    "node.daemon_down",
    severity=CRITICAL,
    needs=["daemons"],
    finds="A daemon in DAEMON_LIST that is not running, not answering, or restarting in a loop, with the log line that "
    "says why. One that was turned off on purpose is `info`.",
    silent_on="A standby under high availability, while a peer runs the daemon; a daemon that crashed earlier "
    "and now stays up; one that waits 20 s for a peer.",
    advice="Remove the cause that the log gives. The master tries again by itself, at growing intervals.",
)
def daemon_down(instance: Instance, policy: Policy) -> Iterator[Finding]:
    section = instance.section("daemons")
    master, *others = section["daemons"]
    if master["pid"] is None:
        yield _with_tags(instance, master, _master_down(instance, master, section["unit"]), instance.daemon_list)
        return
    # Every connection passes through the shared port daemon, so its silence is everyone's.
    gate = [each for each in others if each["name"] == "SHARED_PORT" and (each["not_answering"] or each["pid"] is None)]
    for daemon in gate or section["daemons"]:
        finding = _fault(instance, daemon, bool(master["state"]), policy)
        if finding:
            yield _with_tags(instance, daemon, finding, instance.daemon_list if gate else [daemon["name"]])


@rule("node.daemon_down", per=POOL, uses=["daemons", "daemon_ads"])
def no_peer_runs_it(pool: Pool, policy: Policy) -> Iterator[Union[Finding, Unknown]]:
    standbys = [
        (member, daemon)
        for member in pool.members
        for daemon in (member.optional("daemons") or {}).get("daemons", [])
        if daemon["standby"]
    ]
    samples = [each for each in (pool.optional("daemon_ads") or {}).get("collectors", {}).values() if "ads" in each]
    advertised = {ad["MyType"] for sample in samples for ad in sample["ads"]}
    reported = {daemon["name"] for _, daemon in standbys if daemon["pid"]}
    for member, daemon in standbys:
        name = daemon["name"]
        if name in reported or AD_TYPES.get(name) in advertised:
            continue
        reported.add(name)
        if not samples or name not in AD_TYPES:
            yield Unknown(
                f"the {name.lower()} is on standby here, and whether a peer runs it is not known", member.host.name
            )
            continue
        finding = Finding(
            host=member.host.name,
            instance=member.name,
            subject=name,
            summary=f"The {name.lower()} is under high availability, and no peer runs it.",
            advice="Read HADLog, or MasterLog for a lock file, on each peer. Never start it by hand: two could "
            "then run.",
        )
        yield _with_tags(member, daemon, finding, [name])


def _master_down(instance: Instance, master: Json, unit: Json) -> Finding:
    words = master["last_words"]
    said_goodbye = words.endswith(("EXITING WITH STATUS 0", "EXITING WITH STATUS 99"))
    masked = unit.get("UnitFileState", "").startswith("masked")
    if masked or (said_goodbye and unit.get("ActiveState") != "failed"):
        return _off_on_purpose("MASTER", [words, *([f"{unit['name']} is masked."] if masked else [])])
    if not master["has_run"] and instance.daemon_list == ["MASTER"]:
        return Finding(
            "MASTER",
            "HTCondor is installed, but has no role here and has never run.",
            severity=INFO,
            advice="None needed.",
        )
    return Finding(
        subject="MASTER",
        severity=CRITICAL if master["has_run"] else WARNING,
        summary="The master is not running, so nothing looks after HTCondor here.",
        details=[
            words
            or ("MasterLog breaks off, as after a kill or a crash." if master["has_run"] else "It has left no log.")
        ],
        advice="Remove the cause, then start the service.",
        fix=Remedy("start_daemon", {"daemon": "MASTER"}),
    )


def _fault(instance: Instance, daemon: Json, master_answers: bool, policy: Policy) -> Optional[Finding]:
    name, exits = daemon["name"], daemon["exits"]
    the_daemon = f"The {name.lower()}"
    crashes = [
        each for each in exits if not each["clean"] and instance.now - (each["time"] or 0) < policy.limit(LOOP_WINDOW)
    ]
    why = [text for text in (daemon.get("last_words"), exits[-1]["line"] if exits else "") if text]
    if daemon["not_answering"]:
        return Finding(
            subject=name,
            summary=f"{the_daemon} is running but does not answer.",
            details=[f"Pid {daemon['pid']}: {daemon['not_answering']}."],
            advice="See what it waits for (its state in ps, a hung mount, DNS). A restart may end its jobs, so "
            "try that last.",
        )
    if daemon["pid"] is not None:
        if not _between_crashes(instance, daemon, crashes):
            return None
        return Finding(name, f"{the_daemon} is restarting in a loop.", [_crash_count(instance, crashes), *why])
    if daemon["standby"]:
        return None
    ended_cleanly = bool(exits) and exits[-1]["clean"]
    if daemon["state"] == "Hold" and "is not a program" not in daemon["last_words"]:
        return _off_on_purpose(name, why[-1:])
    if ended_cleanly and instance.now - (exits[-1]["time"] or 0) < _RESTART_SECONDS:
        return None
    if master_answers and not daemon["state"]:
        summary = f"{the_daemon} is in DAEMON_LIST, but the master has not loaded that."
        return Finding(name, summary, severity=WARNING, advice="Review the pending edits, then run condor_reconfig.")
    if daemon["state"].startswith(("Startup", "WaitForStartup")) and not why:
        return None
    looping = len(crashes) >= _CRASHES_IN_A_LOOP
    return Finding(
        subject=name,
        summary=f"{the_daemon} is {'restarting in a loop' if looping else 'not running'}.",
        details=[_crash_count(instance, crashes), *why] if looping else why,
        fix=Remedy("start_daemon", {"daemon": name}),
    )


def _between_crashes(instance: Instance, daemon: Json, crashes: List[Json]) -> bool:
    """Whether a running daemon is likely to end as its last runs did. An orderly end or a new master starts afresh."""
    master = instance.section("daemons")["daemons"][0]
    afresh = max([int(master["started"]), *(each["time"] or 0 for each in daemon["exits"] if each["clean"])])
    lives = [each["lived"] or 0 for each in crashes if each["time"] >= afresh][-_CRASHES_IN_A_LOOP:]
    # The median, since the first crash may have ended a long and healthy run.
    return len(lives) == _CRASHES_IN_A_LOOP and instance.now - daemon["started"] <= 2 * sorted(lives)[len(lives) // 2]


def _crash_count(instance: Instance, crashes: List[Json]) -> str:
    return f"It has failed at least {len(crashes)} times in the last {duration(instance.now - crashes[0]['time'])}."


def _off_on_purpose(name: str, lines: List[str]) -> Finding:
    return Finding(
        subject=name,
        severity=INFO,
        summary=f"The {name.lower()} was turned off on purpose.",
        details=[line for line in lines if line],
        advice="If that is over, start the service."
        if name == "MASTER"
        else f"If that is over: condor_on -daemon {name}",
    )


def _with_tags(instance: Instance, daemon: Json, finding: Finding, affected: List[str]) -> Finding:
    explains = [instance.tag("absent"), *(instance.tag("is-down", name) for name in affected)]
    if "COLLECTOR" in affected:
        entries = instance.config().items("COLLECTOR_HOST")
        addresses = {
            parse_endpoint(each["address"]).host for each in instance.section("daemons")["daemons"] if each["address"]
        }
        ports = {instance.collector_key(entry).rpartition(":")[2] for entry in entries}
        explains += [f"collector-down/{host}:{port}" for host in (instance.machine, *addresses) for port in ports]
    return finding._replace(
        evidence=daemon,
        explains=explains,
        symptom_of=[instance.tag("down", daemon["name"])],
        fix=None if instance.personal else finding.fix,
    )
