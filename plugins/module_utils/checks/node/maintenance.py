"""Is a node that was closed for maintenance still being looked after?"""

from typing import Iterator

from ...condor.identifiers import MAINTENANCE_ATTRIBUTE
from ...model.findings import WARNING, Finding
from ...model.policy import Policy, threshold
from ...model.sections.maintenance import SITE_PLAYBOOK, Maintenance
from ...model.wording import duration
from ..declaring import check
from ..views import Instance

FORGOTTEN = threshold(
    "closure_forgotten_seconds",
    2 * 86400,
    "Seconds after which an empty node that is closed for maintenance seems forgotten, if no run has come back to it.",
)
RETURN = threshold(
    "maintenance_return_seconds",
    300,
    "Seconds that maintain.yml waits for a host to answer after the tasks. Its daemons get a third of that.",
)
WORK = threshold(
    "maintenance_work_seconds",
    900,
    "Seconds that maintain.yml's tasks may take on an access point. Every running job's lease must outlast them.",
)
PUPPET_LINE = "file { '/etc/condor/config.d/zzz-htcondor-medic.conf': }"


@check(
    "node.forgotten_closure",
    severity=WARNING,
    needs=["maintenance"],
    daemon="STARTD",
    finds="An empty node that maintain.yml closed days ago, and that no run has come back to.",
    silent_on="A node that still waits for a job to end; one that a campaign's next run has visited since.",
    advice="Open it with maintain.yml and medic_node_state=open, which tests it first. If it must stay closed, waive "
    "this finding until a date.",
)
def forgotten_closure(instance: Instance, policy: Policy) -> Iterator[Finding]:
    closure = instance.section(Maintenance)["closure"]
    if not closure or not closure["in_files"] or closure["jobs"]:
        return
    if instance.now - max(closure["since"], closure["revisited"]) >= policy.limit(FORGOTTEN):
        can_go_on = closure["campaign"] not in ("", SITE_PLAYBOOK) and not closure["failed"]
        yield Finding(
            subject="closure",
            summary=f"This node was closed for maintenance {duration(instance.now - closure['since'])} ago, and is "
            "empty. It seems forgotten.",
            details=[
                f"Reason: {closure['reason']}",
                *([f"Another run of campaign {closure['campaign']} would go on with it."] if can_go_on else []),
            ],
            evidence=closure,
        )


@check(
    "node.lost_closure",
    severity=WARNING,
    needs=["maintenance"],
    daemon="STARTD",
    finds="A node that should be closed for maintenance, but whose drop-in is gone, as when Puppet purges config.d.",
    silent_on="A node that maintain.yml has opened.",
    advice="Close it again: maintain.yml with medic_node_state=closed. If it is meant to be open, use "
    "medic_node_state=open.",
)
def lost_closure(instance: Instance, policy: Policy) -> Iterator[Finding]:
    closure = instance.section(Maintenance)["closure"]
    if closure and not closure["in_files"]:
        yield Finding(
            subject="closure",
            summary="Something has removed this node's closure from its configuration, so it takes jobs again, at the "
            "latest after the next reconfig.",
            details=[
                f"It was closed {duration(instance.now - closure['since'])} ago: {closure['reason']}",
                f"If Puppet purges the folder, add this line to the manifest: {PUPPET_LINE}",
            ],
            evidence=closure,
            explains=[instance.tag("purged", MAINTENANCE_ATTRIBUTE.upper())],
        )
