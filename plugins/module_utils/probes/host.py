"""The snapshot of one host."""

import os
import socket
import time
from typing import Collection, Dict, List, Sequence

from ..condor.discovery import Node
from ..condor.instance import LiveInstance
from ..condor.logs import use_time_zone_of
from ..condor.second_daemons import MAX_SECOND_DAEMONS, with_second_daemon
from ..model import snapshot
from ..model.sections.documents import HostDocument, InstanceDocument
from ..model.snapshot import Json
from ..model.typed import Section
from ..system.deadlines import Background, Deadline, within
from ..system.errors import CannotTell
from .declaring import Probe
from .echoes import without_echoes
from .instance_index import INSTANCE_PROBES
from .running import finish, start

# Commands end a little before their probes are given up, so that the reason names the command.
_MARGIN_SECONDS = 2.0
# Their probes read the host, or every daemon under its own name, so they are not run again for a second daemon.
_OF_THE_WHOLE_INSTANCE = (
    "changed_files",
    "bundle",
    "complaints",
    "config",
    "config_files",
    "config_loaded",
    "daemons",
    "kernel",
    "maintenance",
    "mounts",
    "peers",
    "ports",
    "repairs",
    "setting_changes",
    "timeline",
    "upgrade_package",
)


def observe_host(
    named_configs: Sequence[str], subsets: Collection[str], options: Json, seconds: float, scratch: str
) -> HostDocument:
    deadline = Deadline(seconds)
    node = within(
        seconds, "the search for instances", Node, named_configs, Deadline(seconds - _MARGIN_SECONDS), scratch
    )
    return snapshot_of(node, subsets, options, deadline)


def snapshot_of(node: Node, subsets: Collection[str], options: Json, deadline: Deadline) -> HostDocument:
    taken_at = time.time()
    masters = (instance.master for instance in node.instances if instance.master and not instance.personal)
    use_time_zone_of(next(filter(None, (master.environment() for master in masters)), dict(os.environ)))
    for instance in node.instances:
        instance.options = options
    started = [(instance, start(instance_probes(instance, subsets), instance)) for instance in node.instances]
    site_results = _start_site_checks(node, options)
    seconds = [_start_second_daemons(instance, subsets) for instance in node.instances]
    instances = [_instance(instance, finish(probes, deadline)) for instance, probes in started]
    for instance, document, own in zip(node.instances, instances, seconds):
        for daemon, probes in own.items():
            sections = without_echoes(instance, {**finish(probes, deadline), "config": document["sections"]["config"]})
            del sections["config"]
            document.setdefault("second_daemons", {})[daemon] = {"sections": sections}
    return {
        **snapshot.host_document(taken_at, instances),
        "sections": finish(site_results, deadline),
        "hostname": socket.gethostname(),
        "root": os.geteuid() == 0,
        "missing_configs": node.missing_configs,
    }


def instance_probes(instance: LiveInstance, subsets: Collection[str]) -> List[Probe]:
    wanted = [probe for probe in INSTANCE_PROBES if probe.subset in subsets or probe.section == "config"]
    wanted = [probe for probe in wanted if probe.section not in instance.options.get("leave_out", ())]
    try:
        daemons = instance.daemon_list()
    except (CannotTell, OSError):
        # The config section records why, and every check then gives that reason.
        # Support and a rollback are needed most just then, and their probes cope.
        return [probe for probe in wanted if probe.without_config]
    return [probe for probe in wanted if not probe.daemon or probe.daemon in daemons]


def _start_site_checks(node: Node, options: Json) -> Dict[str, "Background[Section]"]:
    """They are the host's, however many instances it has."""
    if not options.get("site_checks") or not node.instances:
        return {}
    from .site.results import collect

    return {"site_checks": Background(collect, node.instances, options["site_checks"])}


def _start_second_daemons(
    instance: LiveInstance, subsets: Collection[str]
) -> Dict[str, Dict[str, "Background[Section]"]]:
    """The config section says so if there are too many."""
    try:
        subsystems = instance.second_daemons()
        chosen = sorted(subsystems, key=lambda daemon: subsystems[daemon] == "COLLECTOR")[:MAX_SECOND_DAEMONS]
        views = {daemon: with_second_daemon(instance, daemon) for daemon in chosen}
    except (CannotTell, OSError):
        # The config section records why.
        return {}
    probes = [probe for probe in INSTANCE_PROBES if probe.subset in subsets]
    probes = [probe for probe in probes if probe.section not in _OF_THE_WHOLE_INSTANCE]
    return {
        daemon: start((probe for probe in probes if probe.daemon in ("", subsystems[daemon])), view)
        for daemon, view in views.items()
    }


def _instance(instance: LiveInstance, sections: Dict[str, Json]) -> InstanceDocument:
    return {
        "name": instance.name,
        "config_path": instance.config_path,
        "owner": instance.owner.name,
        "owner_uid": instance.owner.uid,
        "privileged": instance.privileged,
        "sections": without_echoes(instance, sections),
    }
