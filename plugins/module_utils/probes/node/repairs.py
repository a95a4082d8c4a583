"""The `repairs` section: what the journal on this node says. A node that was never repaired pays one stat."""

import os

from ...condor.instance import LiveInstance
from ...model.sections.node import Repairs
from ..declaring import probe

# Not in SPOOL, which preen clears, nor in config.d, which configuration management purges.
SYSTEM_STATE = "/var/lib/htcondor-medic"


def state_root(instance: LiveInstance) -> str:
    return f"{instance.owner.home}/.local/state/htcondor-medic" if instance.personal else SYSTEM_STATE


@probe(subset="config", without_config=True)
def collect(instance: LiveInstance) -> Repairs:
    if not os.path.isdir(state_root(instance)):
        return {"runs": [], "entries": [], "reverted": []}
    from . import ledger

    return ledger.collect(instance)
