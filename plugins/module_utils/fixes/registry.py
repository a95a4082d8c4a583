"""The function behind each fix. The imports are static because Ansible sends a node only what it can find."""

from typing import Dict

from . import setting, tcp_updates
from .agent import fixes as agent
from .base import Fix
from .jobs import fixes as jobs
from .router import fixes as router


def all_fixes() -> Dict[str, Fix]:
    return {
        "tcp_updates": tcp_updates.prepare,
        "setting": setting.prepare,
        **router.FIXES,
        **jobs.FIXES,
        **agent.FIXES,
    }
