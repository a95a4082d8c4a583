"""Is every daemon running and answering?"""

from typing import Iterator, List, Optional

from ...condor.daemon_names import STOPPED
from ...model.findings import CRITICAL, INFO, WARNING, Finding, Remedy
from ...model.policy import Policy, threshold
from ...model.sections.node import ENDING, OFF, ON, Daemons, DaemonStatus, Exit, SystemdUnit
from ...model.wording import duration, listing
from ..collector.outage_tags import tags_of_lost_collector, tags_of_own_collector, timed_out_collectors
from ..declaring import check
from ..jobs.negotiator_waits import awaited_collectors
from ..views import Instance
from .turned_off import daemon_turned_off, master_ended_in_order, master_turned_off, switch_of

LOOP_WINDOW = threshold("restart_window", 3600, "Seconds within which three crashes of a daemon are a restart loop.")
_CRASHES_IN_A_LOOP = 3
# The master waits a moment between stopping a daemon and starting it again.
_RESTART_SECONDS = 15
_STARTUP_SECONDS = 120
_MOST_PIDS = 50
_WHERE_TO_LOOK = "See what it waits for (its state in ps, a hung mount, DNS)"


@check(
    "node.daemon_down",
    severity=CRITICAL,
    needs=["daemons"],
    uses=["collectors", "negotiator_waits"],
    finds="A daemon in DAEMON_LIST that is not running, not answering, or restarting in a loop, with the log line that "
    "says why; a procd, shadow, starter or gridmanager that a signal has stopped. One that was turned off on purpose "
    "is `info`.",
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
    shared_port = [daemon for daemon in others if daemon["name"] == "SHARED_PORT" and _has_failed(instance, daemon)]
    for daemon in section["daemons"]:
        is_own_fault = not shared_port or daemon in shared_port or _is_frozen(daemon)
        finding = _fault(instance, daemon, master, policy) if is_own_fault else None
        if finding:
            affected = [*instance.daemon_list, "SHARED_PORT"] if daemon in shared_port else [daemon["name"]]
            yield with_tags(instance, daemon, finding, affected)
    for name, pids in section.get("frozen_helpers", {}).items():
        yield _frozen_helper(instance, name, pids)


def _is_frozen(daemon: DaemonStatus) -> bool:
    return daemon["not_answering"].startswith(f"the {daemon['name'].lower()} {STOPPED}")


def _continue(pids: List[int]) -> str:
    return f"Unless somebody is debugging it, let it go on: kill -CONT {' '.join(map(str, pids[:_MOST_PIDS]))}"


def _frozen_helper(instance: Instance, name: str, pids: List[int]) -> Finding:
    is_procd = name == "PROCD"
    everything = [instance.tag("down", daemon) for daemon in instance.daemon_list]
    return Finding(
        subject=name,
        summary=f"{'The' if is_procd else 'A'} {name.lower()} {STOPPED}.",
        details=[
            f"{'Pids' if len(pids) > 1 else 'Pid'} {listing(map(str, pids))}.",
            "A daemon that starts or ends a job waits for it, and does nothing else."
            if is_procd
            else "Its job cannot end.",
        ],
        evidence={"name": name, "pids": pids[:_MOST_PIDS]},
        advice=_continue(pids),
        explains=[*everything, instance.tag("is-down", "STARTD"), instance.tag("absent")] if is_procd else [],
    )


def _has_failed(instance: Instance, shared_port: DaemonStatus) -> bool:
    if shared_port["pid"] is not None:
        return bool(shared_port["not_answering"])
    has_crashed = bool(shared_port["exits"]) and not shared_port["exits"][-1]["clean"]
    # Under START_DAEMONS = False it never starts.
    return has_crashed or switch_of(instance)["state"] not in (OFF, ENDING)


def _master_down(instance: Instance, section: Daemons) -> Finding:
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
        summary = "HTCondor is installed, but has no role here and has never run."
        return Finding("MASTER", summary, severity=INFO, advice="None needed.")
    no_words = "MasterLog breaks off, as after a kill or a crash." if master["has_run"] else "It has left no log."
    return Finding(
        subject="MASTER",
        severity=CRITICAL if master["has_run"] else WARNING,
        summary="The master is not running, so nothing looks after HTCondor here.",
        details=[words or no_words],
        advice="Remove the cause, then start the service.",
        fix=Remedy("start_daemon", {"daemon": "MASTER"}),
    )


def _not_started_at_boot(words: str, unit: SystemdUnit) -> Finding:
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


def _fault(instance: Instance, daemon: DaemonStatus, master: DaemonStatus, policy: Policy) -> Optional[Finding]:
    name, exits = daemon["name"], daemon["exits"]
    the_daemon = f"The {name.lower()}"
    crashes = [end for end in exits if not end["clean"] and _age(instance, end["time"]) < policy.limit(LOOP_WINDOW)]
    why = [text for text in (daemon.get("last_words"), exits[-1]["line"] if exits else "") if text]
    switch = switch_of(instance)
    if daemon["not_answering"]:
        return Finding(
            subject=name,
            summary=f"{the_daemon} is running but does not answer.",
            details=[f"Pid {daemon['pid']}: {daemon['not_answering']}.", *filter(None, [daemon.get("held_up")])],
            advice=_continue([daemon["pid"] or 0])
            if _is_frozen(daemon)
            else f"{'End that wait' if daemon.get('held_up') else _WHERE_TO_LOOK}. A restart may end its jobs, so "
            "try that last.",
        )
    if daemon.get("stopping"):
        return daemon_turned_off(daemon, switch)
    if daemon["pid"] is not None:
        if _between_crashes(instance, daemon, master, crashes):
            return Finding(name, f"{the_daemon} is restarting in a loop.", [_crash_count(instance, crashes), *why])
        if _has_yet_to_recover(instance, daemon, master, crashes):
            return Finding(name, f"{the_daemon} failed, and has not answered since its restart.", why)
        return None
    if daemon["standby"]:
        return None
    turned_off = daemon_turned_off(daemon, switch)
    if turned_off:
        return turned_off
    may_be_restarting = exits and exits[-1]["clean"] and _age(instance, exits[-1]["time"]) < _RESTART_SECONDS
    # Without the shared port daemon every connection fails meanwhile, and something else would take the blame.
    if may_be_restarting and name != "SHARED_PORT":
        return None
    if master["state"] and not daemon["state"]:
        summary = f"{the_daemon} is in DAEMON_LIST, but the master has not loaded that."
        return Finding(name, summary, severity=WARNING, advice="Review the pending edits, then run condor_reconfig.")
    master_is_new = _age(instance, master["started"]) < _STARTUP_SECONDS
    if daemon["state"].startswith(("Startup", "WaitForStartup")) and master_is_new and not why:
        return None
    why = [*filter(None, [daemon.get("own_decision")]), *why]
    looping = len(crashes) >= _CRASHES_IN_A_LOOP
    return Finding(
        subject=name,
        summary=f"{the_daemon} is {'restarting in a loop' if looping else 'not running'}.",
        details=[_crash_count(instance, crashes), *why] if looping else why,
        # Started singly under a master that is switched off, it would be stopped by the next reconfig.
        fix=Remedy("start_daemon", {"daemon": name}) if switch["state"] == ON else None,
        advice="" if switch["state"] == ON else "Remove the cause, then run a plain condor_on.",
    )


def _age(instance: Instance, moment: Optional[float]) -> float:
    """What has no known time counts as long past."""
    return instance.now - (moment or 0)


def _between_crashes(instance: Instance, daemon: DaemonStatus, master: DaemonStatus, crashes: List[Exit]) -> bool:
    """Whether a running daemon is likely to end as its last runs did. An orderly end or a new master starts afresh."""
    afresh = max([int(master["started"] or 0), *(end["time"] or 0 for end in daemon["exits"] if end["clean"])])
    lives = [crash["lived"] or 0 for crash in crashes if (crash["time"] or 0) >= afresh][-_CRASHES_IN_A_LOOP:]
    # The median, since the first crash may have ended a long and healthy run.
    return len(lives) == _CRASHES_IN_A_LOOP and _age(instance, daemon["started"]) <= 2 * sorted(lives)[len(lives) // 2]


def _has_yet_to_recover(instance: Instance, daemon: DaemonStatus, master: DaemonStatus, crashes: List[Exit]) -> bool:
    """One that fails as it starts has a pid for a moment, which must not hide the failure."""
    if not crashes or crashes[-1] != daemon["exits"][-1] or (crashes[-1]["time"] or 0) < int(master["started"] or 0):
        return False
    return bool(daemon.get("is_unproven")) and _age(instance, daemon["started"]) < _STARTUP_SECONDS


def _crash_count(instance: Instance, crashes: List[Exit]) -> str:
    return f"It has failed at least {len(crashes)} times in the last {duration(_age(instance, crashes[0]['time']))}."


def _silent_collectors(instance: Instance, daemon: DaemonStatus) -> List[str]:
    """Any daemon may be deaf for as long as it waits for one, as a router does for that of another instance."""
    if not daemon["not_answering"] or daemon["not_answering"].endswith(STOPPED):
        return []
    keys = (each.collector_key(entry) for each in instance.host.instances for entry in timed_out_collectors(each))
    return [tag for key in keys for tag in tags_of_lost_collector(instance.host, key)]


def with_tags(instance: Instance, daemon: DaemonStatus, finding: Finding, affected: List[str]) -> Finding:
    explains = [instance.tag("absent"), *(instance.tag("is-down", name) for name in affected)]
    explains += tags_of_own_collector(instance) if "COLLECTOR" in affected else []
    return finding._replace(
        evidence=daemon,
        explains=explains,
        symptom_of=[
            instance.tag("down", daemon["name"]),
            *awaited_collectors(instance, daemon["name"]),
            *_silent_collectors(instance, daemon),
        ],
        fix=None if instance.personal else finding.fix,
    )
