"""What runs on the node, by the name of the fix."""

from typing import Dict

from ...repair.change import Prepare
from . import agent

FIXES: Dict[str, Prepare] = {"agent": agent.prepare}
