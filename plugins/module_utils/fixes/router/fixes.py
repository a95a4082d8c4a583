"""What runs on the node, by the name of the fix."""

from typing import Dict

from ...repair.change import Prepare
from . import route_requirements

FIXES: Dict[str, Prepare] = {"route_requirements": route_requirements.prepare}
