"""From runs to findings. Each pool is written as {machine: "owner+ owner- ..."}, in the order of time."""

import random

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.checks.jobs.black_hole import black_hole
from ansible_collections.medic.htcondor.plugins.module_utils.checks.views import Host, Pool
from ansible_collections.medic.htcondor.plugins.module_utils.model.policy import Policy
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.failing_machines import failing_machines
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.runs import EXITED, SUCCEEDED, Run

GOOD, BAD = "a+ c+ " * 4, "a- c- " * 4


@pytest.fixture
def holes(recorded):
    def judge(stories, **suspects):
        runs = [
            Run("ap", f"{ord(word[0])}.0", word[0], "/bin/x", machine, SUCCEEDED if "+" in word else EXITED, 1 + at, 2)
            for machine, story in stories.items()
            for at, word in enumerate(story.split())
        ]
        sections = {
            "dispatchers": {"schedds": []},
            "suspect_machines": {"machines": {}, "quarantined": {}, **suspects},
            "failing_machines": {
                "unread": {},
                "machines_seen": len(stories),
                "machines": failing_machines(runs, 60, 5)[0],
            },
        }
        document = {"sections": {name: {"data": data} for name, data in sections.items()}}
        members = Host("cm", recorded("jobs/matching.json")["hosts"]["cm"]).instances
        return {outcome.host: outcome for outcome in black_hole(Pool("pool", members, document, {}, {}), Policy())}

    return judge


@pytest.mark.parametrize(
    ("machines", "expected"),
    [
        pytest.param({"1": GOOD + "b- b-", "2": GOOD, "3": BAD + "b- " * 10}, {"3"}, id="with a failing user"),
        pytest.param({"1": GOOD + "b- " * 9, "2": GOOD + "b- " * 9}, set(), id="only a failing user"),
        pytest.param({"1": GOOD, "2": BAD * 9, "3": BAD * 9}, {"2", "3"}, id="two do not hide each other"),
        pytest.param({"1": GOOD * 3, "2": GOOD + BAD}, {"2"}, id="broke lately"),
        pytest.param({"1": GOOD, "2": BAD + "a+"}, set(), id="repaired"),
        pytest.param({"1": GOOD * 9 + BAD, "2": GOOD * 9 + BAD}, set(), id="everything fails from one moment"),
        pytest.param({"1": BAD}, set(), id="nothing to compare with"),
        pytest.param({"1": GOOD, **dict.fromkeys("23456", BAD)}, set(), id="jobs that work on one node only"),
    ],
)
def test_black_holes(holes, machines, expected):
    assert set(holes(machines)) == expected


def test_jobs_that_fail_at_random_blame_nobody_in_a_large_pool(holes):
    dice = random.Random(1)
    machines = {str(n): " ".join(dice.choices(["a+", "a-"], [7, 3], k=6)) for n in range(3000)}
    assert any(story.endswith("a- " * 4 + "a-") for story in machines.values())
    assert not holes(machines)


def test_one_users_exit_codes_get_no_quarantine(holes):
    (finding,) = holes({"1": GOOD, "2": "a- " * 9}).values()
    assert (finding.severity, finding.fix) == ("warning", None)
    assert holes({"1": GOOD, "2": BAD})["2"].fix.name == "quarantine"


def test_a_second_users_one_failure_does_not_bear_out_the_first(holes):
    (finding,) = holes({"1": GOOD * 3, "2": "a- " * 30 + "c-"}).values()
    assert (finding.severity, finding.fix) == ("warning", None)


def test_failures_before_a_reconfig_are_unknown_without_the_nodes_journal(holes):
    stories = {"1": GOOD, "2": BAD}
    assert (
        "only its journal tells"
        in holes(stories, machines={"2": {"advertised": True, "reconfigured": 100}})["2"].reason
    )
    assert holes(stories, machines={"2": {"advertised": True, "reconfigured": 3}})["2"].fix


def test_a_quarantine_is_judged_by_the_slots_start(holes):
    stories, quarantined = {"1": GOOD, "2": GOOD}, {"2": "black hole"}
    assert holes(stories, quarantined=quarantined)["2"].severity == "info"
    overridden = holes(stories, quarantined=quarantined, open_in_quarantine={"2": ["slot1@2"]})["2"]
    assert (overridden.severity, overridden.cause) == ("warning", "quarantine overridden")
