"""Which router probes run where."""

from typing import Collection, List

from ..base import Probe
from .sections import PROBES


def probes(daemons: Collection[str], subsets: Collection[str]) -> List[Probe]:
    return PROBES
