import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.knob_kinds import kind_of
from made_up_hosts import host, knob


@pytest.mark.parametrize(
    ("name", "daemon", "version", "unset", "severity"),
    [
        ("START", "STARTD", "23.9.6", [], "critical"),
        ("START", "STARTD", "25.14.1", [], "warning"),
        ("START", "SCHEDD", "23.9.6", [], "warning"),
        ("HIBERNATE", "STARTD", "23.9.6", ["CPUIdle"], "critical"),
        ("HIBERNATE", "SCHEDD", "23.9.6", ["CPUIdle"], "info"),
        ("SYSTEM_PERIODIC_HOLD_REASON", "SCHEDD", "23.9.6", [], "warning"),
        ("SCHEDD.UPDATE_COLLECTOR_WITH_TCP", "STARTD", "23.9.6", [], "warning"),
        ("SCHEDD.UPDATE_COLLECTOR_WITH_TCP", "SCHEDD", "23.9.6", [], "critical"),
        ("GROUP_QUOTA_group_a.b", "NEGOTIATOR", "23.9.6", [], "critical"),
    ],
)
def test_a_bad_value_is_critical_only_where_a_daemon_exits(found, name, daemon, version, unset, severity):
    fault = {"knob": knob(name, "(1"), "kind": kind_of(name)._asdict(), "problem": "syntax", "unset_macros": unset}
    faults = {"environment_known": True, "faults": [{**fault, "seen_by": ["MASTER", daemon]}]}
    node = host("", f"MASTER {daemon}", version=version, config_values=faults)
    assert found("config.bad_value", node) == [severity]
    assert found("config.bad_value", node, field="blocks_upgrade") == [severity == "critical"]


@pytest.mark.parametrize(
    ("setting", "count"),
    [
        ("UID_DOMAIN = {{ domain | lower }}", 1),
        ("SITE = {% if x %}a{% endif %}", 1),
        ("LOG = /var/log/condor # moved", 1),
        ("SITE_LIST = {{1, 2}, {3}}", 0),
        ("DOCKER_EXTRA_ARGUMENTS = --log-opt tag={{Name}}", 0),
        ("SITE_NOTE = see # 4", 0),
        ("STARTD_CRON_A_PERIOD = 5m # often", 1),
        ("CONDOR_HOST = ${manager}", 1),
        ("TRUST_UID_DOMAIN = True # read by its first letter", 0),
    ],
)
def test_text_values(found, setting, count):
    assert len(found("config.bad_value", host(setting))) == count


@pytest.mark.parametrize(
    ("settings", "subjects"),
    [
        ("STARTD_CRON_JOBLIST = a\nSTARTD_CRON_A_EXECUTABLE = /a", []),
        ("STARTD_CRON_JOBLIST = a\nSTARTD_CRON_A_PERIOD = 1m", ["STARTD_CRON_a_EXECUTABLE"]),
        ("STARTD_CRON_JOBLIST = helth\nSTARTD_CRON_HEALTH_EXECUTABLE = /a", ["STARTD_CRON_helth_EXECUTABLE"]),
        ("JOB_ROUTER_ROUTE_NAMES = A\nJOB_ROUTER_ROUTE_A = x\nJOB_ROUTER_ROUTE_B = x", ["JOB_ROUTER_ROUTE_B"]),
        ('JOB_ROUTER_ROUTE_NAMES = Old\nJOB_ROUTER_ENTRIES = [ name = "Old" ]', []),
        ("JOB_TRANSFORM_NAMES = A\nJOB_TRANSFORM_A = $(JOB_TRANSFORM_Part)\nJOB_TRANSFORM_Part = x", []),
        ('SYSTEM_PERIODIC_HOLD = x\nSYSTEM_PERIODIC_HOLD_REASON = "x"', []),
        ("SYSTEM_PERIODIC_HOLD_Big = x", ["SYSTEM_PERIODIC_HOLD_Big"]),
    ],
)
def test_lists(found, settings, subjects):
    node = host(settings, "MASTER STARTD SCHEDD JOB_ROUTER")
    assert found("config.list_mismatch", node, field="subject") == subjects


def test_a_package_may_offer_what_is_not_listed(found):
    file = "/usr/share/condor-ce/config.d/02-ce-condor-defaults.conf"
    assert not found("config.list_mismatch", host("JOB_ROUTER_TRANSFORM_Spare = x", "MASTER JOB_ROUTER", file=file))


@pytest.mark.parametrize(("file", "count"), [("/etc/condor/60.conf", 1), ("/etc/condor/zzz-htcondor-medic.conf", 0)])
def test_a_replaced_list_is_one_finding_unless_a_repair_did_it(found, file, count):
    replaced = {"name": "JOB_TRANSFORM_NAMES", "value": "B", "file": file, "line": 1, "lost": [["A", "/etc/x", 1]]}
    files = {"replaced_lists": [replaced], "mentioned": []}
    node = host(
        "JOB_TRANSFORM_NAMES = B\nJOB_TRANSFORM_A = x\nJOB_TRANSFORM_B = x", "MASTER SCHEDD", config_files=files
    )
    assert len(found("config.list_mismatch", node)) == count


@pytest.mark.parametrize(("odd", "peers", "count"), [(1, 3, 1), (1, 2, 0), (2, 30, 2), (10, 30, 0)])
def test_only_a_few_among_many_are_outliers(found, odd, peers, count):
    hosts = {f"ep{n}": host(name=f"ep{n}", version="24.0.1" if n < odd else "23.9.6") for n in range(odd + peers)}
    assert found("config.outlier", hosts, field="subject") == ["CONDOR_VERSION"] * count


@pytest.mark.parametrize("digests", [None, {"run": "another", "knobs": {}}])
def test_withheld_values_are_not_taken_for_equal_without_digests_of_one_run(run_checks, digests):
    hosts = {f"ep{n}": host('START = Ticket == "<removed>"', name=f"ep{n}") for n in range(4)}
    for name, document in hosts.items():
        own = digests if name == "ep0" else {"run": "one", "knobs": {}}
        document["instances"][0]["sections"]["config"]["data"]["digests"] = own
    [unknown] = run_checks("config.outlier", hosts).unknown
    assert "a part of START is withheld" in unknown["reason"]
