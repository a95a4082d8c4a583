"""Findings that rest on a stretch of a log or of the job history. They also vanish when that has merely moved on."""

from ...module_utils.checks.views import Fleet, Instance, Pool
from ...module_utils.condor.daemon_names import WORKING_DAEMONS
from ...module_utils.model.sections.jobs_of_pool import FailingMachines
from ...module_utils.model.sections.router import RouterLog
from ...module_utils.model.sections.timeline import Complaints, Timeline
from ...module_utils.model.snapshot import Json
from ..run.dates import seconds_of

_ALWAYS = frozenset(
    "pool.black_hole pool.wake_failure router.submit_failure upgrade.condor_run upgrade.dag_environment "
    "upgrade.dag_parser job.fails_since_change job.waits_since_change".split()
)


def can_age(finding: Json) -> bool:
    evidence = finding["evidence"]
    if finding["check"] == "collector.slow_dns":
        return "line" in evidence
    if finding["check"] == "router.requirement_mismatch":
        return bool(evidence.get("kind") == "recent")
    if finding["check"] == "schedd.submit_limit":
        return "owners" in evidence
    return finding["check"] in (*_ALWAYS, "node.complaint", "node.crash", "node.cut_off", "config.lost_role")


def is_shown_cured(entry: Json, fleet: Fleet) -> bool:
    """Whether what failed has since worked."""
    instances = [instance for instance in fleet.instances if instance.host.name == entry["host"]]
    if entry["check"] == "config.lost_role":
        return any(set(instance.daemon_list).intersection(WORKING_DAEMONS) for instance in instances)
    if entry["check"] in ("pool.black_hole", "node.cut_off"):
        return any(entry["host"] in _hosts_that_run_jobs(pool) for pool in fleet.pools)
    if entry["check"] == "pool.wake_failure":
        return bool(instances)
    if entry["check"] == "router.submit_failure":
        return any(_has_started_jobs(instance, entry["subject"]) for instance in instances)
    if entry["check"] == "node.complaint":
        return any(_has_loaded_an_edit(instance, entry) for instance in instances)
    return False


def _has_loaded_an_edit(instance: Instance, entry: Json) -> bool:
    """The setting is gone or its file was edited, and every daemon has read that without the complaint."""
    said, timeline, since = instance.optional(Complaints), instance.optional(Timeline), seconds_of(entry["first_seen"])
    if not said or not timeline or not entry["subject"].isidentifier():
        return False
    edited = {event.get("path") for event in timeline["events"] if event["time"] >= since}
    knobs = (instance.config(daemon).knob(entry["subject"]) for daemon in instance.daemon_list)
    is_changed = all(knob is None or knob.file in edited for knob in knobs)
    return is_changed and since <= said.get("edited", 0) <= said.get("loaded", 0) + 1


def _hosts_that_run_jobs(pool: Pool) -> list[str]:
    section = pool.optional(FailingMachines)
    return [pool.host_name(machine) for machine in section["working"]] if section and "working" in section else []


def _has_started_jobs(instance: Instance, route: str) -> bool:
    log = instance.optional(RouterLog)
    state = log["routes"].get(route) if log else None
    return state is not None and "started" in state and bool(state["started"])
