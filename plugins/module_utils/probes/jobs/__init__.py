"""Which jobs probes run where. Queues are read once for the pool, so an execute node runs none of these."""

from typing import Collection, List

from ..declaring import Probe


def probes(daemons: Collection[str], subsets: Collection[str]) -> List[Probe]:
    found = []
    if "NEGOTIATOR" in daemons:
        from . import match_log, negotiator_waits

        found.append(Probe("match_log", "jobs", match_log.collect))
        found.append(Probe("negotiator_waits", "jobs", negotiator_waits.collect))
    if "ROOSTER" in daemons:
        from . import rooster_log

        found.append(Probe("rooster_log", "jobs", rooster_log.collect))
    if "SCHEDD" in daemons:
        from . import contact_files, schedd_log

        found.append(Probe("schedd_log", "jobs", schedd_log.collect))
        found.append(Probe("contact_files", "jobs", contact_files.collect))
    return found
