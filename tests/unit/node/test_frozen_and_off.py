import json
import re

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.checks.views import Fleet, Host
from ansible_collections.medic.htcondor.plugins.module_utils.model.policy import Policy
from ansible_collections.medic.htcondor.plugins.module_utils.probes.collector import links
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.queues import read_queues
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.local_surveys import plan_local_surveys
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.surveys import plan_survey, stopped_collectors
from lab_snapshots import daemon, data, slot_ad
from made_up_hosts import present


def freeze(host, program):
    for process in host.instance().processes:
        if process.name == f"condor_{program}"[:15]:
            path = f"/proc/{process.pid}/stat"
            host.write(path, re.sub(r"\) \w ", ") T ", host.read(path)))


def down(host, run_checks):
    findings = run_checks("node.daemon_down", {"here": host.snapshot("daemons")}).findings
    return {finding["subject"]: finding for finding in findings}


@pytest.mark.parametrize(("name", "program"), [("ep", "procd"), ("ep", "starter"), ("ap", "shadow")])
def test_a_frozen_process_that_no_list_names(fake_host, run_checks, name, program):
    host = fake_host(name)
    assert down(host, run_checks) == {}
    freeze(host, program)
    [(subject, finding)] = down(host, run_checks).items()
    assert (subject, finding["severity"]) == (program.upper(), "critical")
    assert f"kill -CONT {finding['evidence']['pids'][0]}" in finding["advice"]


def test_a_frozen_shared_port_daemon_is_not_waited_for_and_hides_no_other(fake_host, run_checks):
    host = fake_host("ep")
    host.write("/var/log/condor/.master_address", "<198.18.0.13:9618?alias=ep.pool.test&noUDP&sock=master_40_5448>\n")
    freeze(host, "shared_port")
    assert list(down(host, run_checks)) == ["SHARED_PORT"]
    assert not [call for call in host.asked if "-address" in call or "condor_who" in call]
    freeze(host, "startd")
    assert set(down(host, run_checks)) == {"SHARED_PORT", "STARTD"}


def test_a_frozen_schedd_is_not_asked_on_its_host(fake_host):
    host = fake_host("ap")
    freeze(host, "schedd")
    host.snapshot("sandboxes", "paths_nodes_lack", "contact_files")
    assert not [call for call in host.asked if "condor_q" in call]


def test_nor_by_the_survey_of_its_pool(fake_host):
    ap = fake_host("ap")
    freeze(ap, "schedd")
    [pool] = Fleet([Host("ap", ap.snapshot("daemons", "collectors"))]).pools
    cm = fake_host("cm")
    survey = cm.survey()
    survey.instance.silent_peers = plan_survey(pool, Policy())["arguments"]["hints"]["silent_peers"]
    assert read_queues(survey)[1]["ap.pool.test"] == "the schedd is stopped by a signal"
    assert not [call for call in cm.asked if "-name ap.pool.test" in call]


def test_a_host_that_comes_after_a_frozen_collector_does_not_wait_for_it(fake_host):
    cm = fake_host("cm")
    assert stopped_collectors(cm.snapshot("daemons")) == []
    freeze(cm, "collector")
    stopped = stopped_collectors(cm.snapshot("daemons"))
    ep = fake_host("ep")
    instance = ep.instance()
    instance.options = {"stopped_collectors": stopped}
    [link] = links.collect(instance)["collectors"]
    assert link["failure"] == {
        "kind": "timeout",
        "message": "the port is open, but the collector is stopped by a signal",
        "hung_up": False,
        "by_client": False,
    }
    assert not [call for call in ep.asked if "condor_ping" in call]


def test_a_frozen_collector_is_not_asked_by_the_survey(healthy):
    daemon(healthy, "cm2", "COLLECTOR")["not_answering"] = "the collector is stopped by a signal"
    [pool] = Fleet([Host(name, document) for name, document in healthy["hosts"].items()]).pools
    assert list(plan_survey(pool, Policy())["arguments"]["hints"]["unreachable"]) == ["cm2.pool.test"]


@pytest.mark.parametrize(
    ("host", "name", "more", "warned"),
    [
        ("ap", "SCHEDD", {}, True),
        ("ep1", "SHARED_PORT", {}, True),
        ("ap", "SCHEDD", {"standby": True}, False),
        ("ep1", "STARTD", {}, False),
    ],
)
def test_a_daemon_that_is_off_and_has_no_stand_in(healthy, judged, host, name, more, warned):
    daemon(healthy, host, name).update(pid=None, started=None, state="Hold", **more)
    findings = judged(healthy, "node.service_off node.daemon_down", host)
    problems = [(each["check"], each["subject"]) for each in findings if each["severity"] == "warning"]
    assert problems == [("node.service_off", name)] * warned


