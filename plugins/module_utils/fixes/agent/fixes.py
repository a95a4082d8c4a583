"""What runs on the node, by the name of the fix."""

from typing import Dict

from ..base import Fix
from . import install

FIXES: Dict[str, Fix] = {"agent": install.prepare}
