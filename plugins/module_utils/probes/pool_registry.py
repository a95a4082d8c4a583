"""Which probes run for a pool. Ansible packs all that a module could import, so this list is apart from the nodes'."""

from typing import Collection, List

from .declaring import Probe

POOL_SUBSETS = ("agent", "collectors", "jobs")


def pool_probes(subsets: Collection[str]) -> List[Probe]:
    found = []
    if "agent" in subsets:
        from .node import agents

        found += agents.PROBES
    if "collectors" in subsets:
        from .collector import daemon_ads

        found += daemon_ads.PROBES
    if "jobs" in subsets:
        from .jobs import of_pool

        found += of_pool.PROBES
    return found
