import pytest
from made_up_hosts import host, links


def manager(port, pid=7):
    daemons = [{"name": name, "pid": pid, "address": f"<10.1.0.1:{port}>"} for name in ("MASTER", "COLLECTOR")]
    return host("", "MASTER COLLECTOR", "cm", daemons={"daemons": daemons})


def node(name, port, failure):
    tried = links(failure)
    tried["collectors"][0]["entry"] = f"cm.pool.test:{port}"
    return host(f"COLLECTOR_HOST = cm.pool.test:{port}", name=name, collectors=tried)


@pytest.mark.parametrize(
    ("cm", "second", "at_fault"),
    [
        (manager(9620), (9618, "refused"), ["cm"]),
        (manager(9620), (9620, ""), ["ep1"]),
        (manager(9620, pid=None), (9618, "refused"), []),
        (manager(9618), (9618, "refused"), []),
    ],
)
def test_a_wrong_port_is_one_finding_where_the_odd_setting_is(run_checks, cm, second, at_fault):
    hosts = {"cm": cm, "ep1": node("ep1", 9618, "refused"), "ep2": node("ep2", *second)}
    findings = run_checks("collector.wrong_port", hosts).findings
    assert [finding["host"] for finding in findings] == at_fault


def test_refused_connections_are_its_symptoms_and_a_forwarded_port_is_no_fault(run_checks):
    hosts = {"cm": manager(9620), "ep1": node("ep1", 9618, "refused"), "ep2": node("ep2", 443, "")}
    wrong = run_checks("collector.wrong_port", hosts).findings
    assert [finding["evidence"]["hosts"] for finding in wrong] == [["ep1"]]
    found = run_checks("collector.[uw][nr]*", hosts).findings
    assert [each["explained_by"] for each in found if each["check"] == "collector.unreachable"] == [wrong[0]["id"]]
