import json
from pathlib import Path

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.state.maintenance import parse_record
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import Refused
from ansible_collections.medic.htcondor.plugins.plugin_utils.maintenance.request import read_request
from ansible_collections.medic.htcondor.plugins.plugin_utils.maintenance.site_tasks import read_tasks
from ansible_collections.medic.htcondor.plugins.plugin_utils.run import variables
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.errors import UsageError

RECORD = (Path(__file__).parents[2] / "formats/maintenance-1.json").read_text()


def request(**given):
    given = {"medic_tasks": "patch.yml", "medic_campaign": "c1", **given}
    settings = {name.removeprefix("medic_"): variables.read(name, given.get(name)) for name in variables.declared()}
    return read_request({"source": "nodes", "settings": settings}, own_play=False)


@pytest.mark.parametrize(
    "line",
    [
        "test -e /a || test -e /b",
        "rpm -q condor|grep 23",
        'test "$(uname -r)" != 6.1',
        "test -e $HOME/x",
        "ls /boot/vmlinuz-6*",
        "! needs-restarting -r",
    ],
)
def test_what_needs_a_shell_is_refused_and_does_not_pass_for_not_needed(line):
    with pytest.raises(UsageError, match="medic_needed runs without a shell"):
        request(medic_needed=line)


@pytest.mark.parametrize("line", ["[test, !, -e, /a]", "[sh, -c, ! needs-restarting -r]", "- test\n- !\n- -e\n- /a"])
def test_a_negation_that_yaml_would_drop_is_refused(line):
    with pytest.raises(UsageError, match=r"medic_needed .* quotes"):
        request(medic_needed=line)


@pytest.mark.parametrize(
    ("line", "last"),
    [
        ("sh -c 'test $(uname -r) != 6 || ! x'", "test $(uname -r) != 6 || ! x"),
        ('grep -E "a|b$"', "a|b$"),
        ("[ ! -e /a ]", "]"),
        ("[sh, -c, '! needs-restarting -r']", "! needs-restarting -r"),
    ],
)
def test_quoted_marks_are_text(line, last):
    assert request(medic_needed=line)["needed"][-1] == last


@pytest.mark.parametrize(("name", "most"), [("medic_campaign", 64), ("medic_reason", 200), ("medic_max_closed", 9)])
def test_a_value_is_taken_up_to_its_limit(name, most):
    request(**{name: "1" * most})
    with pytest.raises(UsageError, match=name):
        request(**{name: "1" * (most + 1)})


def test_too_many_tasks_are_refused_unread(tmp_path):
    (tmp_path / "tasks.yml").write_text("- ping:\n" * 2**18)
    with pytest.raises(UsageError, match="larger than 1 MiB"):
        read_tasks(str(tmp_path / "tasks.yml"), None, None)


def test_a_record_that_an_editor_has_saved_opens():
    edited = RECORD.replace("\n", "\r\n").encode("utf-8-sig")
    assert parse_record(edited, "record") == parse_record(RECORD.encode(), "record")


@pytest.mark.parametrize("part", [{"outage": {}}, {"outage": "none"}, {"past": [{"reason": "r", "since": "today"}]}])
def test_a_record_that_lacks_a_part_is_damaged(part):
    with pytest.raises(Refused, match="damaged"):
        parse_record(json.dumps({**json.loads(RECORD), **part}).encode(), "record")
