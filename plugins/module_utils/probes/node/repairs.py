"""The `repairs` section: what the journal on this node says. A node that was never repaired pays one stat."""

import os

from ...condor.instance import LiveInstance
from ...model.sections.repairs import Repairs
from ...state.location import state_root
from ..declaring import probe


@probe(subset="config", without_config=True)
def collect(instance: LiveInstance) -> Repairs:
    if not os.path.isdir(state_root(instance)):
        return {"runs": [], "entries": [], "reverted": []}
    from . import ledger

    return ledger.collect(instance)
