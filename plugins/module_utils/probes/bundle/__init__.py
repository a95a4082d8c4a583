"""Which bundle probes run where."""

from typing import Collection, List

from ..declaring import Probe
from . import files


def probes(daemons: Collection[str], subsets: Collection[str]) -> List[Probe]:
    return [Probe("bundle", "bundle", files.collect)]
