import json

import pytest

from lab import wait_until
from lab.ce import ROUTER_LOG, ROUTES, in_force

PRIO = '+VO = "prio"'
POLICY = """
    SUBMIT_REQUIREMENT_NAMES = MinMemory HasProject Sane
    SUBMIT_REQUIREMENT_MinMemory = RequestCpus >= 1 && RequestMemory >= 1024
    SUBMIT_REQUIREMENT_HasProject = Project isnt undefined
    SUBMIT_REQUIREMENT_HasProject_REASON = "Every job needs a Project"
    SUBMIT_REQUIREMENT_Sane = RequestCpus < 100
"""


def by_subject(findings):
    return {finding["subject"]: finding for finding in findings}


def verdicts(run):
    return {(each["check"], each["subject"], each["severity"]) for each in run.problems()}


def test_look_alikes_are_silent_and_a_new_requirement_is_a_risk(ce, audit):
    met_later = """
        SUBMIT_REQUIREMENT_NAMES = ByPost ByDestination BySchedd OfSchedd Warns
        SUBMIT_REQUIREMENT_ByPost = Post
        SUBMIT_REQUIREMENT_ByDestination = Stamp == 1
        SUBMIT_REQUIREMENT_BySchedd = User isnt undefined && QDate > 0
        SUBMIT_REQUIREMENT_OfSchedd = MY.Name isnt undefined && MY.Draining isnt true
        SUBMIT_REQUIREMENT_Warns = RequestMemory > 9000
        SUBMIT_REQUIREMENT_Warns_IS_WARNING = true
        JOB_TRANSFORM_NAMES = Stamp
        JOB_TRANSFORM_Stamp = SET Stamp 1
    """
    one_job_a_route = """
        JOB_ROUTER_DEFAULT_MAX_JOBS_PER_ROUTE = 1
        JOB_ROUTER_POST_ROUTE_TRANSFORM_NAMES = Post
        JOB_ROUTER_TRANSFORM_Post = SET Post true
    """
    with in_force(ce.batch, met_later), in_force(ce, one_job_a_route):
        ce.submit(PRIO, count=4, spool=True)
        wait_until(lambda: len(ce.routed_jobs()) == 2, what="both routes to fill")
        run = audit(medic_checks="*")
        assert (run.problems(), run.unknown(check="router.*")) == ([], [])
        assert len(ce.routed_jobs()) == 2
        ce.remove_jobs()

    with in_force(ce.batch, POLICY):
        run = audit()
    assert verdicts(run) == {("router.requirement_mismatch", route, "warning") for route in ("Prio", "Local")}
    assert all("at risk" in finding["summary"] for finding in run.problems())


def test_the_route_the_requirement_the_clause_and_the_value_are_named(ce, audit):
    with in_force(ce.batch, POLICY) as path:
        prio, small, large = ce.submit(PRIO, count=2), ce.submit(), ce.submit("request_memory = 2048")
        ce.wait_until_routed(large)
        ce.wait_until_refused(f"{prio}.0")
        run = audit()
    assert verdicts(run) == {
        ("router.requirement_mismatch", "Prio", "critical"),
        ("router.requirement_mismatch", "Local", "warning"),
    }
    found = by_subject(run.problems())
    memory, project = found["Prio"]["evidence"]["requirements"]
    assert (memory["name"], memory["file"], memory["line"], project["name"]) == ("MinMemory", path, 3, "HasProject")
    assert memory["clauses"] == [
        {"clause": "RequestMemory >= 1024", "results": ["false"], "values": {"RequestMemory": ["512"]}}
    ]
    assert found["Prio"]["evidence"]["waiting"] == 2
    assert '{"medic_route_values":{"Prio":{"Project":"VALUE"}}}' in found["Prio"]["advice"]
    assert found["Local"]["evidence"]["jobs"] == [f"{small}.0"]
    assert "Sane" not in json.dumps(run.findings())
    assert not run.unknown()


def test_broken_requirements_and_dropped_routes(ce, audit):
    broken = """
        SUBMIT_REQUIREMENT_NAMES = Nowhere Garbled Mine
        SUBMIT_REQUIREMENT_Garbled = (RequestMemory >= 1024
        SUBMIT_REQUIREMENT_Mine = MY.RequestMemory > 0
    """
    routes = """
        JOB_ROUTER_ROUTE_NAMES = Typo Gone Prio
        JOB_ROUTER_ROUTE_Local =
        JOB_ROUTER_ROUTE_Typo @=end
          UNIVERSE vanilla
          SETT Project "x"
        @end
    """
    with in_force(ce.batch, broken), in_force(ce, routes):
        ce.submit()
        ce.wait_until_refused(f"{ce.submit(PRIO)}.0")
        run = audit(medic_checks="router.*,config.*")
    assert verdicts(run) == {
        ("router.requirement_broken", "Nowhere", "warning"),
        ("router.requirement_broken", "Garbled", "warning"),
        ("router.requirement_broken", "Mine", "critical"),
        # It takes in the finding of config.bad_transform, and with it the severity.
        ("router.route_ignored", "Typo", "critical"),
        ("router.route_ignored", "Gone", "warning"),
    }
    found = by_subject(run.findings())
    assert "SETT is not a valid transform keyword" in found["Typo"]["summary"]
    assert found["Mine"]["instance"] == "batch"
    assert found["Prio"]["explained_by"] == found["Mine"]["id"]
    assert found["no route"]["explained_by"]


