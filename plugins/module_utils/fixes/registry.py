"""The function behind each fix. The imports are static because Ansible sends a node only what it can find."""

from typing import Dict

from . import credential_mode, path_owner, sandbox_owner, setting, start_daemon, tcp_updates
from .agent import fixes as agent
from .base import Fix
from .jobs import fixes as jobs
from .router import fixes as router


def all_fixes() -> Dict[str, Fix]:
    return {
        "path_owner": path_owner.prepare,
        "credential_mode": credential_mode.prepare,
        "sandbox_owner": sandbox_owner.prepare,
        "start_daemon": start_daemon.prepare,
        "tcp_updates": tcp_updates.prepare,
        "setting": setting.prepare,
        **router.FIXES,
        **jobs.FIXES,
        **agent.FIXES,
    }
