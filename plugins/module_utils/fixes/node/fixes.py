"""What runs on the node, by the name of the fix."""

from typing import Dict

from ...repair.change import Fix
from . import agent

FIXES: Dict[str, Fix] = {"agent": agent.prepare}
