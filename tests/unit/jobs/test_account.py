"""The account as the controller gives it: the findings on closed nodes, `pools`, its formats, and merging."""

import json
import subprocess

import pytest
import yaml
from ansible_collections.medic.htcondor.plugins.module_utils.checks.views import Fleet, Host
from ansible_collections.medic.htcondor.plugins.plugin_utils.findings.merging import merge
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports import markdown, prometheus, terminal
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.artifacts import SUMMARY, artifacts_of
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.content import build_report
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.metrics_record import record_of
from made_up_hosts import FILE, NOW, host, knob, present
from reporting import HOSTILE, ROOT, SCHEMA, make_run

CHECKS = ["pool.no_capacity", "pool.closed_node"]
DAY = 86400
INVENTORY = ["cm", "ep1", "ep2"]


def policy(text="false", values=(), passes=False, **more):
    clause = {"text": text, "through": ["START"], "values": dict(values), **more}
    return {"reason": "policy", "passes": passes, "since": None, "clause": clause}


def drain(age, remark="by root"):
    return {"reason": "draining", "passes": False, "since": NOW - age, "remark": remark}


def machine(name, closure=None, busy=0, idle_for=60):
    unused = [4 - busy, 1000 * (4 - busy), 0]
    return {
        "machine": f"{name}.pool.test",
        "busy": [busy, 1000 * busy, 0],
        "free": [0, 0, 0] if closure else unused,
        "closed": [{"closure": closure, "amount": unused}] if closure else [],
        "open": not closure,
        "started": NOW - 9 * DAY,
        "reconfigured": NOW - idle_for,
        **({} if busy else {"empty_since": NOW - idle_for}),
    }


def node(name, settings="", ending="", runs="MASTER STARTD", **sections):
    """`ending` is the last line of a master that is not running."""
    status = {"pid": None if ending else 9, "started": NOW - DAY, "address": "", "state": "", "not_answering": ""}
    status.update(standby=False, exits=[], last_words=ending, has_run=True)
    daemons = {"daemons": [{**status, "name": daemon} for daemon in runs.split()], "unit": {}}
    return host(settings, runs, name=name, daemons=daemons, **sections)


def audit(machines, nodes=None, now="2027-03-10T03:00:00Z", **options):
    documents = {"cm": host(runs="MASTER COLLECTOR", name="cm"), **(nodes or {})}
    run = make_run(documents, INVENTORY, now, **{"checks": CHECKS, **options})
    hosts = [Host(name, document) for name, document in documents.items()]
    snapshot = {"taken_at": NOW, "sections": present(capacity={"machines": machines})}
    report = build_report(run, Fleet(hosts, {"cm.pool.test:9618": snapshot}, INVENTORY))
    SCHEMA.validate(report)
    assert not report["unknown"]
    return report


def standing(report):
    found = (each for each in report["findings"] if not each["explained_by"])
    return sorted(f"{each['severity']} {each['host']} {each['check']}" for each in found)


BOTH = {"ep1": node("ep1"), "ep2": node("ep2")}
STOPPED = "**** condor_master (condor_MASTER) pid 9 EXITING WITH STATUS 0"
SICK = policy("Ok =?= true", {"Ok": "false"})


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        (machine("ep2"), []),
        (machine("ep2", busy=4), []),
        (machine("ep2", policy(passes=True)), []),
        (machine("ep2", policy(passes=True) | {"since": NOW - 3 * DAY}), []),
        (machine("ep2", policy(passes=True) | {"since": NOW - 8 * DAY}) | {"pilot": True}, []),
        (
            machine("ep2", policy(passes=True) | {"since": NOW - 8 * DAY}),
            ["critical ep1 pool.no_capacity", "critical ep2 pool.no_capacity"],
        ),
        (machine("ep2", policy("Big =?= true", {"Big": "undefined"}, unless_job_sets=["Big"])), []),
        (machine("ep2", policy(), busy=4), ["critical ep1 pool.no_capacity", "critical ep2 pool.no_capacity"]),
        (machine("ep2", drain(5), busy=1), ["critical ep1 pool.no_capacity", "warning ep2 pool.no_capacity"]),
    ],
)
def test_a_pool_takes_no_work_only_if_its_last_node_stays_closed(second, expected):
    assert standing(audit([machine("ep1", drain(5)), second], BOTH)) == expected


