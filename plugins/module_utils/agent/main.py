"""One run of the agent: observe this instance, judge it, and print attributes for the daemon that started it."""

import importlib
import json
import os
import sys
import time
from typing import Any, Dict, List

from ..checks.catalogue import registered
from ..checks.engine import Judgement, judge
from ..checks.site_checks import check_of
from ..checks.views import Fleet, Host
from ..condor.daemons import daemons
from ..condor.discovery import Node, scratch_directory
from ..condor.instance import LiveInstance
from ..model import agent_attributes, snapshot
from ..model.agent_attributes import RUN_SECONDS, SITE_STATES
from ..model.policy import Policy
from ..model.sections.site import SiteResults
from ..model.site_checks import SiteCheck, check_id
from ..model.snapshot import Json
from ..model.typed import HOST, INSTANCE
from ..probes.host import snapshot_of
from ..system.deadlines import Deadline
from ..system.errors import CannotTell, reason_for
from ..system.isolation import isolated
from . import gate


def main(settings: Json) -> None:
    """`settings` are written into the agent's file when it is built: see plugin_utils/agent/archive.py."""
    try:
        with scratch_directory() as scratch:
            published = json.loads(isolated(lambda: json.dumps(_examine(settings, scratch)), RUN_SECONDS + 3))
    except (CannotTell, OSError) as error:
        published = agent_attributes.describe("", [], [{"check": "node.unreachable", "reason": reason_for(error)}])
    published.update(MedicTime=int(time.time()), MedicInterval=settings["interval"], MedicVersion=settings["version"])
    if os.environ.get(agent_attributes.PREFIX_IS_ADDED):
        published = {name[len(agent_attributes.PREFIX) :]: value for name, value in published.items()}
    print(agent_attributes.as_lines(published), end="- update:true\n")


def _examine(settings: Json, scratch: str) -> Dict[str, Any]:
    config_path = os.environ.get("CONDOR_CONFIG", "")
    node = Node([config_path] if config_path else [], Deadline(RUN_SECONDS - 2), scratch, own_config=config_path)
    own = [instance for instance in node.instances if config_path in ("", instance.config_path)][:1]
    if not own:
        raise CannotTell("the agent found no HTCondor instance")
    node.instances = own
    # The cron job's arguments name those of the site's checks that are for this node.
    site_checks: List[SiteCheck] = [
        entry if entry["name"] in sys.argv[1:] else {"name": entry["name"]} for entry in settings["site_checks"]
    ]
    options = {"site_checks": site_checks, "leave_out": ["overrides", "peers"]}
    seen = snapshot_of(node, settings["subsets"], options, Deadline(RUN_SECONDS))
    host = Host(seen["hostname"], json.loads(snapshot.to_text(seen)))
    judgement = findings, unknown = _judge(host, settings, site_checks)
    published = agent_attributes.describe(own[0].name, findings, unknown)
    results = host.optional(SiteResults)
    if results:
        published[SITE_STATES] = ",".join(f"{name}={result['state']}" for name, result in results["results"].items())
    gated = [check_id(entry) for entry in site_checks if entry.get("gate")]
    built_in = settings["gate"] and not any(outcome["check"] == "config.unreadable" for outcome in findings + unknown)
    if built_in or gated:
        runs_to_open = _runs_to_open(own[0])
        published.update(gate.state_after(judgement, built_in, gated, runs_to_open, time.time(), settings["interval"]))
    return published


def _judge(host: Host, settings: Json, site_checks: List[SiteCheck]) -> Judgement:
    present = {"", *host.instances[0].daemon_list, *host.instances[0].subsystems.values()}
    # Compiling a file costs more than running it, so those with no rule for this node's daemons stay unread.
    for module, applies_to in settings["modules"].items():
        if present & set(applies_to):
            importlib.import_module(f"..checks.{module}", __package__)
    checks = [check for check in registered().values() if check.id in settings["checks"]]
    checks += map(check_of, site_checks)
    return judge(Fleet([host]), checks, Policy(settings["thresholds"]), kinds=(INSTANCE, HOST))


def _runs_to_open(instance: LiveInstance) -> int:
    """The agent keeps no file, since the disk may be the fault. Its last word is in the startd's ad."""
    try:
        startd = daemons(instance).get("STARTD")
        if startd is None or not startd.address:
            return 0
        output = instance.ask_briefly("condor_status", "-direct", startd.address, "-af", "MedicRunsToOpen")
    except CannotTell:
        return 0
    return max((int(word) for word in output.stdout.split() if word.isdigit()), default=0)
