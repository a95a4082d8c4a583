"""From what the hosts answered to the report's tests."""

from ansible_collections.medic.htcondor.plugins.module_utils.model.smoke import ACCESS_POINT, failed, not_tested, passed
from ansible_collections.medic.htcondor.plugins.plugin_utils.smoke.chapter import chapter
from ansible_collections.medic.htcondor.plugins.plugin_utils.smoke.planning import order
from ansible_collections.medic.htcondor.plugins.plugin_utils.smoke.results import Results
from ansible_collections.medic.htcondor.plugins.plugin_utils.smoke.verdicts import Verdicts

CM, AP1, AP2, EP1, EP2 = (
    {"host": name, "instance": "batch", "config": "", "machine": f"{name}.pool.test", "second_daemon": ""}
    for name in ("cm", "ap1", "ap2", "ep1", "ep2")
)
RAN = passed("alice")


def on(node, attempt, kind="plain"):
    return {**attempt, "machine": node["machine"], "kind": kind}


def sent(access_point, own, *attempts):
    return order(access_point, "job"), {"own": own, "attempts": list(attempts)}


def results(*done, nodes=(EP1, EP2), access_points=(AP1,), unread=None):
    pool = {"nodes": list(nodes), "access_points": list(access_points), "negotiators": [CM]}
    return Results({"pools": [pool], "entrypoints": [], "unread": unread or {}}, list(done))


def outcomes(of):
    return {test["host"]: (test["how"], test["result"]) for test in Verdicts(of).tests}


def next_orders(of):
    return [(given["host"], given["arguments"]["how"]) for given in of.last_orders(0)]


def test_a_node_without_any_proof_is_not_tested():
    full = sent(AP1, RAN, on(EP1, RAN), on(EP2, not_tested("it is full", excused=True)))
    assert next_orders(results(full)) == [("ep2", "starter")]
    [_, test, _] = Verdicts(results(full, (order(EP2, "starter"), {"error": "sudo failed"}))).tests
    assert test == {
        "host": "ep2",
        "subject": "execute node",
        "how": "starter",
        "result": "not_tested",
        "reason": "sudo failed; no real job, since it is full",
    }


def test_a_starter_stands_in_only_where_the_node_had_no_slot_for_the_job():
    by_starter = [(order(node, "starter"), {"attempts": [RAN]}) for node in (EP1, EP2)]
    full, late = not_tested("it is full", excused=True), not_tested("the test job had not started")
    found = outcomes(results(sent(AP1, RAN, on(EP1, full), on(EP2, late)), *by_starter))
    assert (found["ep1"], found["ep2"]) == (("starter", "passed"), ("job", "not_tested"))


def test_an_access_points_fault_is_not_the_nodes_and_another_tries_again():
    no_shadow = failed("shadow", "no shadow", fault_at=ACCESS_POINT)
    first = [sent(AP1, no_shadow, on(EP1, no_shadow), on(EP2, no_shadow)), sent(AP2, RAN, on(EP1, RAN))]
    assert [given["host"] for given in results(*first, access_points=(AP1, AP2)).second_orders()] == ["ap2"]
    after = results(*first, sent(AP2, RAN, on(EP1, RAN), on(EP2, RAN)), access_points=(AP1, AP2))
    assert [fault["host"] for fault in Verdicts(after).faults] == ["ap1"]
    assert outcomes(after)["ep2"] == ("job", "passed")


def test_a_job_that_fails_at_an_access_point_which_passes_is_not_forgotten():
    held = failed("transfer out", "the job was held: failure at access point", fault_at=ACCESS_POINT)
    jobs = sent(AP1, RAN, on(EP1, RAN), on(EP1, held, "gpu"), on(EP2, held))
    ep1, ep2, _ = Verdicts(results(jobs, (order(EP2, "starter"), {"attempts": [RAN]}))).tests
    assert (ep2["how"], ep2["result"], ep2.get("excused")) == ("job", "not_tested", None)
    assert ("the job was held" in ep2["reason"], "not with a GPU" in ep1["reason"]) == (True, True)


def test_a_starter_stands_in_where_the_only_access_point_has_failed():
    no_shadow = failed("shadow", "no shadow", fault_at=ACCESS_POINT)
    done = results(sent(AP1, no_shadow, on(EP1, no_shadow)), (order(EP1, "starter"), {"attempts": [RAN]}), nodes=[EP1])
    assert outcomes(done) == {"ep1": ("starter", "passed"), "ap1": ("job", "failed")}


def test_a_failed_gpu_job_fails_a_node_whose_other_job_ran():
    done = results(sent(AP1, RAN, on(EP1, RAN), on(EP1, failed("gpu", "no GPU"), "gpu")), nodes=[EP1])
    assert (next_orders(done), outcomes(done)["ep1"]) == ([("ep1", "logs")], ("job", "failed"))


def test_a_job_that_only_exits_in_a_container_is_not_the_whole_proof():
    assert next_orders(results(sent(AP1, RAN, on(EP1, passed(), "container")), nodes=[EP1])) == [("ep1", "starter")]


def test_a_negotiators_fault_is_on_its_host():
    unmatched = {**failed("match", "no match"), "negotiator": "cm.pool.test"}
    done = results(sent(AP1, RAN, on(EP1, RAN), on(EP2, unmatched)))
    assert [fault["host"] for fault in Verdicts(done).faults] == ["cm"]


def test_a_host_without_ssh_can_still_be_proven_by_a_job():
    done = results(sent(AP1, RAN, on(EP1, RAN)), nodes=[], unread={"ep1": "no SSH", "ep2": "no SSH"})
    assert outcomes(done) == {"ap1": ("job", "passed"), "ep1": ("job", "passed"), "ep2": ("job", "not_tested")}


def test_nodes_that_fared_alike_share_a_line():
    nodes = [{**EP1, "host": f"ep{number}", "machine": f"ep{number}.pool.test"} for number in range(1, 1001)]
    tests = Verdicts(results(sent(AP1, RAN, *(on(node, RAN) for node in nodes)), nodes=nodes)).tests
    assert chapter(tests)["lines"][0] == "passed      ep[1-1000] (1,000 hosts)  execute node, by real job: ran as alice"


def test_each_schedd_of_a_host_has_its_own_result():
    second = {**AP1, "second_daemon": "SCHEDD2"}
    refused = failed("submit", "SPOOL is full", fault_at=ACCESS_POINT)
    done = results(sent(AP1, RAN), sent(second, refused), nodes=[], access_points=[AP1, second])
    verdicts = Verdicts(done)
    assert {test["subject"]: test["result"] for test in verdicts.tests} == {
        "access point": "passed",
        "access point SCHEDD2": "failed",
    }
    assert [fault["lines"] for fault in verdicts.faults] == [["It was sent through SCHEDD2."]]
