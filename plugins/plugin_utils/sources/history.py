"""The timeline and the daemons' complaints, from saved logs, and for a shorter window of a bundle."""

import io

from ...module_utils.condor.log_files import LogFile, Stamps
from ...module_utils.model.sections.documents import HostDocument
from ...module_utils.model.sections.timeline import Complaints, Timeline
from ...module_utils.probes.node.complaint_groups import (
    BANNER,
    Listening,
    complaints_in,
    complaints_of_jobs,
    last_reconfig,
    present_run,
)
from ...module_utils.probes.node.daemon_events import master_log_events
from ...module_utils.probes.node.logged_events import Sources, cut_of, other_logs_events, timeline_with

# By folder.py's key for a log: its daemon, and its usual name.
_LOGS = {
    "master": ("MASTER", "MasterLog"),
    "sharedport": ("SHARED_PORT", "SharedPortLog"),
    "collector": ("COLLECTOR", "CollectorLog"),
    "negotiator": ("NEGOTIATOR", "NegotiatorLog"),
    "sche": ("SCHEDD", "SchedLog"),
    "start": ("STARTD", "StartLog"),
    "shadow": ("SHADOW", "ShadowLog"),
    "starter": ("STARTER", "StarterLog"),
    "jobrouter": ("JOB_ROUTER", "JobRouterLog"),
}
TEST_LOG = "starter.testing"


def saved_timeline(texts: dict[str, str], now: float, since: float) -> Timeline:
    """`texts` are whole logs, by key."""
    logs = {
        daemon: LogFile(name, [io.BytesIO(texts[key].encode())], Stamps(now))
        for key, (daemon, name) in _LOGS.items()
        if key in texts
    }
    sources = Sources(logs, {}, since)
    events, cuts = other_logs_events(sources)
    if "MASTER" in logs:
        events += master_log_events(sources, 0, logs["MASTER"].size, None)
        cuts += cut_of(logs["MASTER"], 0, since)
    return timeline_with(events, cuts, since)


def saved_complaints(texts: dict[str, str], now: float, since: float) -> Complaints:
    """Of each daemon's last run. Nothing shows whether the files have changed, so a reconfig ends every complaint."""
    section: Complaints = {"since": since, "complaints": []}
    stamps, listeners = Stamps(now), {}
    for key, text in texts.items():
        if key in (TEST_LOG, "proc", "match"):
            continue
        daemon, name = _LOGS.get(key, (key.upper(), f"{key.capitalize()}Log"))
        is_of_jobs = daemon in ("SHADOW", "STARTER")
        run = text if is_of_jobs else present_run(text)
        started = (stamps.first_in(run) or 0) if BANNER in text and not is_of_jobs else 0
        loaded = 0 if is_of_jobs else max(started, last_reconfig(run, stamps) or 0)
        listeners[key] = Listening(daemon, name, stamps, since, started, loaded, lambda *_: False, lambda _: True)
        section["complaints"] += (complaints_of_jobs if is_of_jobs else complaints_in)(run, listeners[key])
    if TEST_LOG in texts:
        last = stamps.last_in(texts[TEST_LOG]) or 0
        alone = Listening("", "", stamps, since, last - 5, last - 5, lambda *_: False, lambda _: True)
        tested = listeners.get("start", alone)._replace(daemon="STARTER", log="StarterLog.testing")
        section["complaints"] += complaints_in(texts[TEST_LOG], tested)
    return section


def narrow(snapshot: HostDocument, since: float) -> None:
    """A bundle holds nothing from before its own window."""
    for instance in snapshot["instances"]:
        for name in ("timeline", "complaints"):
            data = instance["sections"].get(name, {}).get("data")
            if data:
                data["since"] = max(data["since"], since)
