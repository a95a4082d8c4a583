"""Is every daemon running and answering?"""

from typing import Iterator, List, Optional

from ...condor.addresses import parse_endpoint
from ...model.findings import CRITICAL, INFO, WARNING, Finding, Remedy
from ...model.policy import Policy, threshold
from ...model.sections.node import Daemons
from ...model.snapshot import Json
from ...model.wording import duration
from ..declaring import check
from ..jobs.waiting import awaited_collectors
from ..views import Instance
from .turned_off import daemon_turned_off, master_ended_in_order, master_turned_off

LOOP_WINDOW = threshold("restart_window", 3600, "Seconds within which three crashes of a daemon are a restart loop.")
_CRASHES_IN_A_LOOP = 3
# The master waits a moment between stopping a daemon and starting it again.
_RESTART_SECONDS = 15
_STARTUP_SECONDS = 120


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
    section = instance.section(Daemons)
    master, *others = section["daemons"]
    if master["pid"] is None:
        yield with_tags(instance, master, _master_down(instance, section), instance.daemon_list)
        return
    # Every connection passes through the shared port daemon, so its silence is everyone's.
    gate = [each for each in others if each["name"] == "SHARED_PORT" and (each["not_answering"] or each["pid"] is None)]
    if section.get("switch", {}).get("state") in ("off", "ending"):
        # Under START_DAEMONS = False it never starts.
        gate = [each for each in gate if each["pid"] or (each["exits"] and not each["exits"][-1]["clean"])]
    for daemon in gate or section["daemons"]:
        finding = _fault(instance, daemon, bool(master["state"]), policy)
        if finding:
            yield with_tags(instance, daemon, finding, instance.daemon_list if gate else [daemon["name"]])


def _master_down(instance: Instance, section: Json) -> Finding:
    master, unit = section["daemons"][0], section["unit"]
    words, state = master["last_words"], unit.get("ActiveState")
    if unit.get("UnitFileState", "").startswith("masked"):
        return master_turned_off(section, [words, f"{unit['name']} is masked."])
    if state == "activating":
        return Finding(
            subject="MASTER",
            summary=f"The master is not running, and {unit['name']} is still trying to start it.",
            details=[f"The unit is activating ({unit.get('SubState', 'start')}).", *filter(None, [words])],
            advice=f"See what holds it up or fails: journalctl -u {unit['name']}",
        )
    # systemd counts 99 as a failure, but it is how DAEMON_SHUTDOWN ends a master.
    if master_ended_in_order(section) and (state != "failed" or words.endswith(" 99")):
        since_boot = (master.get("ended") or instance.now) >= section.get("booted", 0)
        return master_turned_off(section, [words]) if since_boot else _not_started_at_boot(words, unit)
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


def _not_started_at_boot(words: str, unit: Json) -> Finding:
    """A reboot ends a master in order too."""
    disabled = unit.get("UnitFileState") == "disabled"
    return Finding(
        subject="MASTER",
        severity=WARNING,
        summary="The master has not been started since the host booted.",
        details=[words, *([f"{unit['name']} is not enabled."] if disabled else [])],
        advice=f"If it should run: systemctl enable --now {unit['name']}. If it should not, mask the unit."
        if unit
        else "If it should run, start it, and have it started at boot.",
        fix=None if disabled else Remedy("start_daemon", {"daemon": "MASTER"}),
    )


def _fault(instance: Instance, daemon: Json, master_answers: bool, policy: Policy) -> Optional[Finding]:
    name, exits = daemon["name"], daemon["exits"]
    the_daemon = f"The {name.lower()}"
    crashes = [
        each for each in exits if not each["clean"] and instance.now - (each["time"] or 0) < policy.limit(LOOP_WINDOW)
    ]
    why = [text for text in (daemon.get("last_words"), exits[-1]["line"] if exits else "") if text]
    switch = instance.section(Daemons).get("switch", {})
    if daemon["not_answering"]:
        return Finding(
            subject=name,
            summary=f"{the_daemon} is running but does not answer.",
            details=[f"Pid {daemon['pid']}: {daemon['not_answering']}."],
            advice="See what it waits for (its state in ps, a hung mount, DNS). A restart may end its jobs, so "
            "try that last.",
        )
    if daemon.get("stopping"):
        return daemon_turned_off(daemon, switch)
    if daemon["pid"] is not None:
        if not _between_crashes(instance, daemon, crashes):
            return None
        return Finding(name, f"{the_daemon} is restarting in a loop.", [_crash_count(instance, crashes), *why])
    if daemon["standby"]:
        return None
    ended_cleanly = bool(exits) and exits[-1]["clean"]
    turned_off = daemon_turned_off(daemon, switch)
    if turned_off:
        return turned_off
    if ended_cleanly and instance.now - (exits[-1]["time"] or 0) < _RESTART_SECONDS:
        return None
    if master_answers and not daemon["state"]:
        summary = f"{the_daemon} is in DAEMON_LIST, but the master has not loaded that."
        return Finding(name, summary, severity=WARNING, advice="Review the pending edits, then run condor_reconfig.")
    master_is_new = instance.now - instance.section(Daemons)["daemons"][0]["started"] < _STARTUP_SECONDS
    if daemon["state"].startswith(("Startup", "WaitForStartup")) and master_is_new and not why:
        return None
    why = [*filter(None, [daemon.get("own_decision")]), *why]
    looping = len(crashes) >= _CRASHES_IN_A_LOOP
    return Finding(
        subject=name,
        summary=f"{the_daemon} is {'restarting in a loop' if looping else 'not running'}.",
        details=[_crash_count(instance, crashes), *why] if looping else why,
        # Started singly under a master that is switched off, it would be stopped by the next reconfig.
        fix=Remedy("start_daemon", {"daemon": name}) if switch.get("state", "on") == "on" else None,
        advice="" if switch.get("state", "on") == "on" else "Remove the cause, then run a plain condor_on.",
    )


def _between_crashes(instance: Instance, daemon: Json, crashes: List[Json]) -> bool:
    """Whether a running daemon is likely to end as its last runs did. An orderly end or a new master starts afresh."""
    master = instance.section(Daemons)["daemons"][0]
    afresh = max([int(master["started"]), *(each["time"] or 0 for each in daemon["exits"] if each["clean"])])
    lives = [each["lived"] or 0 for each in crashes if each["time"] >= afresh][-_CRASHES_IN_A_LOOP:]
    # The median, since the first crash may have ended a long and healthy run.
    return len(lives) == _CRASHES_IN_A_LOOP and instance.now - daemon["started"] <= 2 * sorted(lives)[len(lives) // 2]


def _crash_count(instance: Instance, crashes: List[Json]) -> str:
    return f"It has failed at least {len(crashes)} times in the last {duration(instance.now - crashes[0]['time'])}."


def with_tags(instance: Instance, daemon: Json, finding: Finding, affected: List[str]) -> Finding:
    explains = [instance.tag("absent"), *(instance.tag("is-down", name) for name in affected)]
    if "COLLECTOR" in affected:
        entries = instance.config().items("COLLECTOR_HOST")
        addresses = {
            parse_endpoint(each["address"]).host for each in instance.section(Daemons)["daemons"] if each["address"]
        }
        ports = {instance.collector_key(entry).rpartition(":")[2] for entry in entries}
        explains += [f"collector-down/{host}:{port}" for host in (instance.machine, *addresses) for port in ports]
    return finding._replace(
        evidence=daemon,
        explains=explains,
        symptom_of=[instance.tag("down", daemon["name"]), *awaited_collectors(instance, daemon["name"])],
        fix=None if instance.personal else finding.fix,
    )