@pytest.mark.parametrize(
    ("closure", "idle_for", "severity"),
    [
        (drain(DAY - 60), 9 * DAY, None),
        (drain(DAY), 60, "warning"),
        (SICK, 60, "info"),
        (SICK, DAY, "warning"),
        (policy(), 60, None),
        (policy("LoadAvg < 0", {"LoadAvg": "0.1"}), DAY, "info"),
        (policy(), DAY, "info"),
        (policy(passes=True), DAY, None),
    ],
)
def test_one_closed_node(closure, idle_for, severity):
    report = audit([machine("ep1", closure, idle_for=idle_for), machine("ep2")], BOTH)
    assert standing(report) == ([f"{severity} ep1 pool.closed_node"] if severity else [])


@pytest.mark.parametrize("has_an_open_slot", [False, True])
def test_a_slot_without_memory_is_a_fault_unless_jobs_hold_it(has_an_open_slot):
    def report(passes):
        stranded = {"reason": "stranded", "passes": passes, "since": None, "remark": "memory"}
        machines = [machine("ep1", stranded) | {"open": has_an_open_slot}, machine("ep2")]
        return audit(machines, {**BOTH, "ep1": node("ep1", "SLOT_TYPE_1 = cpus=4 memory=50%")})

    assert standing(report(passes=True)) == []
    assert standing(report(passes=False)) == ["warning ep1 pool.closed_node"]
    assert f"SLOT_TYPE_1 = cpus=4 memory=50% ({FILE}:1)" in report(passes=False)["findings"][0]["details"]


def test_maintenance_accepts_a_forgotten_drain():
    report = audit([machine("ep1", drain(DAY)), machine("ep2")], BOTH, maintenance=["ep1"])
    assert report["verdict"] == "healthy"


def test_a_pool_without_slots_is_quiet_unless_its_nodes_are_stopped():
    stopped = {name: node(name, ending=STOPPED) for name in BOTH}
    assert standing(audit([])) == standing(audit([], {**stopped, "ep2": node("ep2")})) == []
    report = audit([], stopped)
    assert standing(report) == ["critical ep1 pool.no_capacity", "critical ep2 pool.no_capacity"]


def test_a_pool_whose_nodes_do_not_list_the_startd_takes_no_work():
    def master_alone(name, settings="DAEMON_LIST = MASTER", runs="MASTER SHARED_PORT", **more):
        return node(name, settings, runs=runs, **more)

    report = audit([], {name: master_alone(name) for name in BOTH})
    assert standing(report) == ["critical ep1 pool.no_capacity", "critical ep2 pool.no_capacity"]
    assert f"DAEMON_LIST = MASTER ({FILE}:1)" in report["findings"][0]["details"]
    assert standing(audit([machine("ep2")], {"ep1": master_alone("ep1")})) == []
    for other_use in ({"settings": "SCHEDD_HOST = ap"}, {"runs": "MASTER SCHEDD"}, {"ending": STOPPED}):
        assert standing(audit([], {"ep1": master_alone("ep1", **other_use)})) == []


def test_the_ads_of_a_startd_that_died_under_its_master_are_closed_cores():
    crashed = node("ep1")
    master, startd = crashed["instances"][0]["sections"]["daemons"]["data"]["daemons"]
    del master["has_run"], master["last_words"]
    startd["pid"] = None
    [pool] = audit([machine("ep1"), machine("ep2")], {"ep1": crashed})["pools"]
    assert [(entry["reason"], entry["hosts"]) for entry in pool["closed"]] == [("broken", ["ep1"])]


def test_the_clause_is_traced_to_its_line_and_its_cron_job():
    cron = {"name": "CHECK", "executable": knob("STARTD_CRON_CHECK_EXECUTABLE", "/opt/check", 7), "publishes": ["BIG"]}
    ep1 = node("ep1", "RANK = 0\nSTART = (Big =?= True)", start_inputs={"cron_jobs": [cron]})
    closure = policy("Big =?= true", {"Big": "undefined"}, unless_job_sets=["Big"])
    [entry] = audit([machine("ep1", closure), machine("ep2")], {"ep1": ep1})["pools"][0]["closed"]
    assert entry["detail"] == (
        f"START refuses every job, by its clause Big =?= true: Big is undefined. START = (Big =?= True) ({FILE}:2) "
        f"Big should come from the cron job CHECK, /opt/check ({FILE}:7)."
    )


