"""What runs on the controller, by the name of the fix."""

from typing import Dict

from ..planning import Planner

PLANNERS: Dict[str, Planner] = {}
