import os
import time

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.system import commands, walking
from ansible_collections.medic.htcondor.plugins.module_utils.system.deadlines import Deadline, once, within
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import CannotTell
from ansible_collections.medic.htcondor.plugins.module_utils.system.isolation import isolated


def test_a_walk_follows_no_link_and_keeps_its_budget(tmp_path):
    (tmp_path / "top/inner").mkdir(parents=True)
    (tmp_path / "top/link").symlink_to("/etc")
    (tmp_path / "top/inner/file").touch()
    folder = os.open(tmp_path, os.O_RDONLY)
    top = walking.Entry(folder, "top", "top", os.lstat(tmp_path / "top"))
    found = {entry.path for entry in walking.descendants(top, walking.Budget(3, Deadline(60)))}
    assert found == {"top/inner", "top/link", "top/inner/file"}
    with pytest.raises(walking.OverBudget, match="2 entries"):
        list(walking.descendants(top, walking.Budget(2, Deadline(60))))
    os.close(folder)


def test_a_command_that_overruns_is_ended():
    with pytest.raises(commands.TimedOut, match="sh did not finish"):
        commands.run(["sh", "-c", "sleep 600 & wait"], 0.2)


def test_work_that_hangs_is_left_behind():
    with pytest.raises(CannotTell, match="the mount did not answer"):
        within(0.05, "the mount", time.sleep, 5)
    with pytest.raises(CannotTell, match="no result"):
        isolated(lambda: time.sleep(600), 0.1)


def test_a_failure_is_remembered_like_a_result():
    calls = []

    @once
    def ask():
        calls.append(1)
        raise CannotTell("no")

    for _ in range(2):
        with pytest.raises(CannotTell):
            ask()
    assert calls == [1]


def test_a_failed_login_is_told_in_short():
    said = """
-- Failed to fetch ads from: <198.18.0.13:9618?addrs=198.18.0.13-9618&alias=ap.pool.test&noUDP&sock=schedd_40_5448> \
: ap.pool.test
AUTHENTICATE:1003:Failed to authenticate with any method
AUTHENTICATE:1004:Failed to authenticate using SCITOKENS
AUTHENTICATE:1004:Failed to authenticate using KERBEROS
AUTHENTICATE:1004:Failed to authenticate using IDTOKENS
AUTHENTICATE:1004:Failed to authenticate using FS
"""
    assert commands.Output(1, "", said).complaint() == (
        "-- Failed to fetch ads from: <198.18.0.13:9618> : ap.pool.test AUTHENTICATE:1003:Failed to authenticate with "
        "any method; tried SCITOKENS, KERBEROS, IDTOKENS, FS (exit status 1)"
    )


def test_a_long_complaint_shows_that_it_was_cut():
    assert commands.Output(1, "", "x" * 500).complaint() == "x" * 400 + "... (exit status 1)"
