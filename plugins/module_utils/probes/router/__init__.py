"""Which router probes run where."""

from typing import Collection, List

from ..declaring import Probe


def probes(daemons: Collection[str], subsets: Collection[str]) -> List[Probe]:
    # Checks and saved logs use parts of this package, and need not compile the rest.
    from .sections import PROBES

    return PROBES
