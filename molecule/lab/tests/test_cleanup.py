"""However a run ends, its pool ends too. Outside the scenarios, since a test must not hold two places at once."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from lab import LabError, Pool, PoolPlan, machine, places, running, tools_command, wait_until

LAB = [sys.executable, machine.CHECKOUT / "tools/lab"]


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_a_signal_ends_the_pool(ending):
    # Tests that a script starts in the background inherit an ignored SIGINT.
    argv = ["env", "--default-signal=INT", *LAB, "with", "bare", "--", "sh", "-c", "echo $MEDIC_LAB_POOL; exec cat"]
    with subprocess.Popen(argv, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as run:
        pool = Pool.named(run.stdout.readline().strip())
        host_process = Path(f"/proc/{pool['bare'].pid}")
        assert pool.name not in Path("/proc/mounts").read_text()

        run.send_signal(ending)

        wait_until(lambda: pool.name not in [ticket.name for ticket in places.queue()], 30)
    assert not host_process.exists()
    assert not pool.folder.exists()


def test_a_pool_that_cannot_start_says_why_and_is_removed():
    with pytest.raises(LabError, match="20-site"), running(PoolPlan(["cm"], "not a setting"), "broken"):
        pass
    assert not list((machine.STATE / "pools").glob(f"broken-{os.getpid()}"))


def test_tools_see_a_folder_and_no_network(tmp_path):
    (tmp_path / "config").write_text("A = 1$(B)\nB = 2\n")
    script = "CONDOR_CONFIG=config condor_config_val A; ip route"
    assert subprocess.check_output(tools_command(["sh", "-c", script], [tmp_path]), text=True) == "12\n"
