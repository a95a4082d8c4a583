"""What condor_maintenance is asked, and what it answers."""

import json
import os
import signal
from typing import Callable, Dict, List, Optional, Sequence

from ..condor.daemons import daemons
from ..condor.discovery import scratch_directory
from ..condor.versions import parse_version
from ..model.redaction import redact_log
from ..model.sections.maintenance import Outage
from ..model.snapshot import Json, to_text
from ..model.wording import count, listing
from ..system import commands
from ..system.errors import CannotTell, Refused, reason_for
from . import census, returning, schedds
from .host import LiveHost
from .occupancy import jobs_on, why_open
from .outage import Steps
from .reasons import as_plain_text

NEEDED_SECONDS = 300.0
# A shell's statuses for a command that it could not run.
_NOT_RUN = (126, 127)


def answer(request: Json) -> str:
    """JSON text: what the step gives, the node's `status` after it, and an `error` if either could not be had."""
    # A step is finished even if the connection is lost.
    signal.signal(signal.SIGHUP, lambda *_: None)
    os.umask(0o022)
    result: Json = {}
    with scratch_directory() as scratch:
        try:
            if os.geteuid():
                raise Refused("maintenance needs root, and the login user cannot become root")
            steps = Steps(request, scratch)
            result["outage"] = steps.record()["outage"] if request["step"] == "survey" else None
            result.update(_STEPS[request["step"]](steps, **request["arguments"]))
            if request["step"] in ("survey", "close", "wait") or (request["step"] == "begin" and "begun" not in result):
                result["status"] = steps.status()
        except (CannotTell, OSError) as error:
            result["error"] = redact_log(reason_for(error))
    return to_text(json.loads(json.dumps(result)))


def _survey(steps: Steps, needed: Sequence[str], revisit: bool) -> Json:
    if revisit:
        steps.revisit()
    failed_elsewhere = steps.record().get("failed_elsewhere", {}).get(steps.campaign, {})
    return {"failed_elsewhere": failed_elsewhere, **(_ask_if_needed(steps, needed) if needed else {"needed": True})}


def _ask_if_needed(steps: Steps, needed: Sequence[str]) -> Json:
    try:
        output = commands.run(needed, NEEDED_SECONDS)
        if output.status < 0 or output.status in _NOT_RUN:
            raise CannotTell(output.complaint())
    except (CannotTell, OSError) as error:
        return {"needed": None, "doubt": redact_log(f"medic_needed could not be run: {reason_for(error)}")}
    finally:
        steps.look_again()
    return {"needed": output.status == 0}


def _count(steps: Steps, config: str, failed: Dict[str, str]) -> Json:
    """`failed` has the reasons of machines that did not come back, and so cannot say it themselves."""
    instance = next((each for each in steps.host.instances if each.config_path == config), steps.host.first)
    for machine, failure in failed.items():
        reason = as_plain_text(f"campaign {steps.campaign}; FAILED: {failure}")
        census.send_notice(instance, census.notice_of(machine, steps.campaign, reason, failed=True))
    return {"census": census.take_census(instance)}


def _settle(steps: Steps, seconds: float, target: List[int], by_hand: Optional[Outage] = None) -> Json:
    """`away` says why the host is not back yet. `fault` says what no waiting will cure."""
    outage = by_hand or steps.end_tasks()
    restarted: List[str] = []

    def why_away(host: LiveHost) -> str:
        for instance in (instance for instance in host.instances if instance.master and not by_hand):
            if instance.name not in restarted and returning.runs_old_programs(instance) and not jobs_on(host):
                restarted.append(instance.name)
                returning.restart(instance)
                return "HTCondor is restarting"
        schedds.start_stopped(host)
        away = returning.why_daemons_away(host, outage.get("daemons_off", []))
        for instance in (instance for instance in host.instances if instance.master and not away):
            returning.running_versions(instance)
        return away or returning.why_not_advertised(host) or _why_reconnecting(host, outage)

    going_down = returning.why_going_down()
    if going_down:
        return {"away": going_down, "booting": True}
    away = steps.wait_until(why_away, seconds, pause=0.5)
    if away:
        return {"away": away, "booting": returning.is_booting() or bool(returning.why_going_down())}
    host = steps.host
    wrong_version = _why_wrong_version(host, target)
    opened = "" if by_hand else why_open(host)
    not_loaded = "" if by_hand or opened or wrong_version else _load_edits(steps)
    lost = _lost_jobs(steps.look_again(), outage) if outage.get("left_running") and not by_hand else ""
    fault = wrong_version or lost or not_loaded or (opened and f"it opened again during the tasks: {opened}")
    never_matched = "" if fault and not by_hand else returning.why_never_matched(steps.host)
    return {
        "fault": fault or never_matched,
        "never_matched": never_matched,
        "opened": bool(opened),
        "tasks_done": not wrong_version,
        "known": outage.get("known", []),
        "reconnected": sum(map(len, outage.get("left_running", {}).values())),
    }


def _load_edits(steps: Steps) -> str:
    try:
        for instance in (instance for instance in steps.host.instances if instance.master):
            steps.switch.load_edits(instance)
    except Refused as refusal:
        return f"the tasks' edits to its configuration cannot be loaded: {refusal}"
    return ""


def _why_reconnecting(host: LiveHost, outage: Outage) -> str:
    for instance, schedd in host.running("SCHEDD"):
        started = outage.get("left_running", {}).get(schedds.key_of(instance, schedd.name), {})
        waiting = schedds.still_reconnecting(instance, schedd, started)
        if waiting:
            return f"its schedd has yet to reconnect {count(len(waiting), 'job')}: {listing(waiting)}"
    return ""


def _lost_jobs(host: LiveHost, outage: Outage) -> str:
    lost: List[str] = []
    for instance, schedd in host.running("SCHEDD"):
        started = outage.get("left_running", {}).get(schedds.key_of(instance, schedd.name), {})
        lost += schedds.restarted_jobs(instance, schedd, started, outage["since"])
    return f"{count(len(lost), 'job')} did not reconnect, and must start again: {listing(lost)}" if lost else ""


def _why_wrong_version(host: LiveHost, target: List[int]) -> str:
    for instance in (instance for instance in host.instances if target and daemons(instance)["MASTER"].process):
        for name, version in returning.running_versions(instance).items():
            if list((parse_version(version) or ())[: len(target)]) != target:
                return f"its {name.lower()} reports version {version}, not {'.'.join(map(str, target))}"
    return ""


_STEPS: Dict[str, Callable[..., Json]] = {
    "survey": _survey,
    "count": _count,
    "remember": Steps.remember,
    "close": Steps.close,
    "wait": Steps.wait,
    "begin": Steps.begin,
    "settle": _settle,
    "fail": Steps.fail,
    "finish": Steps.finish,
    "release": Steps.release,
    "open_by_hand": Steps.open_by_hand,
}
