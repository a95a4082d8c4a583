"""Could the host be audited?"""

from typing import Iterator

from ...model.findings import WARNING, Finding
from ...model.policy import Policy
from ...model.typed import FLEET
from ..declaring import check
from ..views import Fleet


@check(
    "node.unreachable",
    severity=WARNING,
    per=FLEET,
    finds="A host that Ansible could not audit. A run that could audit no host at all fails.",
    silent_on="A host that was reached and has no HTCondor.",
    advice="Nothing is known about this host. Check that it is up and has SSH and Python, or name it in "
    "medic_maintenance.",
)
def unreachable(fleet: Fleet, policy: Policy) -> Iterator[Finding]:
    for host in fleet.hosts:
        if host.unreachable:
            yield Finding(
                host=host.name,
                subject=host.name,
                cause="unreachable",
                summary="Ansible could not audit this host.",
                details=[host.unreachable],
                evidence={"error": host.unreachable},
            )
