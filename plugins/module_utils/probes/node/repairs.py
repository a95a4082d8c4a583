"""The `repairs` section: what the journal on this node says. A node that was never repaired pays one stat."""

import os
from typing import Collection, List

from ...condor.instance import Installation
from ...model.snapshot import Json
from ..declaring import Probe

# Not in SPOOL, which preen clears, nor in config.d, which configuration management purges.
SYSTEM_STATE = "/var/lib/htcondor-medic"


def state_root(installation: Installation) -> str:
    return f"{installation.owner.home}/.local/state/htcondor-medic" if installation.personal else SYSTEM_STATE


def collect(installation: Installation) -> Json:
    if not os.path.isdir(state_root(installation)):
        return {"runs": [], "entries": [], "reverted": []}
    from . import ledger

    return ledger.collect(installation)


def probes(daemons: Collection[str], subsets: Collection[str]) -> List[Probe]:
    return [Probe("repairs", "config", collect)]