@pytest.mark.parametrize(
    ("settings", "subject", "severity"),
    [
        ("JOB_ROUTER_POST_ROUTE_TRANSFORM_NAMES = Nope", "Nope", "critical"),
        ('JOB_ROUTER_ROUTE_NAMES = Old\nJOB_ROUTER_ENTRIES = [ name = "Old"; ]', "JOB_ROUTER_ENTRIES", "critical"),
    ],
)
def test_a_job_that_is_never_tried(ce, audit, settings, subject, severity):
    with in_force(ce, settings):
        ce.submit()
        run = audit()
    assert verdicts(run) == {("router.route_ignored", subject, severity)}
    assert not run.unknown()


def test_other_causes_are_told_apart(ce, audit):
    destination = """
        MAX_JOBS_PER_OWNER = 1
        QUEUE_SUPER_USER_MAY_IMPERSONATE = ^(alice|bob|admin)$
        JOB_TRANSFORM_NAMES = Bad
        JOB_TRANSFORM_Bad @=end
          REQUIREMENTS VO =?= "Transform"
          if $(MY.Cmd) +
            SET X 1
          endif
        @end
    """
    causes = {"Quota": "alice", "Disabled": "bob", "Stranger": "carol", "Transform": "admin", "Owner": "admin"}
    statements = {"Owner": 'SET Owner "bob"', "Faulty": "if $(MY.Cmd) +\nSET X 1\nendif"}
    routes = f"JOB_ROUTER_ROUTE_NAMES = {' '.join(causes)} Faulty\n" + "".join(
        f'JOB_ROUTER_ROUTE_{name} @=end\nUNIVERSE vanilla\nREQUIREMENTS VO =?= "{name}"\n'
        f"{statements.get(name, '')}\n@end\n"
        for name in causes
    )
    routes += "JOB_ROUTER_ROUTE_Faulty @=end\nUNIVERSE vanilla\n@end\nJOB_ROUTER_POST_ROUTE_TRANSFORM_NAMES = Fails\n"
    routes += f'JOB_ROUTER_TRANSFORM_Fails @=end\nREQUIREMENTS VO =?= "Faulty"\n{statements["Faulty"]}\n@end\n'
    ce.batch.submit(user="bob")
    ce.batch.remove_jobs()
    ce.batch.run("condor_qusers -disable bob -reason testing")
    with in_force(ce.batch, destination), in_force(ce, routes):
        ce.wait_until_routed(ce.submit('+VO = "Quota"'))
        ce.submit('+VO = "Faulty"')
        found = {}
        # Apart, since 23.9 hands an error that comes before the commit to the next submission that commits.
        for names in (["Quota", "Disabled", "Owner"], ["Stranger", "Transform"]):
            clusters = [ce.submit(f'+VO = "{name}"', user=causes[name]) for name in names]
            for cluster in clusters:
                ce.wait_until_refused(f"{cluster}.0", times=3)
            run = audit()
            found |= by_subject(run.findings(check="router.submit_failure"))
            ce.run(f"condor_rm {' '.join(map(str, clusters))}")
    ce.batch.run("condor_qusers -enable bob")
    assert {route: finding["evidence"]["cause"] for route, finding in found.items()} == {
        "Quota": "jobs_per_owner",
        "Disabled": "disabled_user",
        "Stranger": "owner_refused",
        "Transform": "destination_transform",
        "Owner": "attribute_refused",
        "Faulty": "route_error",
    }
    (impersonation,) = run.problems(check="router.destination")
    assert impersonation["evidence"]["owners"] == ["carol"]
    assert found["Stranger"]["explained_by"] == impersonation["id"]


@pytest.mark.parametrize(
    ("settings", "knobs"),
    [
        ("JOB_ROUTER_SCHEDD2_NAME = other@$(FULL_HOSTNAME)\nJOB_ROUTER_SCHEDD2_ADDRESS_FILE = /none", ["NAME"]),
        ("JOB_ROUTER_SCHEDD2_POOL = cm.pool.test:9\nJOB_ROUTER_SCHEDD2_ADDRESS_FILE = /none", ["POOL"]),
        ("JOB_ROUTER_SCHEDD2_SPOOL = /var/lib/condor/none", ["SPOOL"]),
    ],
)
def test_a_wrong_destination(ce, audit, settings, knobs):
    with in_force(ce, settings):
        run = audit()
    assert verdicts(run) == {("router.destination", f"JOB_ROUTER_SCHEDD2_{knob}", "critical") for knob in knobs}


