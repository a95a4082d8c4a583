"""Throw-away pools of real HTCondor daemons, each host in its own namespaces. See docs/testing.md."""

from .errors import LabError
from .host import Host, Result
from .plan import PoolPlan
from .pool import Place, Pool, place, running, up
from .readiness import wait_until_whole
from .tools import tools_command
from .waiting import wait_until

__all__ = [
    "Host",
    "LabError",
    "Place",
    "Pool",
    "PoolPlan",
    "Result",
    "place",
    "running",
    "tools_command",
    "up",
    "wait_until",
    "wait_until_whole",
]
