import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.probes.collector.links import collect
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


def test_port_0_on_a_host_without_a_collector(run_checks):
    hosts = {"cm": manager(9618), "ep1": node("ep1", 0, "refused"), "ep2": node("ep2", 9618, "")}
    [finding] = run_checks("collector.wrong_port", hosts).findings
    assert (finding["host"], finding["evidence"]["port"]) == ("ep1", 0)


@pytest.mark.parametrize(
    ("recording", "has_address_file", "is_tried"), [("ep", False, True), ("ep", True, False), ("cm", False, False)]
)
def test_port_0_is_tried_unless_a_local_collector_has_chosen_one(fake_host, recording, has_address_file, is_tried):
    machine = fake_host(recording)
    machine.configure("COLLECTOR_PORT = 0\nCOLLECTOR_ADDRESS_FILE = /run/shared_address")
    machine.answer("condor_ping", stderr="ERROR: failed to make connection to <198.18.0.11:0>", status=1)
    if has_address_file:
        machine.write("/run/shared_address", "<198.18.0.13:40123>\n")
    [link] = collect(machine.instance())["collectors"]
    assert bool(link["addresses"]) == is_tried
