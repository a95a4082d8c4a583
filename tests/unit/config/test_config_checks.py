import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.knob_kinds import kind_of
from made_up_hosts import NOW, host, knob, links, pool

STRONG = "SEC_DEFAULT_AUTHENTICATION = REQUIRED\nALLOW_DAEMON = condor@*\n"


@pytest.fixture
def found(run_checks):
    def run(check, hosts, pool=None, field="severity"):
        judgement = run_checks(check, hosts if "instances" not in hosts else {"ep1": hosts}, pool)
        assert not judgement.unknown
        return [finding[field] for finding in judgement.findings]

    return run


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


@pytest.mark.parametrize(
    ("settings", "subjects"),
    [
        (STRONG + "ALLOW_WRITE = *", []),
        ("ALLOW_DAEMON = condor@*\nSEC_DEFAULT_INTEGRITY = REQUIRED\nALLOW_WRITE = *", []),
        ("ALLOW_DAEMON = *.pool.test\nALLOW_WRITE = 10.0.0.0/8", []),
        ("ALLOW_DAEMON = condor@*\nALLOW_WRITE = *\nDENY_WRITE = *@unmapped", []),
        (STRONG + "ALLOW_READ = *\nSEC_READ_AUTHENTICATION_METHODS = ANONYMOUS, CLAIMTOBE", []),
        ("ALLOW_DAEMON = condor@*\nALLOW_WRITE = */*", ["ALLOW_WRITE"]),
        ("ALLOW_DAEMON = condor@*\nALLOW_ADMINISTRATOR_STARTD = *", ["ALLOW_ADMINISTRATOR_STARTD"]),
        (STRONG + "ALLOW_WRITE = *\nSTARTD.SEC_WRITE_AUTHENTICATION = OPTIONAL", ["ALLOW_WRITE"]),
        (STRONG + "SEC_DEFAULT_AUTHENTICATION_METHODS = fs,claimtobe", ["SEC_DEFAULT_AUTHENTICATION_METHODS"]),
        (
            STRONG + "ALLOW_WRITE = *\nSEC_WRITE_AUTHENTICATION_METHODS = ANONYMOUS",
            ["SEC_WRITE_AUTHENTICATION_METHODS"],
        ),
    ],
)
def test_open_access(found, settings, subjects):
    assert found("security.open_access", host(settings), field="subject") == subjects


@pytest.mark.parametrize(
    ("settings", "severities"),
    [
        ("ALLOW_DAEMON = a@b\nALLOW_ADVERTISE_STARTD =", ["warning"]),
        ("ALLOW_DAEMON_COLLECTOR = a@b", []),
        ("ALLOW_WRITE = a@b\nLEGACY_ALLOW_SEMANTICS = true", []),
        ("ALLOW_WRITE = a@b", ["warning"]),
        ("ALLOW_DAEMON = a@b\nDENY_ADVERTISE_STARTD = *", ["warning"]),
    ],
)
def test_a_level_is_judged_after_fallback(found, settings, severities):
    assert found("security.open_access", host(f"ALLOW_NEGOTIATOR = a@b\n{settings}", "MASTER COLLECTOR")) == severities


def token(**claims):
    usual = {"file": "/t", "line": 1, "issuer": "pool.test", "subject": "condor", "key": "POOL", "expires": None}
    return {**usual, **claims}


@pytest.mark.parametrize(
    ("tokens", "link", "settings", "severities"),
    [
        ([token()], links(), "", []),
        ([token(expires=NOW - 5)], links("authentication"), "", ["critical"]),
        ([token(expires=NOW - 5)], links(method="SSL"), "", ["info"]),
        ([token(expires=NOW + 900)], links(), "", ["warning"]),
        ([token(expires=NOW + 900), token(line=2)], links(), "", ["info"]),
        ([token(issuer="other")], links("authentication"), "", ["critical"]),
        ([token(), token(issuer="other", line=2)], links(), "FLOCK_TO = other", []),
        ([token(), token(key="OLD", line=2)], links(), "", ["info"]),
    ],
)
def test_tokens(found, tokens, link, settings, severities):
    hosts = {
        "cm": host("", "MASTER COLLECTOR", "cm", tokens={"tokens": [], "keys": ["POOL"]}),
        "ep1": host(settings, tokens={"tokens": tokens, "keys": []}, collectors=link),
    }
    assert found("security.token", hosts) == severities


def test_a_refused_token_is_unknown_without_its_collector(run_checks):
    node = host(tokens={"tokens": [token()], "keys": []}, collectors=links("authentication"))
    assert [each["host"] for each in run_checks("security.token", {"ep1": node}).unknown] == ["ep1"]


