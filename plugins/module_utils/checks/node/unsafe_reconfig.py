"""Would the next reconfig, from anyone, stop the daemons?"""

from ...model.findings import WARNING, Finding, Outcomes, Unknown
from ...model.policy import Policy
from ...model.sections.node import NEW_PROGRAM, SWITCHED_OFF, Daemons
from ..declaring import check
from ..views import Instance

# A setting or a path that would end a daemon has a check of its own.
_LYING_IN_WAIT = (NEW_PROGRAM, SWITCHED_OFF)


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
def unsafe_reconfig(instance: Instance, policy: Policy) -> Outcomes:
    unknown = instance.why_missing(Daemons) or instance.section(Daemons).get("reconfig_unknown")
    if unknown:
        yield Unknown(unknown)
        return
    for harm in instance.section(Daemons).get("reconfig_harms", []):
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