def test_a_router_that_may_not_claim_its_own_schedds_jobs(ce, audit):
    with in_force(ce, "QUEUE_SUPER_USER_MAY_IMPERSONATE = nobody"):
        cluster = ce.submit()
        count = f"grep -c 'src={cluster}.0,.*could not be claimed' {ROUTER_LOG}"
        wait_until(lambda: int(ce.run(count, check=False).text) > 1, what="two failed claims")
        run = audit()
    assert [(each["check"], each["evidence"]["cause"]) for each in run.problems()] == [
        ("router.submit_failure", "claim_refused")
    ]


def test_a_destination_on_another_host_is_asked(pool, ce, audit):
    elsewhere = "JOB_ROUTER_SCHEDD2_NAME = ap.pool.test\nJOB_ROUTER_SCHEDD2_ADDRESS_FILE = /none"
    with in_force(pool["ap"], POLICY), in_force(ce, elsewhere):
        ce.submit("request_memory = 100")
        run = audit(medic_checks="router.requirement_*,router.destination")
    (mismatch,) = run.problems(check="router.requirement_mismatch")
    assert [each["name"] for each in mismatch["evidence"]["requirements"]] == ["MinMemory"]
    assert run.problems(check="router.destination", host="ap*", subject="QUEUE_SUPER_USER_MAY_IMPERSONATE")
    assert not run.unknown()


def test_a_plain_router_in_one_instance(pool, audit):
    host = pool["ap"]
    settings = f"""{ROUTES}
        DAEMON_LIST = $(DAEMON_LIST) JOB_ROUTER
        JOB_ROUTER_SOURCE_JOB_CONSTRAINT = TARGET.VO isnt undefined
        SUBMIT_REQUIREMENT_NAMES = MinMemory
        SUBMIT_REQUIREMENT_MinMemory = RequestMemory >= 1024
    """
    with in_force(host, settings):
        log = host.config_value("JOB_ROUTER_LOG")
        host.submit("request_memory = 2048")
        host.submit(f"request_memory = 2048\n{PRIO}")
        wait_until(lambda: host.run(f"grep -q 'failed to submit' {log}", check=False).ok, what="a refusal")
        run = audit("ap")
        host.remove_jobs()
    assert verdicts(run) == {("router.requirement_mismatch", "Prio", "critical")}
    assert not run.unknown()


def test_a_tool_that_crashes_gives_unknown(ce, audit):
    path, script = ce.run("command -v condor_transform_ads").text, "kill -SEGV $$"
    with in_force(ce.batch, f"{POLICY}\nJOB_TRANSFORM_NAMES = A\nJOB_TRANSFORM_A = SET A 1"):
        ce.submit()
        ce.run(f"mv {path} {path}.real; printf '#!/bin/sh\\n%s\\n' '{script}' >{path}; chmod +x {path}")
        try:
            run = audit()
        finally:
            ce.run(f"mv {path}.real {path}")
    (unknown,) = run.unknown(check="router.requirement_mismatch")
    assert "condor_transform_ads" in unknown["reason"]


def test_a_corrected_spool_is_a_fault_until_the_router_restarts(ce, audit):
    try:
        with in_force(ce, "JOB_ROUTER_SCHEDD2_SPOOL = /var/lib/condor/none"):
            ce.stop_router()
            ce.start_router()
            wait_until(lambda: "(SCHEDD2): /var/lib/condor/none" in ce.read(ROUTER_LOG), what="the router to start")
        (finding,) = audit(medic_checks="router.destination").problems()
    finally:
        ce.stop_router()
        ce.start_router()
    assert "watches /var/lib/condor/none/job_queue.log" in finding["summary"]
    assert "right by now" in finding["advice"]
    wait_until(lambda: "/none" not in ce.read(ROUTER_LOG).rpartition("(SCHEDD2): ")[2].partition("\n")[0])
    assert not audit(medic_checks="router.destination").problems()


def test_lines_that_do_not_do_what_they_say(ce, audit):
    route = """
        JOB_ROUTER_ROUTE_Prio @=end
          UNIVERSE vanilla
          Requirements = VO =?= "cms"
          SET Queue overnight
        @end
    """
    transform = "JOB_TRANSFORM_NAMES = Tag\nJOB_TRANSFORM_Tag = SET Tagged=true"
    with in_force(ce, route):
        cluster = ce.submit()
        routed = ce.wait_until_routed(cluster)[f"{cluster}.0"]
        with in_force(ce.batch, transform):
            refusal = ce.batch.run("condor_submit executable=/bin/true -queue 1 </dev/null", user="alice", check=False)
            run = audit(medic_checks="config.*")
    assert (routed["RouteName"], routed["Queue"]) == ("Prio", "/Expr(overnight)/")
    assert "transform" in refusal.stderr
    assert {(found["evidence"]["problem"], found["severity"]) for found in run.problems()} == {
        ("no_requirements", "warning"),
        ("bare_word", "warning"),
        ("incomplete", "critical"),
    }
    assert "the route takes every job" in " ".join(run.output.split())
