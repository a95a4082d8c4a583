"""What runs on the node, by the name of the fix."""

from typing import Dict

from ..base import Fix

FIXES: Dict[str, Fix] = {}
