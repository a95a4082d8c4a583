import pytest
from made_up_hosts import FILE, NOW, host, links, present

CHECK = "schedd.submit_fails"
STOCK = "UID_DOMAIN = pool.test\nSEC_DEFAULT_AUTHENTICATION = REQUIRED\nSEC_DEFAULT_ENCRYPTION = required\n"
RELAXED = "SEC_DEFAULT_AUTHENTICATION = NEVER\nSEC_DEFAULT_ENCRYPTION = OPTIONAL"


@pytest.fixture
def judged(run_checks):
    def judge(settings, edited=True, runs="MASTER SCHEDD", job_began=None, version="23.9.6", is_busy=False):
        ap = host(STOCK, runs, "ap", version, file="/etc/condor/condor_config", submit_trial={"faults": []})
        sections = ap["instances"][0]["sections"]
        sections["config"]["data"]["knobs"] += host(settings)["instances"][0]["sections"]["config"]["data"]["knobs"][4:]
        files = [{"path": FILE, "written": NOW - 60}] if edited else []
        changes = {"files": files, "uncredited": [], "overridden": {}, "defaults": {}, "missing_paths": []}
        sections.update(present(setting_changes=changes))
        outcomes = [{"attempts": [{"began": job_began}]}] if job_began else []
        workloads = {"schedds": {"ap.pool.test": {} if is_busy else {"outcomes": outcomes}}}
        waiting = {"schedds": {"ap.pool.test": {"counts": {"idle": 0}}}}
        survey = present(workloads=workloads, waiting=waiting, dispatchers={"schedds": [{"Name": "ap.pool.test"}]})
        return run_checks(CHECK, {"ap": ap}, {"taken_at": NOW, "sections": survey})

    return judge


def subjects(judgement):
    assert [each["reason"] for each in judgement.unknown] == []
    return [finding["subject"] for finding in judgement.findings]


@pytest.mark.parametrize(
    ("setting", "shuts_out"),
    [
        *((f"DENY_WRITE = {value}", True) for value in ("*", "*/*", "bob@*, *@*/*")),
        *((f"DENY_WRITE = {value}", False) for value in ("anonymous@*", "*/10.0.0.0/8", "*.example.org", "")),
        ("DENY_WRITE_SCHEDD = *", True),
        ("STARTD.DENY_WRITE = *", False),
        ("SEC_WRITE_ENCRYPTION = never", True),
        ("SUBMIT.SEC_CLIENT_ENCRYPTION = False", True),
        ("SEC_CLIENT_NEGOTIATION = NEVER", True),
        ("TOOL.SEC_CLIENT_ENCRYPTION = NEVER", False),
        ("SEC_DEFAULT_ENCRYPTION = NEVER", False),
        ("SEC_WRITE_AUTHENTICATION = NEVER", False),
        ("SEC_READ_ENCRYPTION = NEVER", False),
    ],
)
def test_what_refuses_everyone_needs_no_recent_edit(judged, setting, shuts_out):
    assert subjects(judged(setting, edited=False)) == [setting.split()[0]] * shuts_out


@pytest.mark.parametrize(("version", "insists"), [("8.8.17", False), ("23.9.6", True), ("25.14.1", True)])
def test_a_schedd_insists_on_authentication(judged, version, insists):
    assert subjects(judged(RELAXED, version=version)) == ["SEC_DEFAULT_AUTHENTICATION"] * insists


@pytest.mark.parametrize(
    ("users", "shuts_out"),
    [
        *((users, True) for users in ("condor@*", "root@pool.test/*, condor_pool@*", "*@old.test/*")),
        *((users, False) for users in ("*", "alice@*", "*@POOL.test", "*@*.test/*", "+users", "AP.pool.test")),
        ("condor@*\nALLOW_DAEMON = *.pool.test", False),
        ("condor@*\nALLOW_ADMINISTRATOR = admin@pool.test", True),
    ],
)
def test_a_list_that_fits_no_user(judged, users, shuts_out):
    assert subjects(judged(f"ALLOW_WRITE = {users}")) == ["ALLOW_WRITE"] * shuts_out


@pytest.mark.parametrize("setting", ["ALLOW_WRITE = condor@*", "SEC_WRITE_AUTHENTICATION_METHODS = IDTOKENS"])
@pytest.mark.parametrize(
    "sign", [{"edited": False}, {"job_began": NOW - 5}, {"is_busy": True}, {"runs": "MASTER SCHEDD JOB_ROUTER"}]
)
def test_a_schedd_may_take_its_jobs_from_elsewhere(judged, setting, sign):
    assert subjects(judged(setting, **sign)) == []


@pytest.mark.parametrize("hosts", ["*.old.test", "*/10.9.0.0/16", "alice@*/submit.example.org"])
def test_a_list_of_other_hosts_may_hold_an_alias(judged, hosts):
    judgement = judged(f"ALLOW_WRITE = {hosts}")
    assert (judgement.findings, ["alias" in each["reason"] for each in judgement.unknown]) == ([], [True])


def test_a_job_from_before_the_edit_proves_nothing(judged):
    assert subjects(judged("ALLOW_WRITE = condor@*", job_began=NOW - 600)) == ["ALLOW_WRITE"]


@pytest.mark.parametrize(("methods", "is_unknown"), [("IDTOKENS, SSL", True), ("IDTOKENS fs", False), ("MUNGE", False)])
def test_whether_users_have_tokens_cannot_be_told(judged, methods, is_unknown):
    judgement = judged(f"SEC_DEFAULT_AUTHENTICATION_METHODS = {methods}")
    assert (judgement.findings, ["need a token" in each["reason"] for each in judgement.unknown]) == (
        [],
        [True] * is_unknown,
    )


@pytest.mark.parametrize(("on_the_node", "roots"), [("REQUIRED", ["cm"]), ("PREFERRED", ["ep1", "ep2"])])
def test_a_collector_that_forbids_what_the_nodes_require_is_the_cause(run_checks, on_the_node, roots):
    hung_up = links("refused")
    hung_up["collectors"][0]["failure"]["hung_up"] = True
    nodes = {
        name: host(f"SEC_DEFAULT_INTEGRITY = {on_the_node}", name=name, collectors=hung_up) for name in ("ep1", "ep2")
    }
    hosts = {"cm": host("SEC_DEFAULT_INTEGRITY = NEVER", "MASTER COLLECTOR", "cm"), **nodes}
    findings = run_checks("collector.unreachable", hosts).findings
    assert sorted(finding["host"] for finding in findings if not finding["explained_by"]) == roots
