"""The test job's program under a real shell, and the folder that must not outlive a test."""

import base64
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.smoke import program

COLLECTIONS = Path(__file__).parents[3] / "collections"
REQUEST = {"run_id": "0123abcd", "script": ""}


def run(folder, script="", uid=1001):
    """The account is what `id` says, so that the result does not depend on who runs the tests."""
    (folder / "id").write_text(f'#!/bin/sh\n[ "$1" = -u ] && echo {uid} || echo alice\n')
    (folder / "id").chmod(0o755)
    request = {**REQUEST, "script": base64.b64encode(script.encode()).decode()}
    env = {"PATH": str(folder), "_CONDOR_SCRATCH_DIR": str(folder)}
    text = program.program_for_stdin(request)
    done = subprocess.run(["/bin/sh"], input=text, env=env, capture_output=True, text=True, check=True)
    return program.judge_output(request, "", done.stdout, done.stderr)


@pytest.mark.parametrize("script", ["", "#!/bin/sh\nexit 0", "echo no first line", "echo 'medic failed: gpu: no'"])
def test_it_passes_and_names_its_account(tmp_path, script):
    attempt = run(tmp_path, script)
    assert (attempt["result"], attempt["account"]) == ("passed", "alice")
    assert (tmp_path / program.OUTPUT).read_text() == "0123abcd\n"


def test_a_failing_script_is_quoted(tmp_path):
    attempt = run(tmp_path, "#!/bin/sh\nseq 1000\necho no licence >&2\nexit 3")
    assert (attempt["stage"], attempt["cause"]) == ("site script", "medic_test_script exited with status 3")
    assert attempt["lines"][-2:] == ["The job said: 1000", "The job said: no licence"]


def test_a_job_that_ran_as_root_fails(tmp_path):
    assert run(tmp_path, uid=0)["stage"] == "account"


def test_an_exit_status_of_0_proves_nothing():
    assert program.judge_output(REQUEST, "", "", "")["stage"] == "start"
    assert program.judge_output(REQUEST, "", "medic account: 1001 alice\n", "")["stage"] == "run"


def test_the_folder_goes_when_its_process_is_killed():
    code = (
        "from ansible_collections.medic.htcondor.plugins.module_utils.smoke.leftovers import swept_folder\n"
        "with swept_folder() as folder: print(folder.path, flush=True); input()"
    )
    env = {**os.environ, "PYTHONPATH": str(COLLECTIONS)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", code], env=env, text=True, **pipes) as process:
        folder = Path(process.stdout.readline().strip())
        assert folder.name.startswith("htcondor-medic-test-") and folder.is_dir()
        process.kill()
    deadline = time.monotonic() + 30
    while folder.exists() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not folder.exists()
