"""Can the router find its destination, follow its queue, and act there as each job's owner?"""

from typing import Iterator, List, Optional, Tuple

from ...condor.config import Knob, split_list
from ...model.findings import CRITICAL, WARNING, Finding
from ...model.policy import Policy
from ...model.sections.router import DestinationFault, DestinationSchedd, RouterDestination, RouterJobs
from ...model.wording import listing
from ..collector.outage_tags import tags_of_lost_collector
from ..declaring import check
from ..views import Instance
from .submissions import current_failures

_IMPERSONATE = "QUEUE_SUPER_USER_MAY_IMPERSONATE"
_RESTART = (
    "The router reads it only as it starts, so run condor_off -daemon JOB_ROUTER and then "
    "condor_on -daemon JOB_ROUTER with the router's configuration."
)
_SPOOL_ADVICE = {
    "": "Point {knob} at the destination's own. " + _RESTART,
    "running": "{knob} is right by now. " + _RESTART,
    "settings": "Point {knob} at the destination's own before the router restarts.",
}


@check(
    "router.destination",
    severity=CRITICAL,
    needs=["router_destination"],
    uses=["router_jobs", "router_log"],
    daemon="JOB_ROUTER",
    finds="A JOB_ROUTER_SCHEDD2_NAME, _POOL or _SPOOL that is wrong or cannot be reached, and a destination that does "
    "not let the router act as the jobs' owners.",
    silent_on="A router that submits to its own schedd, one collector of several that is down, and a name that "
    "HTCondor 25.5 or later does not use.",
    advice="Correct the setting in the router's configuration, and reconfigure.",
)
def destination(instance: Instance, policy: Policy) -> Iterator[Finding]:
    section = instance.section(RouterDestination)
    for fault in section["faults"]:
        setting = Knob(*fault["setting"]) if fault["setting"] else None
        summary, advice = _wording(fault)
        found = fault.get("found", [])
        yield Finding(
            subject=fault["knob"],
            cause=fault["kind"],
            summary=summary,
            details=[
                setting.describe() if setting else f"{fault['knob']} is not set.",
                *(found if fault["kind"] == "pool" else []),
            ],
            evidence={"fault": fault["kind"], "found": found, **(setting.evidence() if setting else {"is_set": False})},
            advice=advice,
            explains=[] if fault["kind"] == "spool" else [instance.tag("destination", "address")],
            symptom_of=_causes(instance, section, fault),
        )
    finding = _impersonation(instance, policy, section) if "impersonate" in section else None
    if finding:
        yield on_destination(finding, section)._replace(explains=[instance.tag("destination", "impersonation")])


def _causes(router: Instance, schedd: DestinationSchedd, fault: DestinationFault) -> List[str]:
    if fault["kind"] == "pool" and fault["setting"]:
        keys = map(router.collector_key, split_list(Knob(*fault["setting"]).value))
        return [tag for key in keys for tag in tags_of_lost_collector(router.host, key)]
    return [tag_of_destination(router, schedd, "is-down", "SCHEDD")] if fault["kind"] == "down" else []


def on_destination(finding: Finding, schedd: DestinationSchedd) -> Finding:
    """A fault of the destination is reported there, though the router's probe saw it."""
    if schedd["instance"]:
        return finding._replace(instance=schedd["instance"])
    return finding._replace(host=schedd["machine"], instance="batch")


def tag_of_destination(router: Instance, schedd: DestinationSchedd, *words: str) -> str:
    beside = next((other for other in router.host.instances if other.name == schedd["instance"]), None)
    return beside.tag(*words) if beside else router.tag("destination", *words)


def _wording(fault: DestinationFault) -> Tuple[str, str]:
    message, found = fault["message"], fault.get("found")
    if fault["kind"] == "spool":
        actual = f"keeps its queue in {found[0]}" if found else "keeps its queue elsewhere"
        loses = "will then lose" if fault.get("only_in") == "settings" else "loses"
        summary = f"The destination {actual}, but {message}, so it {loses} sight of every job that it submits."
        return summary, _SPOOL_ADVICE[fault.get("only_in", "")].format(knob=fault["knob"])
    advice = {
        "name": f"That collector knows {listing(found) if found else 'no schedd at all'}. Correct "
        "JOB_ROUTER_SCHEDD2_NAME or JOB_ROUTER_SCHEDD2_POOL, or find out why the schedd does not report there.",
        "pool": "Correct the setting, or the path to that collector. Give its port: a CE's default is 9619.",
        "down": "Bring the destination schedd back. The router tries again by itself.",
    }
    return f"The router cannot submit to its destination: {message}.", advice[fault["kind"]]


def _impersonation(instance: Instance, policy: Policy, section: RouterDestination) -> Optional[Finding]:
    advice = f"On the destination, set {_IMPERSONATE} to a regular expression for the routed users, and reconfigure."
    if section["impersonate"]:
        jobs = instance.optional(RouterJobs)
        if not jobs or not jobs["not_impersonated"]:
            return None
        knob, owners = Knob(*section["impersonate"]), jobs["not_impersonated"]
        summary = f"The destination does not let the router act as {listing(owners)}, whose jobs wait."
        return Finding(_IMPERSONATE, summary, [knob.describe()], {**knob.evidence(), "owners": owners}, advice=advice)
    if not section["needs_impersonation"]:
        return None
    refused = [failure for failure in current_failures(instance, policy) if failure["cause"] == "owner_refused"]
    return Finding(
        _IMPERSONATE,
        f"{_IMPERSONATE} is not set on the destination, so the router can submit only for users who have already "
        "submitted there themselves.",
        [f"JobRouterLog: {failure['reason']}" for failure in refused[-1:]],
        {"is_set": False},
        severity=CRITICAL if refused else WARNING,
        advice=advice,
    )