def test_a_cron_job_is_known_by_its_prefix_its_script_or_the_file_that_it_prints(fake_host):
    ep = fake_host("ep")
    ep.write("/etc/condor/check", "#!/bin/sh\necho ScratchOk = True; echo Other = 1\n")
    ep.write("/etc/condor/state", "StartJobs = False\n")
    ep.write("/etc/condor/cat", "\x7fELF\x02\x01 ScratchOk")
    ep.configure(
        "START = ScratchOk && StartJobs && Site_Ready\nSTARTD_CRON_JOBLIST = A, B, C\n"
        "STARTD_CRON_A_EXECUTABLE = /etc/condor/check\n"
        "STARTD_CRON_B_EXECUTABLE = /etc/condor/cat\nSTARTD_CRON_B_ARGS = /etc/condor/state\n"
        "STARTD_CRON_C_EXECUTABLE = /missing\nSTARTD_CRON_C_PREFIX = Site_"
    )
    jobs = ep.snapshot("start_inputs")["instances"][0]["sections"]["start_inputs"]["data"]["cron_jobs"]
    assert {job["name"]: job["publishes"] for job in jobs} == {
        "A": ["SCRATCHOK"],
        "B": ["STARTJOBS"],
        "C": ["SITE_READY"],
    }


def test_merging_counts_a_pool_once_and_keeps_what_each_slice_learnt():
    machines = [machine("ep1", policy()), machine("ep2", policy(), busy=1), machine("ep3")]
    nodes = {"ep1": node("ep1", "START = False"), "ep2": node("ep2", ending="Killed")}
    parts = [audit(machines, {name: nodes[name]}, f"2027-03-10T0{hour}:00:00Z") for hour, name in enumerate(nodes)]
    parts.append(audit(machines, now="2027-03-10T05:00:00Z"))
    merged, whole = merge(parts, make_run(INVENTORY)), audit(machines, nodes)
    SCHEMA.validate(merged)
    [account], [expected] = merged["pools"], whole["pools"]
    assert account["cores"] == expected["cores"] == {"total": 12, "busy": 0, "free": 4, "closed": 8}
    assert [(entry["reason"], entry["hosts"]) for entry in account["closed"]] == [
        ("broken", ["ep2"]),
        ("policy", ["ep1"]),
    ]
    assert f"{FILE}:1" in account["closed"][1]["detail"]


def test_a_remark_stays_text_in_every_format():
    report = audit([machine("ep1", drain(DAY, HOSTILE)), machine("ep2", busy=1)], BOTH)
    printed = terminal.render(report, make_run([]))
    assert "Pool cm.pool.test: 8 cores (1 busy, 3 free, 4 closed), 7.8 GiB (12% busy)\n" in printed
    assert "  Closed cores: 4 draining (ep1)\n" in printed
    artifact = artifacts_of(report, sliced=False)[SUMMARY]
    assert artifact["pools"][0]["closed"] == [{"reason": "draining", "cores": 4}]
    assert "\x1b" not in printed + markdown.render(report)
    assert "{{" not in json.dumps(artifact["pools"] + artifact["account"])


def test_the_gauges_outlast_a_run_that_read_no_slots_only_if_that_was_narrower():
    report = audit([machine("ep1")], BOTH)
    run = make_run(INVENTORY)
    earlier, blind = record_of(report, run, None), {**report, "pools": []}
    assert "pool_cores{" in prometheus.render(record_of({**blind, "checks": ["files.disk_space"]}, run, earlier))
    assert "pool_cores{" not in prometheus.render(record_of(blind, run, earlier))


@pytest.mark.needs_setup
def test_the_alerts_on_the_account(tmp_path):
    def case(closure, reason, firing):
        report = audit([machine("ep1", closure), machine("ep2")], BOTH)
        report["pools"][0].update(jobs={"running": 0, "idle": 2, "held": 0}, waiting=[{"reason": reason, "jobs": 2}])
        metrics = prometheus.render(report)
        subprocess.run(["promtool", "check", "metrics"], input=metrics, text=True, check=True)
        lines = (line.rsplit(" ", 1) for line in metrics.splitlines() if line.startswith("htcondor_medic_pool_"))
        expression = 'group by (alertname) (ALERTS{alertstate="firing", pool="cm.pool.test"})'
        alerts = [{"labels": f'{{alertname="HTCondor{name}"}}', "value": 1} for name in firing]
        return {
            "interval": "5m",
            "input_series": [{"series": name, "values": f"{value}x400"} for name, value in lines],
            "promql_expr_test": [{"expr": expression, "eval_time": "27h", "exp_samples": alerts}],
        }

    cases = [case(None, "pool_busy", []), case(drain(5), "unexplained", ["CoresClosed", "JobsCannotStart"])]
    rules = {"rule_files": [str(ROOT / "examples/prometheus/alerts.yml")], "evaluation_interval": "5m", "tests": cases}
    (tmp_path / "test.yml").write_text(yaml.dump(rules))
    subprocess.run(["promtool", "test", "rules", str(tmp_path / "test.yml")], check=True)
