"""What can be done on a host, whichever way its shell is reached."""

import json
import shlex
import textwrap
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from .errors import LabError
from .waiting import wait_until

_KILLED = (-1, -9, 137)  # As paramiko, subprocess and runuser report it.

_JOB_DEFAULTS = """\
executable = /bin/sleep
arguments = 600
transfer_executable = false
request_memory = 64
request_disk = 1024
"""

# By signal, because condor_off needs the very files and security settings that a test may have broken.
# Any master may end by itself meanwhile, and one that is restarting leaves a successor.
_STOP_MASTERS = """\
masters() {
  for pid in $(pgrep -r D,R,S,T -x condor_master); do grep -qsz ^CONDOR_CONFIG= /proc/$pid/environ || echo $pid; done
}
while pids=$(masters); [ -n "$pids" ]; do
  for pid in $pids; do
    kill -QUIT $pid || continue
    timeout 20 tail -s 0.1 --pid=$pid -f /dev/null || kill -KILL $(pgrep -P $pid) $pid || true
  done
done
"""


@dataclass(frozen=True)
class Result:
    rc: int
    stdout: str
    stderr: str

    @property
    def ok(self) -> bool:
        return self.rc == 0

    @property
    def text(self) -> str:
        return self.stdout.strip()

    @property
    def lines(self) -> list[str]:
        return self.stdout.splitlines()


class Host(ABC):
    config_dir = "/etc/condor/config.d"

    def __init__(self, name: str, address: str) -> None:
        self.name = name
        self.address = address

    def __repr__(self) -> str:
        return f"<host {self.name}>"

    @abstractmethod
    def _execute(self, argv: list[str], stdin: bytes, timeout: float) -> Result:
        """Run `argv` as root."""

    def run(
        self, script: str, *, user: str = "root", stdin: str | bytes = b"", check: bool = True, timeout: float = 60
    ) -> Result:
        """Run a script under `bash -e` in the user's home. Background commands must redirect their output."""
        become = [] if user == "root" else ["runuser", "-u", user, "--"]
        argv = [*become, "timeout", "-s", "KILL", f"{timeout:g}", "bash", "-ec", f"cd; {textwrap.dedent(script)}"]
        result = self._execute(argv, stdin.encode() if isinstance(stdin, str) else stdin, timeout + 10)
        if check and not result.ok:
            ending = f"was killed (its limit is {timeout:g} s)" if result.rc in _KILLED else f"exited {result.rc}"
            raise LabError(f"on {self.name}, `{script.strip()}` {ending}:\n{result.stdout}{result.stderr}")
        return result

    def read(self, path: str) -> str:
        return self.run(f"cat {shlex.quote(path)}").stdout

    def exists(self, path: str) -> bool:
        return self.run(f"test -e {shlex.quote(path)}", check=False).ok

    def write(self, path: str, content: str | bytes, *, mode: str = "644", owner: str = "root") -> None:
        target, parent = shlex.quote(path), shlex.quote(str(PurePosixPath(path).parent))
        self.run(f"mkdir -p {parent}; cat >{target}; chown {owner}: {target}; chmod {mode} {target}", stdin=content)

    def config_value(self, knob: str) -> str:
        return self.run(f"condor_config_val {knob}").text

    def version(self) -> tuple[int, ...]:
        return tuple(map(int, self.config_value("CONDOR_VERSION").split(".")))

    def ads(self, query: str) -> list[dict[str, Any]]:
        """The ads from a condor_status, condor_q or condor_history command line."""
        ads: list[dict[str, Any]] = json.loads(self.run(f"{query} -json").text or "[]")
        return ads

    def configure(self, text: str, *, name: str = "50-test", reconfig: bool = True) -> str:
        """Write a file in config.d and return its path. The daemons are told; they take a moment to act."""
        path = f"{self.config_dir}/{name}.conf"
        self.write(path, textwrap.dedent(text) + "\n")
        if reconfig:
            self.reconfig()
        return path

    def unconfigure(self, *, name: str = "50-test", reconfig: bool = True) -> None:
        self.run(f"rm -f {self.config_dir}/{name}.conf")
        if reconfig:
            self.reconfig()

    @contextmanager
    def configured(self, text: str, *, name: str = "50-test", reconfig: bool = True) -> Iterator[str]:
        """`configure` for the length of a with block."""
        try:
            yield self.configure(text, name=name, reconfig=reconfig)
        finally:
            self.unconfigure(name=name, reconfig=reconfig)

    def reconfig(self) -> None:
        self.run("condor_reconfig")

    def start_condor(self) -> None:
        self.run("condor_master </dev/null >/tmp/condor_master.out 2>&1 || { cat /tmp/condor_master.out; exit 1; }")

    def stop_condor(self) -> None:
        """Stop the default instance at once, and return when it is gone. Others, with a CONDOR_CONFIG, stay."""
        self.run(_STOP_MASTERS)

    def restart_condor(self) -> None:
        self.stop_condor()
        self.start_condor()

    def submit(self, description: str = "", *, user: str = "alice", count: int = 1, spool: bool = False) -> int:
        """Submit `count` jobs that sleep for 600 s, unless the description says otherwise; return the cluster id."""
        text = f"{_JOB_DEFAULTS}{textwrap.dedent(description)}\nqueue {count}\n"
        answer = self.run_submit(f"condor_submit -terse {'-spool' if spool else ''} -", user=user, stdin=text)
        return int(answer.text.split(".")[0])

    def run_submit(self, script: str, *, user: str, stdin: str = "") -> Result:
        """A schedd that waits for another daemon is deaf for up to 20 s, and a tool gives up after as long."""
        try:
            return self.run(script, user=user, stdin=stdin)
        except LabError as error:
            if "deadline during authentication" not in str(error):
                raise
        return self.run(script, user=user, stdin=stdin)

    def wait_for_jobs(self, cluster: int, constraint: str = "JobStatus == 2", timeout: float = 90) -> None:
        """Wait until every job of the cluster is running, or meets another constraint."""

        def all_meet_it() -> bool:
            # A live schedd has been seen to turn one query away.
            answer = self.run(f"condor_q {cluster} -af {shlex.quote(f'({constraint})')}", check=False)
            return answer.ok and set(answer.lines) == {"true"}

        wait_until(all_meet_it, timeout, f"{constraint} in cluster {cluster} on {self.name}")

    def remove_jobs(self) -> None:
        """Remove every job, and wait for the queue to be empty."""
        self.run("condor_rm -all", check=False)
        wait_until(lambda: not self.run("condor_q -allusers -af ClusterId").text, what=f"an empty queue on {self.name}")
