"""Has a crash cost jobs?"""

import re
from typing import Dict, List

from ...model.findings import WARNING, Finding, Outcomes, Unknown
from ...model.policy import Policy
from ...model.sections.timeline import Event, Timeline, events_in
from ...model.wording import count, date_and_time
from ..declaring import check
from ..views import Instance

_CRASHES_QUOTED = 3
_IF_KILLED = (
    "Find what ended it: the kernel for want of memory, a script, or a loss of power. To see only what has happened "
    "since, shorten medic_since."
)


@check(
    "node.crash",
    severity=WARNING,
    needs=["timeline"],
    finds="A daemon that crashed within `medic_since`, or a host that went down under its daemons, and so ended "
    "running jobs, with the signal and the core file.",
    silent_on="A restart or a reboot that somebody asked for; a crash that cost no job. Both are in the timeline.",
    advice="If it comes again, report it to HTCondor with the core file and a support bundle. To see only what has "
    "happened since, shorten medic_since.",
)
def crashes(instance: Instance, policy: Policy) -> Outcomes:
    by_daemon: Dict[str, List[Event]] = {}
    for event in events_in(instance.section(Timeline)):
        if "crashed" in event:
            by_daemon.setdefault(event["crashed"], []).append(event)
    for daemon, events in by_daemon.items():
        costly = [event for event in events if event["jobs"]]
        if costly:
            yield _finding(instance, daemon, costly, events)
        elif any(event["jobs"] is None for event in events):
            yield Unknown(f"the {daemon.lower()} has crashed, and the logs no longer show whether that cost jobs")


def _finding(instance: Instance, daemon: str, costly: List[Event], every: List[Event]) -> Finding:
    last, jobs = costly[-1], sum(event["jobs"] or 0 for event in costly)
    told = last["what"] if len(costly) == 1 else f"The {daemon.lower()} crashed {len(costly)} times"
    # A job that is started again can lose its shadow again, so these crashes do not count jobs.
    ends_run_after_run = daemon in ("SHADOW", "STARTER") and len(costly) > 1
    cost = "a job its run each time" if ends_run_after_run else count(jobs, "running job")
    return Finding(
        subject=daemon,
        summary=f"{told}, which cost {cost}.",
        details=[*map(_describe, costly[-_CRASHES_QUOTED:]), *last.get("lines", [])],
        advice="" if re.search(r"signal (?!9\b)|status|responding", last["what"]) else _IF_KILLED,
        evidence={"jobs": jobs, "crashes": every[-20:]},
        symptom_of=[
            instance.tag("is-down", daemon),
            instance.tag("down", daemon),
            *([instance.tag("cannot-start-jobs")] if ends_run_after_run else []),
        ],
    )


def _describe(event: Event) -> str:
    jobs = count(event["jobs"] or 0, "job")
    return "; ".join(filter(None, [f"{date_and_time(event['time'])}: {event['what']}", event["detail"], jobs])) + "."
