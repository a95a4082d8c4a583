"""Whether a host is back after the site's tasks."""

import os
import signal
import time
from typing import Collection, Dict, List

from ..condor.addresses import parse_endpoint
from ..condor.classads import Ad, quote
from ..condor.daemons import daemons, working_daemons
from ..condor.instance import LiveInstance
from ..condor.resource_limits import LIMITS_ARE_AN_ERROR, REMEDY, why_unmatchable
from ..condor.versions import parse_version
from ..model.sections.node import NEW_PROGRAM, STOPPING
from ..probes.node.systemd_unit import systemd_unit
from ..repair.starting import start_master
from ..system import commands
from ..system.deadlines import Deadline, once
from ..system.errors import CannotTell
from .census import ask_every_collector
from .host import LiveHost

RESTART_SECONDS = 180.0
_SCHEDULED_SHUTDOWN = "/run/systemd/shutdown/scheduled"


def why_going_down() -> str:
    """A task may return before the reboot that it has asked for, which would end the jobs of a reopened node."""
    if os.path.exists(_SCHEDULED_SHUTDOWN):
        return "a shutdown is scheduled"
    return "the system is shutting down" if _system_state() == "stopping" else ""


def is_booting() -> bool:
    return _system_state() in ("initializing", "starting")


def _system_state() -> str:
    has_systemd = os.path.isdir("/run/systemd/system")
    return commands.run(["systemctl", "is-system-running"], 10).stdout.strip() if has_systemd else ""


def daemons_off(host: LiveHost) -> List[str]:
    """Those that a master lists and does not run, apart from those that stand by for another host's."""
    return [
        f"{instance.name} {name}"
        for instance in host.instances
        for name in instance.daemon_list()
        if daemons(instance)[name].process is None and not _stands_by(instance, name)
    ]


def _stands_by(instance: LiveInstance, name: str) -> bool:
    config = instance.config()
    return name in map(str.upper, config.items("MASTER_HA_LIST")) or bool(config.value(f"MASTER_{name}_CONTROLLER"))


def why_daemons_away(host: LiveHost, off_before: Collection[str]) -> str:
    for instance, _, name in (daemon.rpartition(" ") for daemon in daemons_off(host) if daemon not in off_before):
        return f"the {name.lower()}{'' if instance == 'batch' else ' of ' + instance} is not running"
    return ""


@once
def running_versions(instance: LiveInstance) -> Dict[str, str]:
    """What each daemon reports, which also proves that it answers. The files tell only what is installed."""
    versions = {}
    for name in working_daemons(instance):
        daemon = daemons(instance)[name]
        # A program of the site's has no address, and one of HTCondor's none until it is up.
        if daemon.process is None or not (daemon.address or name in ("MASTER", "STARTD", "SCHEDD", "COLLECTOR")):
            continue
        if not daemon.address:
            raise CannotTell(f"the {name.lower()} is still starting")
        output = instance.ask_briefly("condor_config_val", "-address", daemon.address, "CONDOR_VERSION")
        if output.status or not parse_version(output.stdout):
            raise CannotTell(f"the {name.lower()} does not answer: {output.complaint()}")
        versions[name] = output.stdout.strip()
    return versions


def runs_old_programs(instance: LiveInstance) -> bool:
    """An RPM leaves the restart to the master, which would make it minutes later, when the node has jobs again."""
    from ..probes.node.reconfig_harms import reconfig_harms

    kinds = {harm["kind"] for harm in reconfig_harms(instance, instance)}
    if STOPPING in kinds:
        raise CannotTell("HTCondor is shutting down")
    installed = instance.config().value("CONDOR_VERSION")
    return NEW_PROGRAM in kinds or running_versions(instance)["MASTER"] != installed


def restart(instance: LiveInstance) -> None:
    """Fast, as the service's own stop is: a schedd's jobs run on. The caller has made sure that the node is empty."""
    unit, deadline = systemd_unit(instance), Deadline(RESTART_SECONDS)
    if unit.get("ActiveState") == "active":
        commands.run(["systemctl", "stop", unit["name"]], RESTART_SECONDS)
    elif instance.master:
        os.kill(instance.master.pid, signal.SIGQUIT)
        while instance.master.link("exe") and not deadline.passed():
            time.sleep(0.2)
    start_master(instance)


def why_not_advertised(host: LiveHost) -> str:
    attributes = ["MyAddress", "HasFileTransfer"]
    for instance, startd in host.running("STARTD"):
        current = _sent_by(startd.address, ask_every_collector(instance, "-slots", attributes, _own_slots(host)))
        if not current:
            return "no collector has heard from its startd"
        if not any(ad.get("HasFileTransfer") for ad in current):
            return "its startd has found no starter that works"
    return ""


def why_never_matched(host: LiveHost) -> str:
    """The test job goes past the negotiator, and so does not show this."""
    constraint = f'MyType == "Machine" && {_own_slots(host)} && {LIMITS_ARE_AN_ERROR}'
    for instance, startd in host.running("STARTD"):
        slots = _sent_by(
            startd.address, ask_every_collector(instance, "-any", ["MyAddress", "CondorVersion"], constraint)
        )
        if slots:
            managers = ask_every_collector(instance, "-collector", ["CondorVersion"], "true")
            return f"its {why_unmatchable(slots, managers)}. {REMEDY.rstrip('.')}"
    return ""


def _own_slots(host: LiveHost) -> str:
    return f"Machine == {quote(host.machine)} && DynamicSlot =!= true"


def _sent_by(startd: str, ads: List[Ad]) -> List[Ad]:
    """The collector may still have the ad from before the reboot, but that has another address."""
    address = parse_endpoint(startd)
    known = ((ad, parse_endpoint(str(ad.get("MyAddress")))) for ad in ads)
    return [ad for ad, at in known if (at.socket_name or at.port) == (address.socket_name or address.port)]
