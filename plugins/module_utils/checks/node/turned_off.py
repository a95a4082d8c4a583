"""Telling a daemon that was turned off from one that died."""

from typing import List, Optional

from ...model.findings import INFO, Finding
from ...model.sections.node import ENDING, OFF, ON, UNKNOWN, Daemons, DaemonStatus, MasterSwitch
from ..views import Instance

_CLEAN_EXITS = ("EXITING WITH STATUS 0", "EXITING WITH STATUS 99")
# A master that has started so has no shared port daemon, and takes no condor_on.
_WITHOUT_THE_SETTING = "If that is over, take START_DAEMONS out of the files, and restart the service."
_PLAIN_ON = (
    "If that is over, run a plain condor_on. With -daemon the master stays switched off, and stops the daemon again "
    "at the next reconfig."
)


def switch_of(instance: Instance) -> MasterSwitch:
    """A master counts as switched on where the snapshot does not say, as an old one does not."""
    section = instance.optional(Daemons)
    return section["switch"] if section and "switch" in section else {"state": ON, "line": "", "time": None}


def _logged_clean_exit(daemon: DaemonStatus) -> bool:
    return daemon.get("last_words", "").endswith(_CLEAN_EXITS)


def master_ended_in_order(section: Daemons) -> bool:
    master, *others = section["daemons"]
    if master["pid"] is not None:
        return False
    # Where its log has been rotated away. Daemons also end in order when their master is killed.
    left_no_trace = not master["has_run"] and master.get("left_address_file") is False
    return _logged_clean_exit(master) or (left_no_trace and any(map(_logged_clean_exit, others)))


def master_turned_off(section: Daemons, lines: List[str]) -> Finding:
    decisions = [daemon.get("own_decision", "") for daemon in section["daemons"]]
    return _on_purpose("MASTER", [*decisions, *lines], "If that is over, start the service.")


def daemon_turned_off(daemon: DaemonStatus, switch: MasterSwitch) -> Optional[Finding]:
    """For a daemon that is not running, or is on its way out."""
    name, exits, state = daemon["name"], daemon["exits"], switch["state"]
    running = daemon["pid"] is not None
    lines = [daemon.get("own_decision", ""), exits[-1]["line"] if exits and not running else ""]
    if state == ENDING:
        verb = "shutting" if running else "shut"
        summary = f"The {name.lower()} is {verb} down, since the master is ending in order."
        advice = "None needed. Unless the master was told to restart, start the service when that is over."
        return Finding(name, summary, [line for line in [switch["line"]] if line], severity=INFO, advice=advice)
    if state == OFF and name != "SHARED_PORT" and not _failed_since(daemon, switch["time"]):
        advice = _WITHOUT_THE_SETTING if "START_DAEMONS" in switch["line"] else _PLAIN_ON
        return _on_purpose(name, [switch["line"], *lines], advice, running)
    if "is not a program" in daemon.get("last_words", "") or "No CCB registration" in lines[0]:
        return None
    if running or daemon["state"] == "Hold":
        advice = f"If that is over: condor_on -daemon {name}" if state == ON else _PLAIN_ON
        return _on_purpose(name, lines, advice, running)
    # A master that is switched on starts such a daemon again, and logs that.
    if state == UNKNOWN and not exits and _logged_clean_exit(daemon):
        return _on_purpose(name, [daemon["last_words"]], _PLAIN_ON)
    return None


def _failed_since(daemon: DaemonStatus, switched_off: Optional[float]) -> bool:
    """Whether the daemon was started singly after that, and then died."""
    last = daemon["exits"][-1] if daemon["exits"] and daemon["pid"] is None else None
    if last is None or last["clean"] or switched_off is None or last["time"] is None or last["lived"] is None:
        return False
    return last["time"] - last["lived"] > switched_off


def _on_purpose(name: str, lines: List[str], advice: str, running: bool = False) -> Finding:
    return Finding(
        subject=name,
        severity=INFO,
        summary=f"The {name.lower()} was turned off on purpose{', and has not ended yet' if running else ''}.",
        details=[line for line in lines if line],
        advice=advice,
    )
