"""Real processes that wait."""

import fcntl
import os
import subprocess
import sys
from contextlib import contextmanager

from ansible_collections.medic.htcondor.plugins.module_utils.system import waits

from lab import wait_until


@contextmanager
def running(code):
    with subprocess.Popen([sys.executable, "-c", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            yield process
        finally:
            process.kill()


def told(process):
    return wait_until(lambda: waits.what_holds_up(process.pid), what="the process to wait")


def test_a_lock_is_named_with_its_holder(tmp_path):
    with open(tmp_path / "log", "w") as file:
        fcntl.lockf(file, fcntl.LOCK_EX)
        with running(f"import fcntl; fcntl.lockf(open({file.name!r}, 'w'), fcntl.LOCK_EX)") as process:
            sentence = told(process)
    assert f"a lock on {file.name}, which" in sentence
    assert f"(pid {os.getpid()}) holds" in sentence


def test_a_named_pipe(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with running(f"open({str(tmp_path / 'pipe')!r})") as process:
        assert "named pipe" in told(process)


def test_a_command_counts_only_once_it_has_lasted(monkeypatch):
    with running("import subprocess; cat = subprocess.Popen(['cat']); print(flush=True); cat.wait()") as process:
        process.stdout.readline()
        monkeypatch.setattr(waits, "_LONG_SECONDS", 3600)
        assert waits.what_holds_up(process.pid) == ""
        monkeypatch.setattr(waits, "_LONG_SECONDS", 0)
        assert "its child cat" in told(process)
