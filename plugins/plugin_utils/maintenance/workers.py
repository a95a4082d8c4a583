"""Telling a run that was killed from one that is still at work on a node."""

import multiprocessing
import os
import socket
import time

from ansible import constants

from ...module_utils.model.sections.maintenance import Worker

# Nothing shows whether a run on another controller lives, so its tasks are given this long.
ELSEWHERE_SECONDS = 3600
# By then its process id may be another program's.
_HERE_SECONDS = 86400


def this_run() -> Worker:
    """The same for every task and play of one ansible-playbook. The node adds the time."""
    pid = (multiprocessing.parent_process() or multiprocessing.current_process()).pid or 0
    return {
        "id": os.path.basename(constants.DEFAULT_LOCAL_TMP),
        "controller": socket.gethostname(),
        "pid": pid,
        "since": 0,
    }


def is_at_work(worker: Worker | None) -> bool:
    """Whether it is another run, whose tasks may still be running."""
    if worker is None or worker["id"] == this_run()["id"]:
        return False
    age = time.time() - worker["since"]
    if worker["controller"] != socket.gethostname():
        return age < ELSEWHERE_SECONDS
    try:
        os.kill(worker["pid"], 0)
    except ProcessLookupError:
        return False
    except PermissionError:
        pass
    return age < _HERE_SECONDS and worker["pid"] != this_run()["pid"]
