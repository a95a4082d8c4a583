"""Does a job that passes its memory get stopped, where the site asks for that?"""

from typing import Iterator, Optional

from ...condor.config import Config
from ...model.findings import INFO, WARNING, Finding, LogOf
from ...model.policy import Policy
from ...model.sections.machine import Cgroups
from ...model.wording import count, listing
from ..declaring import check
from ..views import Instance

_POLICY = "CGROUP_MEMORY_LIMIT_POLICY"
_HARD_BY_DEFAULT, _KNOWS_V2 = (10, 8), (10, 2)
_CONSEQUENCE = "One job can take all of the node's memory, and with it the other jobs."


@check(
    "node.limits",
    severity=WARNING,
    needs=["config", "cgroups"],
    daemon="STARTD",
    finds="Memory limits that the settings ask for and that no job gets: no cgroups or no memory controller, a "
    "systemd unit without delegation, a policy that HTCondor does not know, or running jobs without a limit. `info` "
    "where the site has turned them off, and in a container that has no cgroups to give.",
    silent_on="A personal pool or a glidein; a container whose settings ask for no limits.",
    advice="Give HTCondor a cgroup with the memory controller, or set CGROUP_MEMORY_LIMIT_POLICY = none.",
)
def limits(instance: Instance, policy: Policy) -> Iterator[Finding]:
    if instance.personal:
        return
    state, config = instance.section(Cgroups), Config(instance.config("STARTD"), "STARTER")
    base, chosen = config.knob("BASE_CGROUP"), config.knob(_POLICY)
    word = config.value(_POLICY, "hard" if (instance.version or _HARD_BY_DEFAULT) >= _HARD_BY_DEFAULT else "none")
    obstacle = _obstacle(instance, state)
    without_cgroups = base is not None and not base.value.strip()
    without_limit = word.lower() in ("none", "soft") or (
        word == "custom" and not config.value("CGROUP_HARD_MEMORY_LIMIT_EXPR")
    )
    if without_cgroups or without_limit:
        knob = base if without_cgroups else chosen
        if knob and not (state["contained"] and obstacle):
            summary, advice = "Memory limits are turned off here.", "None needed if that is intended."
            yield Finding("memory", summary, [knob.describe()], knob.evidence(), severity=INFO, advice=advice)
        return
    if chosen and word not in ("hard", "custom"):
        reason = f"the starter does not know the policy {word}, and takes it for none"
        obstacle = Finding("memory", reason, advice="Write hard, custom or none, in lower case.")
    elif obstacle is None and word == "hard" and state["unlimited_jobs"] and not state["limited_jobs"]:
        reason = f"{count(state['unlimited_jobs'], 'running job has', 'running jobs have')} a cgroup with no memory.max"
        obstacle = Finding(
            "memory", reason, advice="Let the starter set memory.max.", quotes=[LogOf("STARTER", "cgroup")]
        )
    if obstacle:
        asked = [knob.describe() for knob in (chosen, base) if knob]
        yield obstacle._replace(
            severity=INFO if state["contained"] and not asked else WARNING,
            summary=f"Memory limits are asked for and not enforced: {obstacle.summary}.",
            details=[_CONSEQUENCE, *(asked or [f"{_POLICY} = hard (default)"])],
            evidence=state,
        )


def _obstacle(instance: Instance, state: Cgroups) -> Optional[Finding]:
    if state["limited_jobs"]:
        return None
    if not state["version"]:
        return Finding("memory", "no cgroups are mounted at /sys/fs/cgroup")
    if state["missing_controllers"]:
        reason = f"cgroup v{state['version']} has no {listing(state['missing_controllers'])} controller here"
        return Finding("memory", reason, advice="Boot with cgroup v2, and without cgroup_disable=memory.")
    if state["read_only"]:
        return Finding("memory", "/sys/fs/cgroup is mounted read-only")
    if state["version"] == 2 and (instance.version or _KNOWS_V2) < _KNOWS_V2:
        return Finding("memory", "this HTCondor cannot use cgroup v2", advice="Upgrade HTCondor, or boot with v1.")
    if state["undelegated_unit"]:
        advice = "Set Delegate=yes in the unit. That takes a restart, so wait until the node is empty."
        return Finding("memory", f"{state['undelegated_unit']} has Delegate=no", advice=advice)
    return None
