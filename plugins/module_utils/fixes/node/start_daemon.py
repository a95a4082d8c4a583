"""start_daemon: start a daemon that is down, once its cause is gone, through whatever runs it."""

import re
import time
from typing import Iterator

from ...checks.files.daemon_paths import daemon_path
from ...checks.node.daemon_down import daemon_down
from ...checks.views import Instance
from ...condor.daemons import daemons, prove_answering
from ...condor.instance import LiveInstance
from ...model.policy import Policy
from ...model.sections.node import Daemons, DaemonStatus, SystemdUnit
from ...model.snapshot import Json
from ...model.steps import Invalid
from ...probes.files import paths
from ...probes.node import daemons as daemons_probe
from ...probes.node.fatal_settings import is_set
from ...repair.change import Change, Repair
from ...repair.operations import Action
from ...repair.planning import Request, Step, step_for
from ...repair.starting import orphaned_daemon, start_master
from ...repair.validation import check_known_types
from ...system.errors import Refused
from ..declaring import fix
from ..observing import observed

# A daemon that cannot work has usually ended by now.
SETTLED_SECONDS = 5.0


def plan(request: Request) -> Iterator[Step]:
    return (step._replace(subject=step.arguments["daemon"]) for step in map(step_for, request.findings))


@fix("start_daemon", effect="starts the daemon; nothing is restarted", order=40, planner=plan)
def prepare(repair: Repair, arguments: Json) -> Change:
    instance, name = repair.instance, str(arguments["daemon"]).upper()
    instance.config()
    seen = observed(instance, daemons_probe.collect, paths.collect)
    section = seen.section(Daemons)
    daemon = next((listed for listed in section["daemons"] if listed["name"] == name), None)
    if daemon is None:
        raise Refused(f"{name} is not in DAEMON_LIST")
    if daemon["pid"]:
        return Change()
    if daemon["standby"]:
        raise Refused(f"the {name.lower()} is under high availability, and two could run if it were started by hand")
    finding = next((found for found in daemon_down(seen, Policy()) if found.subject in (name, "MASTER")), None)
    if finding is None:
        return Change()
    if finding.subject != name or finding.fix is None:
        raise Refused(f"{finding.summary} {finding.advice}".rstrip(". "))
    _refuse_lasting_cause(repair, seen, daemon)
    if name == "MASTER":
        _refuse_unfit_for_a_master(instance, section["unit"])
        way = f"systemctl start {section['unit']['name']}" if section["unit"] else "condor_master"
        action = Action(f"start the master with {way}", lambda: start_master(instance))
    else:
        _refuse_trap(instance, name)
        action = Action(f"have the master start the {name.lower()}", lambda: _turn_on(instance, name))
    return Change([action], verify=lambda now: _not_settled(now.instance, name), verify_seconds=60)


def _refuse_lasting_cause(repair: Repair, seen: Instance, daemon: DaemonStatus) -> None:
    instance, name = repair.instance, daemon["name"]
    for cause in daemon_path(seen, Policy()):
        if seen.tag("down", name) in cause.explains and cause.evidence["real_path"] not in repair.assumed_fixed:
            advice = " Run path_owner with it: medic_fixes=path_owner,start_daemon" if cause.fix else ""
            raise Refused(f"its cause is still there: {cause.summary}{advice}".rstrip("."))
    if "is not a program" in daemon["last_words"]:
        raise Refused(f"its cause is still there: {daemon['last_words']}")
    try:
        check_known_types(instance, name, re.findall(r"\b[A-Z][A-Z0-9_]{2,}\b", daemon["last_words"]))
    except Invalid as error:
        raise Refused(f"its cause is still there: {error}") from None


def _refuse_unfit_for_a_master(instance: LiveInstance, unit: SystemdUnit) -> None:
    if unit.get("UnitFileState") == "disabled" and unit.get("ActiveState") == "inactive":
        raise Refused(f"{unit['name']} is disabled and has not failed, so it was turned off on purpose")
    if not is_set(instance, instance.config(), "START_MASTER", True):
        raise Refused("START_MASTER is false, so the master was turned off on purpose")
    orphan = orphaned_daemon(instance)
    if orphan:
        raise Refused(orphan)


def _refuse_trap(instance: LiveInstance, name: str) -> None:
    """The daemon would take jobs, and lose them at the next reconfig."""
    if not is_set(instance, instance.config(), "START_DAEMONS", True):
        raise Refused(f"START_DAEMONS is false, so the next reconfig would stop the {name.lower()} again")


def _turn_on(instance: LiveInstance, name: str) -> None:
    output = instance.ask("condor_on", "-addr", daemons(instance)["MASTER"].address, "-daemon", name)
    if output.status:
        raise Refused(f"the master would not take the command: {output.complaint()}")


def _not_settled(instance: LiveInstance, name: str) -> str:
    daemon = daemons(instance)[name]
    if daemon.process is None or time.time() - daemon.process.started < SETTLED_SECONDS:
        words = daemons_probe.last_words(instance, name) or "its log gives no reason"
        return f"the {name.lower()} does not stay up: {words}"
    if daemon.address and name != "SHARED_PORT":
        prove_answering(instance, name)
    return ""
