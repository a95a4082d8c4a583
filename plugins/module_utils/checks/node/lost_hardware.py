"""Has a node fewer cores, less memory or fewer GPUs than the baseline remembers?"""

from typing import Dict, Iterator, List, Mapping, Tuple

from ...model.findings import WARNING, Finding, Outcomes, Unknown
from ...model.policy import Policy, threshold
from ...model.sections.machine import Hardware
from ...model.typed import POOL
from ...model.wording import size
from ..declaring import check
from ..views import Instance, Pool

CHECK_ID = "node.lost_hardware"
# The keys in Policy.options of what the baseline remembers: each host's figures, and the hosts that fell short.
REMEMBERED, SHORT_BEFORE = "remembered_hardware", "short_of_hardware"
MEMORY_SHARE = threshold("lost_memory_share", 0.02, "The share of its memory that a node may lose unreported.", most=1)
# Another kernel keeps a little more or less for itself.
_LEAST_MB = 256

Figures = Dict[str, int]
# For each resource: the figure of the machine, that of the startd's offer, and the attribute which gives the latter.
RESOURCES = {
    "cores": ("cores", "offered_cores", "TotalCpus"),
    "memory": ("memory_mb", "offered_memory_mb", "TotalMemory"),
    "GPUs": ("", "offered_gpus", "TotalGPUs"),
}
_SETTINGS = {
    "cores": "NUM_CPUS|COUNT_HYPERTHREAD_CPUS",
    "memory": "MEMORY|RESERVED_MEMORY",
    "GPUs": r"(?:OFFLINE_)?MACHINE_RESOURCE_(?:INVENTORY_)?GPUS",
}


def hardware_of(pool: Pool) -> Iterator[Tuple[Instance, Figures]]:
    """What is known now of each audited execute node."""
    ads = [ad for sample in pool.samples.values() for ad in sample.get("ads", []) if "TotalCpus" in ad]
    by_age = sorted(ads, key=lambda ad: (ad.get("DaemonStartTime", 0), ad.get("LastHeardFrom", 0)))
    newest = {str(ad.get("Machine")).lower(): ad for ad in by_age if not ad.get("Offline")}
    for member in (member for member in pool.members if "STARTD" in member.daemon_list and not member.personal):
        detected = member.optional(Hardware)
        figures = {"cores": detected["cores"], "memory_mb": detected["memory_mb"]} if detected else {}
        figures = {name: value for name, value in figures.items() if value}
        if member.machine in newest:
            ad = {name.lower(): value for name, value in newest[member.machine].items()}
            offers = ((name, ad.get(attribute.lower()) or 0) for _, name, attribute in RESOURCES.values())
            figures.update((name, int(value)) for name, value in offers if isinstance(value, (int, float)))
        yield member, figures


@check(
    CHECK_ID,
    severity=WARNING,
    per=POOL,
    needs=["daemon_ads"],
    uses=["hardware"],
    finds="An execute node that has, or whose startd offers, fewer cores, less memory or fewer GPUs than the most "
    "that the baseline remembers. It needs `medic_baseline`.",
    silent_on="The little memory that another kernel keeps for itself; a loss that a waiver has accepted once.",
    advice="Look for the part that failed, or the setting that changed. If it is intended, waive it for one run: the "
    "baseline then takes the new figure.",
)
def lost_hardware(pool: Pool, policy: Policy) -> Outcomes:
    remembered: Mapping[str, Figures] = policy.options.get(REMEMBERED, {})
    for member, now in hardware_of(pool) if remembered else ():
        before = remembered.get(member.host.name, {})
        # A startd that is off is another check's business, but must not pass for a cure.
        if member.host.name in policy.options.get(SHORT_BEFORE, ()) and any(name not in now for name in before):
            yield Unknown("its startd has no ad to show that what it had lost is back", member.host.name)
        for resource, (of_machine, offered, _) in RESOURCES.items():
            lost = [name for name in (of_machine, offered) if _has_shrunk(name, before, now, policy)]
            if lost:
                yield _finding(member, resource, lost, before, now)


def _has_shrunk(name: str, before: Figures, now: Figures, policy: Policy) -> bool:
    if name not in before or name not in now:
        return False
    unnoticed = max(_LEAST_MB, before[name] * policy.limit(MEMORY_SHARE)) if name.endswith("_mb") else 0
    return before[name] - now[name] > unnoticed


def _finding(member: Instance, resource: str, lost: List[str], before: Figures, now: Figures) -> Finding:
    def change(name: str) -> str:
        shown = [size(of[name] * 2**20) if resource == "memory" else str(of[name]) for of in (now, before)]
        return f"{'its startd offers' if name.startswith('offered') else 'it has'} {shown[0]}, down from {shown[1]}"

    settings = [knob.describe() for knob in member.config("STARTD").matching(_SETTINGS[resource])]
    return Finding(
        host=member.host.name,
        instance=member.name,
        subject=resource,
        summary=f"The node has lost {resource} since the baseline: {'; '.join(map(change, lost))}.",
        details=settings,
        evidence={"before": {name: before[name] for name in lost}, "now": {name: now[name] for name in lost}},
        symptom_of=[f"{member.host.name}/{tag}" for tag in ("lost_gpu/", "unoffered-gpus")]
        if resource == "GPUs"
        else [],
    )
