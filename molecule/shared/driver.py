"""Runs the engine on a host as its modules do, and can interfere just after its Nth lasting system call."""

import json
import os
import signal
import subprocess
import sys

from module_utils.fixes.loading import load
from module_utils.repair import session
from module_utils.repair.change import Options

request = json.load(sys.stdin)
calls = 0


def watch(name):
    real = getattr(os, name)

    def watched(*arguments, **options):
        global calls
        result = real(*arguments, **options)
        if name != "kill" or arguments[1] == signal.SIGHUP:
            calls += 1
            if calls == request.get("at") and request.get("then"):
                subprocess.run(request["then"], shell=True, check=True)
            elif calls == request.get("at"):
                signal.raise_signal(signal.SIGKILL)
        return result

    setattr(os, name, watched)


fixes = [step["fix"] for step in request["steps"]]
work = session.roll_back_steps if "rollback" in fixes else session.applying({fix: load(fix).prepare for fix in fixes})
for system_call in ("fsync", "chown", "kill"):
    watch(system_call)
print(json.dumps(session.take_turns(work, request["steps"], Options(**request["options"]), 300)))
