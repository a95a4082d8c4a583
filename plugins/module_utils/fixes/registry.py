"""The function behind each fix. The imports are static because Ansible sends a node only what it can find."""

from typing import Dict

from ..repair.change import Prepare
from .collector import tcp_updates
from .config import setting
from .files import credential_mode, path_owner, sandbox_owner
from .jobs import fixes as jobs
from .node import fixes as agent
from .node import start_daemon
from .router import fixes as router


def all_fixes() -> Dict[str, Prepare]:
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
