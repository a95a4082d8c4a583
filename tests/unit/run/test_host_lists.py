import pytest
from ansible_collections.medic.htcondor.plugins.plugin_utils.findings.waivers import read_waivers, with_hosts_resolved
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.text import fold_hosts, name_hosts
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.errors import UsageError
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.host_patterns import HostPatterns
from hypothesis import given, settings
from hypothesis import strategies as st
from reporting import audit, finding

NODES = ["ep1", "ep2", "ep09", "ep10", "ep11", "ep12", "ep10.example.org", "ep1.example.org"]
GROUPS = {"all": ["cm", *NODES], "execute": NODES}
MEANINGS = [
    ("ep[10-12]", ["ep10", "ep11", "ep12"]),
    ("ep[10-12] (3 hosts)", ["ep10", "ep11", "ep12"]),
    ("ep[10:12]", ["ep10", "ep11", "ep12"]),
    ("ep[10\u201312]", ["ep10", "ep11", "ep12"]),
    ("ep[10..12]", ["ep10", "ep11", "ep12"]),
    ("ep[09-10]", ["ep09", "ep10"]),
    ("cm, ep[2, 11-40]", ["cm", "ep11", "ep12", "ep2"]),
    ("cm and ep[1,2]", ["cm", "ep1", "ep2"]),
    ("ep[10-12].example.org", ["ep10.example.org"]),
    ("ep[10-12]*", ["ep10", "ep10.example.org", "ep11", "ep12"]),
    ("ep[10-12]:!ep11", ["ep10", "ep12"]),
    ("ep??:!ep[10-11]", ["ep09", "ep12"]),
    ("execute:&ep[11-13]", ["ep11", "ep12"]),
]


def waived(typed, hosts):
    waivers = with_hosts_resolved(read_waivers({"host": typed, "reason": "known"}), {**GROUPS, "all": hosts})
    report = audit({}, [finding(host) for host in hosts], waivers=waivers, source="saved")
    return sorted(found["host"] for found in report["findings"] if found["waived"])


@pytest.mark.parametrize(("typed", "hosts"), MEANINGS)
def test_a_list_means_the_same_in_a_pattern_and_in_a_waiver(typed, hosts):
    assert sorted(HostPatterns(GROUPS).resolve("medic_maintenance", typed)) == hosts
    assert waived(typed, GROUPS["all"]) == hosts


@settings(max_examples=40, deadline=None)
@given(st.data(), st.sampled_from(["ep{}", "ep{:02}", "r1-n{}-ib.example.org", "10.0.0.{}"]))
def test_what_is_printed_reads_back(data, form):
    every = sorted({form.format(number) for number in range(14)} | {"ep1", "ep010"})
    some = sorted(data.draw(st.sets(st.sampled_from(every), min_size=1)))
    for printed in (fold_hosts(some), name_hosts(some)):
        assert sorted(HostPatterns({"all": every}).resolve("medic_hosts", printed)) == some
        assert waived(printed, every) == some


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("ep[12-10]", "runs backwards"),
        ("ep[10-12,]", "not a list of numbers"),
        ("ep[10;12]", "not a list of numbers"),
        ("ep[10:12:2]", "not a list of numbers"),
        ("ep[12]", "ambiguous"),
        ("ep[1-999999999]", "more than 100,000 hosts"),
        (fold_hosts(f"ep{number}" for number in range(1, 40, 2)), "cut short"),
        (fold_hosts(letter * 2 for letter in "abcdefghijkl"), "cut short"),
    ],
)
def test_a_list_that_cannot_be_told_is_refused(typed, message):
    with pytest.raises(UsageError, match=message):
        HostPatterns(GROUPS).resolve("medic_maintenance", typed)
    with pytest.raises(UsageError, match=message):
        read_waivers({"host": typed, "reason": "known"})


def test_a_limit_that_ansible_has_misread_is_refused():
    patterns = HostPatterns(GROUPS)
    patterns.refuse_misread_limit("ep[1-2]*.org", ["ep1.example.org", "ep10.example.org"])
    with pytest.raises(UsageError, match="Give it as medic_hosts"):
        patterns.refuse_misread_limit("ep[10-12].example.org", ["ep1.example.org"])