@pytest.mark.parametrize(("name", "is_reported"), [("SHARED_PORT", True), ("STARTD", False)])
def test_a_daemon_that_ended_in_order_a_moment_ago(healthy, judged, name, is_reported):
    line = f"The {name} (pid 80) exited with status 0"
    ended = {"time": healthy["hosts"]["ep1"]["taken_at"] - 5, "lived": 600, "clean": True, "line": line}
    daemon(healthy, "ep1", "MASTER").update(state="")
    daemon(healthy, "ep1", name).update(pid=None, started=None, state="", exits=[ended])
    assert [each["subject"] for each in judged(healthy, "node.daemon_down", "ep1")] == [name] * is_reported


def test_a_schedd_that_is_off_and_could_not_start_is_not_to_be_turned_on(fake_host, run_checks):
    ap = fake_host("ap")
    ap.configure("MAX_SCHEDD_LOG = /no/such/path", reconfig=False)
    snapshot = ap.snapshot("daemons", "config_values")
    [schedd] = (d for d in snapshot["instances"][0]["sections"]["daemons"]["data"]["daemons"] if d["name"] == "SCHEDD")
    schedd.update(pid=None, started=None, state="Hold")
    findings = run_checks("node.service_off config.bad_value", {"ap": snapshot}).findings
    standing = [(each["check"], not each["explained_by"]) for each in findings]
    assert standing == [("config.bad_value", True), ("node.service_off", False)]


def test_a_daemon_that_waits_for_a_frozen_collector_is_its_symptom(healthy, judged):
    daemon(healthy, "ap", "SCHEDD")["not_answering"] = "the schedd did not answer"
    data(healthy, "ap", "collectors")["collectors"][0]["failure"] = {"kind": "timeout", "message": "silent"}

    def at_fault():
        return [each["subject"] for each in judged(healthy, "node.daemon_down") if each["severity"] != "info"]

    assert at_fault() == ["SCHEDD"]
    daemon(healthy, "cm1", "COLLECTOR")["not_answering"] = "the collector is stopped by a signal"
    assert at_fault() == ["COLLECTOR"]


def test_a_daemon_that_waits_behind_a_firewall_is_a_symptom_of_that(healthy, judged):
    daemon(healthy, "ap", "SCHEDD")["not_answering"] = "the schedd did not answer"
    data(healthy, "ap", "collectors")["collectors"][0]["failure"] = {"kind": "timeout", "message": "silent"}
    findings = judged(healthy, "node.daemon_down collector.unreachable")
    assert [each["check"] for each in findings if not each["explained_by"]] == ["collector.unreachable"]
    assert len(findings) == 2


def test_a_node_that_is_off_is_a_warning_only_for_jobs_that_need_it(recorded, judged):
    pool = json.loads(recorded("audit/node-off.txt"))
    [finding] = judged(pool, "node.service_off", thresholds={"stuck_after": 5})
    assert (finding["host"], finding["summary"]) == (
        "ep1",
        "The startd is turned off, and no other node can take 3 idle jobs.",
    )
    assert judged(pool, "node.service_off") == []


def test_a_daemon_that_was_not_waited_for_has_not_lost_its_updates(healthy, judged):
    for collector in ("cm1", "cm2"):
        slot_ad(healthy, collector, "ep1")["LastHeardFrom"] -= 5000
    daemon(healthy, "ep1", "STARTD")["started"] -= 9000
    assert judged(healthy, "collector.lost_updates")
    daemon(healthy, "ep1", "STARTD")["is_waiting"] = True
    assert judged(healthy, "collector.lost_updates") == []


def test_a_schedd_that_the_manager_cannot_reach_is_still_asked_on_its_own_host():
    hints = {"silent_peers": {"198.18.0.12:9618": "there is no connection to it"}}
    access_point = {"machine": "ap.pool.test", "host": "ap", "config": "", "unreachable": {}}
    survey = {"pool": "cm", "host": "cm", "arguments": {"hints": hints}, "access_points": [access_point]}
    sections = present(
        dispatchers={"schedds": [{"Name": "ap.pool.test", "Machine": "ap.pool.test"}]},
        queues={"schedds": {"ap.pool.test": {"error": "there is no connection to it"}}},
    )
    [follow_up] = plan_local_surveys(survey, {"sections": sections})
    assert follow_up["arguments"]["hints"]["silent_peers"] == {}
