import json

import pytest
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.errors import UsageError
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.host_patterns import HostPatterns
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.site_check_hosts import placed, told_to
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.site_checks import read_entries

PATTERNS = HostPatterns({"all": ["cm", "ep1", "gpu1", "gpu2"], "gpus": ["gpu1", "gpu2"]})
RAID = {"name": "raid", "command": ["/bin/check_raid", "-w", "5"], "gate": True, "timeout": 20, "severity": "warning"}


@pytest.mark.parametrize(
    "given",
    [
        [RAID],
        RAID,
        json.dumps([RAID]),
        json.dumps({"medic_site_checks": [RAID]}),
        "- name: raid\r\n  command: [/bin/check_raid, -w, 5]\r\n  gate: yes\r\n  timeout: 20s\r\n  severity: WARNING",
        [
            {"Name": " site.RAID", "command": "/bin/check_raid -w '5'", "gate": "true", "timeout": "20", "user": ""}
            | {"severity": "Warning "}
        ],
    ],
)
def test_it_may_be_typed_in_many_ways(given):
    assert read_entries(given) == [(RAID, None)]


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({}, "needs one of mount"),
        ({"mount": "/a", "expression": "true"}, "has mount and expression"),
        ({"mount": "data"}, "absolute path"),
        ({"mount": "/a", "gates": True}, "cannot have 'gates'.*gate"),
        ({"mount": "/a", "gate": "perhaps"}, "true or false"),
        ({"mount": "/a", "severity": "fatal"}, "critical, warning, info"),
        ({"mount": "/a", "timeout": 0}, "whole seconds"),
        ({"mount": "/a", "hosts": []}, "hosts is empty"),
        ({"mount": "/a", "user": "root"}, "only for a command"),
        ({"command": ["true"], "user": "root", "gate": True}, "cannot have gate"),
        ({"command": ["./check", "hunter2"]}, "absolute path"),
        ({"command": ["/bin/check -p hunter2"]}, "program alone"),
        ({"command": "/bin/check -p hunter2 | grep OK"}, "without a shell"),
        ({"command": ["/bin/check", {"hunter2": None}]}, "word 2"),
        ({"command": ["/bin/check", "-w", True]}, "word 3"),
        ({"command": ["/bin/check", "hunter2" * 1200]}, "longer than 8,000"),
        ({"expression": "TotalGpus = 4"}, "write =="),
        ({"expression": "TotalGpus =="}, "breaks off"),
        ({"expression": "(TotalGpus == 4"}, "nothing closes"),
        ({"expression": "true) || (true"}, "nothing opens"),
        ({"expression": "A && && B"}, "nothing comes before"),
        ({"expression": "A and B"}, "operator is missing"),
        ({"expression": 'Arch == "X86_64'}, 'stray "'),
    ],
)
def test_a_wrong_entry_is_named_and_its_arguments_are_not(fields, complaint):
    with pytest.raises(UsageError, match=rf"entry 2 \(bad\).*{complaint}") as refusal:
        read_entries([RAID, {"name": "bad", **fields}])
    assert "hunter2" not in str(refusal.value)


def test_a_range_in_text_stays_a_range():
    [(entry, _)] = read_entries("- name: a\n  user:\n  command:\n  - check_procs\n  - 10:20\n  - 010\n  - on")
    assert entry["command"] == ["check_procs", "10:20", "010", "on"]


def test_text_that_does_not_parse_is_not_repeated():
    with pytest.raises(UsageError, match="line 1") as refusal:
        read_entries("[{name: a, command: [/bin/x, hunter2}]")
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    "expression",
    [
        "!isUndefined(GPUs) && (TotalGpus ?: 0) >= -1",
        'member(Arch, {"X86_64", "ppc64le"}) ? MY.Memory > 1e3 : false',
        "size({}) == 0 && [a = 1; b = 2].a is 1 && time() > 0 && AssignedGPUs[0] =!= undefined",
    ],
)
def test_sound_expressions_are_taken(expression):
    assert read_entries([{"name": "a", "expression": expression}])[0][0]["expression"] == expression


def test_a_host_is_told_only_the_name_of_a_check_for_others():
    entries = placed([([{**RAID, "hosts": "gpu*:!gpu2"}], None)], PATTERNS, strict=True)
    assert told_to("gpu2", entries) == [{"name": "raid"}]
    assert told_to("gpu1", entries) == [{**RAID, "execute_only": False}]


def test_a_mistyped_host_stops_the_run():
    with pytest.raises(UsageError, match="raid: hosts: 'gpuz' matches no host"):
        placed([([{**RAID, "hosts": "gpuz"}], None)], PATTERNS, strict=True)


def test_groups_may_have_lists_of_their_own_but_one_name_is_one_check():
    data = {"name": "data", "mount": "/data"}
    entries = placed([([data], ["ep1"]), ([data, RAID], ["gpu1"])], PATTERNS, strict=True)
    assert {entry["name"]: entry["hosts"] for entry in entries} == {"data": ["ep1", "gpu1"], "raid": ["gpu1"]}
    with pytest.raises(UsageError, match="data is not the same check"):
        placed([([data], ["ep1"]), ([{**data, "mount": "/other"}], ["gpu1"])], PATTERNS, strict=True)


def test_entries_are_taken_up_to_their_limit():
    entries = [{"name": f"m{number}", "mount": "/a"} for number in range(101)]
    assert len(read_entries(entries[:100])) == 100
    with pytest.raises(UsageError, match="at most 100"):
        read_entries(entries)
