import os
import time
from types import SimpleNamespace

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.addresses import parse_endpoint
from ansible_collections.medic.htcondor.plugins.module_utils.condor.classads import parse_json, quote
from ansible_collections.medic.htcondor.plugins.module_utils.condor.config import Config, Knob
from ansible_collections.medic.htcondor.plugins.module_utils.probes.collector.links import LinkFailure, read_ping
from ansible_collections.medic.htcondor.plugins.module_utils.probes.collector.senders import describe_sender
from ansible_collections.medic.htcondor.plugins.module_utils.probes.declaring import SUBSETS
from ansible_collections.medic.htcondor.plugins.module_utils.probes.files.paths import examine
from ansible_collections.medic.htcondor.plugins.module_utils.probes.running import chosen_subsets
from ansible_collections.medic.htcondor.plugins.module_utils.system import commands, walking
from ansible_collections.medic.htcondor.plugins.module_utils.system.deadlines import Deadline, once, within
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import CannotTell
from ansible_collections.medic.htcondor.plugins.module_utils.system.isolation import isolated
from hypothesis import given
from hypothesis import strategies as st

STRANGER = commands.Account("stranger", 54321, 54321, [], "/")


def startd_with(**settings):
    base = {"UPDATE_COLLECTOR_WITH_TCP": "False", "COLLECTOR_HOST": "cm1.pool.test, cm2.pool.test"}
    knobs = [Knob(name, value, value, "f, line 1") for name, value in {**base, **settings}.items()]
    return describe_sender(SimpleNamespace(), Config(knobs, "STARTD"))


@pytest.mark.parametrize(
    ("settings", "udp"),
    [
        ({}, ["cm1.pool.test", "cm2.pool.test"]),
        ({"STARTD.UPDATE_COLLECTOR_WITH_TCP": "true"}, []),
        ({"UPDATE_COLLECTOR_WITH_TCP": "True", "STARTD_UPDATE_COLLECTOR_WITH_TCP": "False"}, []),
        ({"UPDATE_COLLECTOR_WITH_TCP": ""}, []),
        ({"TCP_UPDATE_COLLECTORS": "CM2*"}, ["cm1.pool.test"]),
        ({"TCP_UPDATE_COLLECTORS": "cm1 cm2.pool.test:9618"}, ["cm1.pool.test", "cm2.pool.test"]),
        ({"COLLECTOR_HOST": "cm:9618?noUDP cm:9618?sock=collector"}, []),
    ],
)
def test_the_transport(settings, udp):
    assert startd_with(**settings)["udp"] == udp


def test_random_settings():
    sender = startd_with(
        UPDATE_INTERVAL="$RANDOM_INTEGER(230, 370)", COLLECTOR_HOST="$(PICK)", PICK="$RANDOM_CHOICE(a,b)"
    )
    assert (sender["interval"], sender["chosen_at_random"]) == (370, True)


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("CM.example.org", ("cm.example.org", 9618, "")),
        ("[fd00::1]:9700", ("fd00::1", 9700, "")),
        ("fd00::1", ("fd00::1", 9618, "")),
        ("<10.0.0.1:9618?noUDP&sock=a>", ("10.0.0.1", 9618, "noUDP&sock=a")),
    ],
)
def test_endpoints(entry, expected):
    assert parse_endpoint(entry) == expected


def test_a_ping_that_is_allowed(recorded):
    assert read_ping(0, recorded("audit/ping-allowed.txt")) == ("IDTOKENS", "cm1:21")


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (
            'ADVERTISE_MASTER failed!\nSECMAN:2010:Received "DENIED" from server for user a@b using method IDTOKENS.',
            "authorization",
        ),
        ("ADVERTISE_MASTER failed!\nAUTHENTICATE:1003:Failed to authenticate with any method", "authentication"),
        ("ERROR: failed to make connection to <198.18.0.12:9618>", "refused"),
    ],
)
def test_one_refusal_outweighs_a_level_that_is_allowed(recorded, text, kind):
    with pytest.raises(LinkFailure) as raised:
        read_ping(0, recorded("audit/ping-allowed.txt") + text)
    assert raised.value.kind == kind


@pytest.mark.parametrize("status", [0, -11])
def test_a_silent_ping_is_no_pass(status):
    with pytest.raises(CannotTell):
        read_ping(status, "")


def test_an_empty_reply_is_no_ads_but_a_cut_one_is_unknown():
    assert parse_json(commands.Output(0, "", ""), "query") == []
    with pytest.raises(CannotTell, match="damaged"):
        parse_json(commands.Output(0, '[{"Name": "a', ""), "query")


@given(st.text())
def test_quoted_text_stays_one_string_or_is_refused(text):
    try:
        literal = quote(text)
    except CannotTell:
        assert "\\" in text or "$" in text or not text.isprintable()
    else:
        assert literal[1:-1].replace('\\"', "") == text.replace('"', "")
        assert "$(" not in literal


def test_a_closed_ancestor_is_named(tmp_path):
    (tmp_path / "log").mkdir(0o777)
    seen = examine(str(tmp_path / "log"), STRANGER, True)
    assert not seen["usable"]
    assert str(tmp_path).startswith(seen["barrier"]["path"])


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


def test_subsets():
    assert chosen_subsets(["!Router"]) == set(SUBSETS) - {"router"}
    assert chosen_subsets(["files", "upgrade"]) == {"files", "upgrade"}
    with pytest.raises(CannotTell, match="no subset flies"):
        chosen_subsets(["flies"])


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
