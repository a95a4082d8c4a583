"""Which upgrade probes run where. None of them needs to know the target version."""

from typing import Collection, List

from ..declaring import Probe
from . import files, maps, package, queue, scripts


def probes(daemons: Collection[str], subsets: Collection[str]) -> List[Probe]:
    everywhere = [
        Probe("upgrade_package", "upgrade", package.collect),
        Probe("upgrade_files", "upgrade", files.collect),
        Probe("upgrade_scripts", "upgrade", scripts.collect),
        Probe("upgrade_maps", "upgrade", maps.collect),
    ]
    return everywhere + ([Probe("upgrade_queue", "upgrade", queue.collect)] if "SCHEDD" in daemons else [])