@pytest.mark.parametrize(
    ("changes", "severities"),
    [
        ({}, []),
        ({"names": ["*.pool.test"]}, []),
        ({"names": ["*.test"]}, ["critical"]),
        ({"not_after": NOW - 1}, ["critical"]),
        ({"not_before": NOW + 500}, ["critical"]),
        ({"not_after": NOW + 500}, ["warning"]),
    ],
)
def test_certificates(found, changes, severities):
    good = {"path": "/c", "damaged": "", "names": ["EP1.pool.test"], "common_names": [], "untrusted": ""}
    need = {"only_way": True, "named": True, "methods": knob("SEC_DEFAULT_AUTHENTICATION_METHODS", "SSL")}
    in_use = {**good, "not_before": 0, "not_after": 2 * NOW, **changes}
    setup = {"side": "SERVER", "knob": None, "needs": {"STARTD": need}, "pairs": [], "in_use": in_use}
    assert found("security.certificate", host(certificates={"certificates": [setup]})) == severities


@pytest.mark.parametrize(
    ("clocks", "call", "wrong"),
    [
        ([0, 0, 900], 1, ["ep2"]),
        ([0, -900], 1, ["ep1"]),
        ([900, 900, 900], 1, []),
        ([900, 900, 900, 0], 1, ["ep3"]),
        ([0, 0, 200], 200, []),
    ],
)
def test_the_minority_has_the_wrong_clock(found, clocks, call, wrong):
    hosts = {f"ep{n}": host(name=f"ep{n}", clock=clock, call=call) for n, clock in enumerate(clocks)}
    assert found("node.clock_skew", hosts, field="host") == wrong


@pytest.mark.parametrize(("collector_ahead", "wrong"), [(0, []), (-900, ["ep1"])])
def test_the_collector_decides_between_one_host_and_the_controller(found, collector_ahead, wrong):
    assert found("node.clock_skew", host(clock=900), pool({}, clock=collector_ahead), "host") == wrong


@pytest.mark.parametrize(("master_ahead", "wrong"), [(0, []), (-290, ["ep1"])])
def test_a_slots_old_time_is_no_wrong_clock(found, master_ahead, wrong):
    untimed, ads = host(), pool({"ep1": "<10.1.0.5:9618>"})
    del untimed["asked_at"]
    sample = ads["sections"]["daemon_ads"]["data"]["collectors"]["cm.pool.test"]
    (slot,) = sample["ads"]
    master = {**slot, "MyType": "DaemonMaster", "MyCurrentTime": NOW + master_ahead}
    sample["ads"] = [master, {**slot, "MyCurrentTime": NOW - 290}]
    assert found("node.clock_skew", untimed, ads, "host") == wrong


@pytest.mark.parametrize(
    ("address", "causes"),
    [
        ("<10.1.0.5:9618?addrs=10.1.0.5-9618+[--1]-9618>", []),
        ("<127.0.1.1:9618?addrs=127.0.1.1-9618+[--1]-9618>", ["loopback"]),
        ("<127.0.0.1:9618?CCBID=10.1.0.1:9618%231>", []),
        ("<10.1.0.5:0>", ["port"]),
        ("<172.17.0.1:9618>", ["interface"]),
        ("<192.168.0.5:9618>", []),
    ],
)
def test_addresses(found, address, causes):
    ads = pool({"ep1": address, "ep2": "<192.168.0.6:9618>"})
    assert found("collector.bad_address", host(collectors=links()), ads, "cause") == causes


def test_a_pool_of_one_host_may_use_loopback(found):
    assert not found("collector.bad_address", host(collectors=links(method="FAMILY")), pool({"ep1": "<127.0.0.1:9>"}))


@pytest.mark.parametrize(
    ("ads", "link", "started", "count"),
    [
        (pool({}), links(), 0, 1),
        (pool({"ep1": "<10.1.0.5:9618>"}), links(), 0, 0),
        (pool({}, uptime=100), links(), 0, 0),
        (pool({}), links(), NOW - 100, 0),
        (pool({}), links("timeout"), 0, 0),
    ],
)
def test_missing_node(found, ads, link, started, count):
    startd = {"name": "STARTD", "pid": 9, "started": started, "address": "<10.1.0.5:9618>", "not_answering": ""}
    assert len(found("pool.missing_node", host(collectors=link, daemons={"daemons": [startd]}), ads)) == count


def test_an_execute_point_that_names_no_collector(found):
    assert found("pool.missing_node", host("COLLECTOR_HOST ="), field="subject") == ["COLLECTOR_HOST"]
