"""start_daemon: start a daemon that is down, once its cause is gone, through whatever runs it."""

import re
import time

from ...checks.declaring import Policy
from ...checks.files.daemon_paths import daemon_path
from ...checks.node.daemon_down import daemon_down
from ...checks.views import Instance
from ...condor.daemons import daemons, prove_answering
from ...condor.instance import Installation
from ...model.snapshot import Json
from ...probes.files import paths
from ...probes.node import daemons as daemons_probe
from ...probes.node.fatal_settings import is_set
from ...repair.change import Change, Invalid, Refused
from ...repair.context import Site
from ...repair.observing import observed
from ...repair.operations import Action
from ...repair.starting import orphaned_daemon, start_master
from ...repair.validation import check_known_types

# A daemon that cannot work has usually ended by now.
SETTLED_SECONDS = 5.0


def prepare(site: Site, arguments: Json) -> Change:
    installation, name = site.installation, str(arguments["daemon"]).upper()
    installation.config()
    instance = observed(installation, *daemons_probe.PROBES, *paths.PROBES)
    section = instance.section("daemons")
    daemon = next((each for each in section["daemons"] if each["name"] == name), None)
    if daemon is None:
        raise Refused(f"{name} is not in DAEMON_LIST")
    if daemon["pid"]:
        return Change()
    if daemon["standby"]:
        raise Refused(f"the {name.lower()} is under high availability, and two could run if it were started by hand")
    finding = next((each for each in daemon_down(instance, Policy()) if each.subject in (name, "MASTER")), None)
    if finding is None:
        return Change()
    if finding.subject != name or finding.fix is None:
        raise Refused(f"{finding.summary} {finding.advice}".rstrip(". "))
    _refuse_lasting_cause(site, instance, daemon)
    if name == "MASTER":
        _refuse_unfit_for_a_master(installation, section["unit"])
        way = f"systemctl start {section['unit']['name']}" if section["unit"] else "condor_master"
        action = Action(f"start the master with {way}", lambda: start_master(installation))
    else:
        _refuse_trap(installation, name)
        action = Action(f"have the master start the {name.lower()}", lambda: _turn_on(installation, name))
    return Change([action], verify=lambda now: _not_settled(now.installation, name), verify_seconds=60)


def _refuse_lasting_cause(site: Site, instance: Instance, daemon: Json) -> None:
    installation, name = site.installation, daemon["name"]
    for cause in daemon_path(instance, Policy()):
        if instance.tag("down", name) in cause.explains and cause.evidence["real_path"] not in site.assumed_fixed:
            advice = " Run path_owner with it: medic_fixes=path_owner,start_daemon" if cause.fix else ""
            raise Refused(f"its cause is still there: {cause.summary}{advice}".rstrip("."))
    if "is not a program" in daemon["last_words"]:
        raise Refused(f"its cause is still there: {daemon['last_words']}")
    try:
        check_known_types(installation, name, re.findall(r"\b[A-Z][A-Z0-9_]{2,}\b", daemon["last_words"]))
    except Invalid as error:
        raise Refused(f"its cause is still there: {error}") from None


def _refuse_unfit_for_a_master(installation: Installation, unit: Json) -> None:
    if unit.get("UnitFileState") == "disabled" and unit.get("ActiveState") == "inactive":
        raise Refused(f"{unit['name']} is disabled and has not failed, so it was turned off on purpose")
    if not is_set(installation, installation.config(), "START_MASTER", True):
        raise Refused("START_MASTER is false, so the master was turned off on purpose")
    orphan = orphaned_daemon(installation)
    if orphan:
        raise Refused(orphan)


def _refuse_trap(installation: Installation, name: str) -> None:
    """The daemon would take jobs, and lose them at the next reconfig."""
    if not is_set(installation, installation.config(), "START_DAEMONS", True):
        raise Refused(f"START_DAEMONS is false, so the next reconfig would stop the {name.lower()} again")


def _turn_on(installation: Installation, name: str) -> None:
    output = installation.ask("condor_on", "-addr", daemons(installation)["MASTER"].address, "-daemon", name)
    if output.status:
        raise Refused(f"the master would not take the command: {output.complaint()}")


def _not_settled(installation: Installation, name: str) -> str:
    daemon = daemons(installation)[name]
    if daemon.process is None or time.time() - daemon.process.started < SETTLED_SECONDS:
        return f"the {name.lower()} does not stay up: see its log"
    if daemon.address and name != "SHARED_PORT":
        prove_answering(installation, name)
    return ""
