"""What keeps a collector from being reached, and what follows from that."""

import pytest
from made_up_hosts import FILE, host, links, present

NO_LIBRARY = "the library /usr/lib/libgomp.so.1 cannot be loaded: cannot open shared object file"
BAD_LINE = {"file": FILE, "line": 4, "message": "Configuration Error Line 4"}


def roots(judgement):
    return sorted(finding["check"] for finding in judgement.findings if not finding["explained_by"])


@pytest.mark.parametrize(
    ("name", "failure", "is_the_cause"), [("cm", "refused", 1), ("cm", "timeout", 0), ("ap", "refused", 0)]
)
@pytest.mark.parametrize(
    ("check", "sections"),
    [
        ("files.needed_file", {"config": {"state": "failed", "reason": NO_LIBRARY}}),
        ("config.unreadable", present(config={"error": BAD_LINE})),
    ],
)
def test_a_manager_on_which_nothing_can_start(run_checks, check, sections, name, failure, is_the_cause):
    broken = {**host(name=name), "hostname": f"{name}.pool.test"}
    broken["instances"][0]["sections"] = sections
    judged = run_checks(f"{check} collector.unreachable", {name: broken, "ep1": host(collectors=links(failure))})
    assert roots(judged) == ([check] if is_the_cause else ["collector.unreachable", check])


@pytest.mark.parametrize(("removed", "is_the_cause"), [("/etc/condor", True), ("/etc/condor/condor_config", False)])
@pytest.mark.parametrize("is_made_again", [True, False])
def test_a_manager_refuses_every_token_when_its_keys_went_with_its_settings(
    fake_host, run_checks, removed, is_the_cause, is_made_again
):
    manager = fake_host("cm")
    manager.remove(removed)
    if is_made_again:
        manager.mkdir("/etc/condor")
    manager.answer("condor_config_val", stderr="File specified in CONDOR_CONFIG environment variable:", status=1)
    hosts = {"cm": manager.snapshot(), "ep1": host(collectors=links("authentication"))}
    judged = run_checks("config.unreadable collector.unreachable", hosts)
    assert roots(judged) == [*["collector.unreachable"] * (not is_the_cause), "config.unreadable"]


def test_a_name_whose_protocol_is_turned_off(fake_host):
    node = fake_host("ep")
    node.configure("ENABLE_IPV4 = False")
    [finding] = node.findings("collector.unreachable")
    assert finding["details"][-1].startswith("ENABLE_IPV4 = False (")
    assert finding["advice"].startswith("Correct ENABLE_IPV4,")


@pytest.mark.parametrize(
    ("setting", "blamed"), [("NO_DNS = True", "NO_DNS"), ("ENABLE_IPV6 = False", "COLLECTOR_HOST")]
)
def test_a_name_that_is_unknown_to_htcondor(run_checks, setting, blamed):
    [finding] = run_checks("collector.unreachable", {"ep1": host(setting, collectors=links("name"))}).findings
    assert finding["advice"].startswith(f"Correct {blamed},")


@pytest.mark.parametrize(
    ("kind", "entry", "quoted"),
    [
        ("name", "cm.pool.test", ["COLLECTOR_HOST", "CONDOR_HOST", "MANAGER"]),
        ("refused", "cm.pool.test", ["COLLECTOR_HOST", "CONDOR_HOST", "MANAGER"]),
        ("timeout", "cm.pool.test", ["COLLECTOR_HOST", "CONDOR_HOST", "MANAGER"]),
        ("authentication", "cm.pool.test", []),
        ("name", "edited.pool.test", []),
    ],
)
def test_an_address_that_fails_comes_with_the_settings_that_give_it(run_checks, kind, entry, quoted):
    ep1 = host(f"COLLECTOR_HOST = {entry}\nCONDOR_HOST = $(MANAGER)\nMANAGER = {entry}", collectors=links(kind))
    [written] = [k for k in ep1["instances"][0]["sections"]["config"]["data"]["knobs"] if ", line 1" in k[3]]
    written[2] = "$(CONDOR_HOST)"
    [finding] = run_checks("collector.unreachable", {"ep1": ep1}).findings
    assert [line.split(" = ")[0] for line in finding["details"] if " = " in line] == quoted


REFUSED_AS_A_SERVER = (
    "ADVERTISE_MASTER failed!\nSECMAN:2009:DENIED authorization of server 'unauthenticated@unmapped/198.18.0.11' (I am "
    "acting as the client): reason: CLIENT authorization policy contains no matching ALLOW entry for this request"
)


@pytest.mark.parametrize("role", ["ep", "cm"])
def test_a_host_that_refuses_the_collector_is_blamed_itself(fake_host, role):
    node = fake_host(role)
    node.configure("ALLOW_CLIENT = nosuchname")
    node.answer("condor_ping", stderr=REFUSED_AS_A_SERVER, status=1)
    [finding] = node.findings("collector.unreachable")
    assert finding["summary"].startswith("This host's own ALLOW_CLIENT")
    assert finding["details"][0] == "It knows the collector as unauthenticated@unmapped/198.18.0.11."
    assert finding["details"][1].startswith("ALLOW_CLIENT = ")


def test_a_manager_whose_client_policy_is_not_what_keeps_a_tool_out(fake_host):
    manager = fake_host("cm")
    manager.configure("ALLOW_CLIENT = */*.pool.test")
    manager.answer("condor_ping", stderr="AUTHENTICATE:1003:Failed to authenticate with any method", status=1)
    assert manager.findings("collector.unreachable") == []
