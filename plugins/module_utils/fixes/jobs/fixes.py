"""The fixes for jobs that never run."""

from typing import Dict

from ...repair.change import Prepare
from . import clear_contact, prefer_online, quarantine, unstick_job, wake_backoff

FIXES: Dict[str, Prepare] = {
    "prefer_online": prefer_online.prepare,
    "wake_backoff": wake_backoff.prepare,
    "quarantine": quarantine.prepare,
    "unstick_job": unstick_job.prepare,
    "clear_contact": clear_contact.prepare,
}
