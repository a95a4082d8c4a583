"""Would the next reconfig, from anyone, stop the daemons?"""

from typing import Iterator, Union

from ...model.findings import WARNING, Finding, Unknown
from ...model.policy import Policy
from ...model.sections.node import Daemons
from ..declaring import check
from ..views import Instance
from .reconfig_advice import harms_of_reconfig

# A setting or a path that would end a daemon has a check of its own.
_LYING_IN_WAIT = ("new_program", "switched_off")


@check(
    "node.unsafe_reconfig",
    severity=WARNING,
    uses=["daemons"],
    finds="Running daemons that the next reconfig would stop: the master's program has changed since it started, or "
    "the master is still switched off, by `condor_off` or `START_DAEMONS`, under a daemon that was started singly.",
    silent_on="`MASTER_NEW_BINARY_RESTART = NEVER`; a program of which only the owner or mode has changed; a node "
    "that is off, or on its way there.",
    advice="Remove the cause before anything reconfigures HTCondor.",
)
def unsafe_reconfig(instance: Instance, policy: Policy) -> Iterator[Union[Finding, Unknown]]:
    if instance.why_missing(Daemons):
        yield Unknown(instance.why_missing(Daemons))
    elif instance.section(Daemons).get("reconfig_unknown"):
        yield Unknown(instance.section(Daemons)["reconfig_unknown"])
    for harm in harms_of_reconfig(instance):
        if harm["kind"] in _LYING_IN_WAIT and not harm["certain"]:
            yield Unknown(f"{harm['reason']}. {harm['cure']}".rstrip("."))
        elif harm["kind"] in _LYING_IN_WAIT:
            yield Finding(
                subject="MASTER",
                cause=harm["kind"],
                summary=f"The next reconfig will {harm['effect']}.",
                details=[f"That is because {harm['reason']}."],
                evidence=harm,
                advice=f"{harm['cure']} Until then, let nothing send a reconfig.",
            )
