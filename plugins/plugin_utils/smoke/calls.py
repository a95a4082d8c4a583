"""Asking the module condor_test_jobs on a task's host."""

import functools
import json
import os
import signal
import threading
import time

from ansible.errors import AnsibleConnectionFailure

from ...module_utils.model.smoke import NODE, STARTER, Request, Test
from ...module_utils.model.snapshot import Json
from ..run.actions import MedicAction, NodeFailure
from ..run.become import why_refused
from .results import starter_attempt
from .verdicts import entry_of


def run_order(action: MedicAction, request: Request, order: Json) -> Json:
    """The module's results, or an `error`."""
    _end_with_ansible()
    try:
        return dict(json.loads(action.call("condor_test_jobs", {**order, "request": json.dumps(request)})["outcome"]))
    except (NodeFailure, AnsibleConnectionFailure) as failure:
        said = " ".join(str(failure).split())[:500]
        return {"error": why_refused("sudo", said) or said}


@functools.cache
def _end_with_ansible() -> None:
    """Newer Ansibles give each task a session of its own, which outlives a killed run and keeps its jobs going."""
    parent = os.getppid()

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os.killpg(os.getpid(), signal.SIGKILL)

    if os.getsid(0) == os.getpid():
        threading.Thread(target=watch, daemon=True).start()


def starter_test(action: MedicAction, request: Request) -> Test:
    """Test the task's host through a stand-alone starter. It may be full or closed."""
    results = run_order(action, request, {"how": STARTER, "config": ""})
    return entry_of(action.host, NODE, STARTER, starter_attempt(results))
