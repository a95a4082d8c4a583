import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.checks.views import Fleet, Host
from ansible_collections.medic.htcondor.plugins.module_utils.model.policy import Policy
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.surveys import plan_survey

CM1, CM2 = "cm1.pool.test", "cm2.pool.test"


def point(document, host, answers):
    """The host names these collectors, and these processes answered there."""
    sections = document["hosts"][host]["instances"][0]["sections"]
    knob = next(each for each in sections["config"]["data"]["knobs"] if each[0] == "COLLECTOR_HOST")
    knob[1] = knob[2] = ",".join(answers)
    data = sections["collectors"]["data"]
    data["collectors"] = [{**data["collectors"][0], "entry": key, "process": value} for key, value in answers.items()]
    for sender in data["senders"]:
        sender["collectors"] = list(answers)


def pools(document):
    return Fleet([Host(*each) for each in document["hosts"].items()]).pools


@pytest.fixture
def seen(healthy):
    point(healthy, "ap", {CM1: "cm1:21", CM2: "cm2:21"})
    return healthy


def test_an_alias_is_asked_once_and_judged_as_its_collector(seen, run_checks):
    point(seen, "ep1", {"a-alias.pool.test": "cm1:21"})
    (pool,) = pools(seen)
    assert sorted(plan_survey(pool, Policy())["arguments"]["collectors"]) == [CM1, CM2]
    assert run_checks("collector.lost_updates pool.missing_node", seen["hosts"], seen["pool"]) == ([], [])


@pytest.mark.parametrize("process", ["elsewhere:21", "cm1:22", ""])
def test_the_same_address_is_no_proof(seen, process):
    point(seen, "ep1", {"cm.elsewhere.test": process})
    assert len(pools(seen)) == 2


def test_a_name_that_leads_to_both_collectors_does_not_make_them_one(seen):
    point(seen, "ep1", {"any.pool.test": "cm1:21"})
    point(seen, "cm2", {"any.pool.test": "cm2:21"})
    pool = next(each for each in pools(seen) if each.running("SCHEDD"))
    assert pool.key_of(CM1) != pool.key_of(CM2)


def test_a_host_whose_own_collector_is_frozen_does_not_ask_for_the_pool(healthy):
    def asker():
        pool = next(each for each in pools(healthy) if each.running("SCHEDD"))
        return plan_survey(pool, Policy())["host"]

    first = asker()
    daemons = healthy["hosts"][first]["instances"][0]["sections"]["daemons"]["data"]["daemons"]
    next(each for each in daemons if each["name"] == "COLLECTOR")["not_answering"] = "it is stopped by a signal"
    assert asker() != first
