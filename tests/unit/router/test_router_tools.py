"""Reading what HTCondor's tools printed for tests/recorded/router/routes.conf, and what happens when they fail."""

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.config import Config, Knob
from ansible_collections.medic.htcondor.plugins.module_utils.fixes.router import rehearsal
from ansible_collections.medic.htcondor.plugins.module_utils.model.steps import Invalid
from ansible_collections.medic.htcondor.plugins.module_utils.probes.router import flaws
from ansible_collections.medic.htcondor.plugins.module_utils.probes.router.admission import Admission
from ansible_collections.medic.htcondor.plugins.module_utils.probes.router.prediction import Outcome
from ansible_collections.medic.htcondor.plugins.module_utils.probes.router.queues import Job, read_jobs
from ansible_collections.medic.htcondor.plugins.module_utils.probes.router.routing import Routed, Router
from ansible_collections.medic.htcondor.plugins.module_utils.system.commands import Output
from ansible_collections.medic.htcondor.plugins.module_utils.system.deadlines import Deadline
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import CannotTell, Refused

JOBS = [Job(f"{cluster}.0", "") for cluster in range(1, 7)]
FAILURES = [Output(0, "", ""), Output(-11, "", ""), Output(1, "", "no such option")]


class Replay:
    """Tools that answer by the first of these arguments that they are given."""

    def __init__(self, answers):
        self.answers, self.files, self.deadline = answers, [], Deadline(60)

    def scratch_file(self, text):
        self.files.append(text)
        return "/dev/null"

    def run(self, tool, *arguments, **options):
        return next(answer for argument, answer in self.answers.items() if argument in arguments)


def config(daemon, **settings):
    return Config((Knob(name, text, text, "/etc/x, line 1") for name, text in settings.items()), daemon)


@pytest.fixture
def tools(recorded):
    def replay(version):
        routed = (recorded(f"router/routed-{version}.{stream}.txt") for stream in ("stdout", "stderr"))
        table = Output(0, recorded(f"router/table-{version}.txt"), "")
        return Replay({"-config": table, "-route-jobs": Output(0, *routed)})

    return replay


@pytest.mark.parametrize(
    ("version", "routes", "old"),
    [("23.9", "Prio Prio Br Old Edit Local", ["Br", "Old"]), ("25.14", "Prio Prio Local Local Edit Local", [])],
)
def test_each_job_has_its_route(tools, version, routes, old):
    router = Router(tools(version), config("JOB_ROUTER"))
    batch = [each for some in router.route(JOBS) for each in some]
    assert [each.route for each in batch] == routes.split()
    assert [each.job.id for each in batch if each.ad is None] == ["5.0"]
    assert not any(each.error for each in batch)
    assert [each.name for each in router.table.routes if each.old_syntax] == old


def test_dropped_routes_have_their_reasons(tools):
    settings = config("JOB_ROUTER", JOB_ROUTER_ROUTE_NAMES="prio, Bad Gone", JOB_ROUTER_ROUTE_Bad="SETT x 1")
    dropped = flaws.dropped_routes(settings, Router(tools("23.9"), settings).table)
    assert [(each["route"], each["error"]) for each in dropped] == [
        ("Bad", "SETT is not a valid transform keyword"),
        ("Gone", ""),
    ]


def test_the_tool_gets_the_routers_own_settings_without_limits_or_side_effects(tools):
    replay = tools("23.9")
    route = "MaxJobs = 5\nMaxIdleJobs = 0\nUseSharedX509UserProxy = true"
    settings = {"A": "plain", "JOB_ROUTER.A": "own", "LOCAL_CONFIG_FILE": "/bin/x|", "JOB_ROUTER_ROUTE_R": route}
    Router(replay, config("JOB_ROUTER", **settings))
    lines = replay.files[-1].splitlines()
    assert {"A = own", "LOCAL_CONFIG_FILE = ", "MaxJobs = 100000000", "MaxIdleJobs = 0"} <= set(lines)
    assert "UseSharedX509UserProxy = true" not in lines


@pytest.mark.parametrize("failure", FAILURES)
@pytest.mark.parametrize("argument", ["-config", "-route-jobs"])
def test_a_router_tool_that_fails_cannot_tell(tools, argument, failure):
    replay = tools("23.9")
    replay.answers[argument] = failure
    with pytest.raises(CannotTell, match="condor_job_router_info"):
        list(Router(replay, config("JOB_ROUTER")).route(JOBS))


def test_a_job_that_the_tool_loses_is_not_passed(tools):
    replay = tools("23.9")
    replay.answers["-route-jobs"] = replay.answers["-route-jobs"]._replace(stderr="")
    with pytest.raises(CannotTell, match="printed no ad for job"):
        list(Router(replay, config("JOB_ROUTER")).route(JOBS))


@pytest.mark.parametrize("failure", FAILURES)
def test_a_destination_tool_that_fails_cannot_tell(failure):
    replay = Replay({"-ads:new": failure, "-jobtransforms": failure})
    with pytest.raises(CannotTell, match="condor_status"):
        Admission(replay, config("SCHEDD", SUBMIT_REQUIREMENT_NAMES="R", SUBMIT_REQUIREMENT_R="true"), {}, True)
    with pytest.raises(CannotTell, match="condor_transform_ads returned 0 of 1"):
        Admission(replay, config("SCHEDD", JOB_TRANSFORM_NAMES="T"), {}, True).arrivals([{"owner": '"alice"'}])


@pytest.mark.parametrize(
    ("expression", "local", "doubt"),
    [
        ('unparse(TARGET.A) == "1"', True, "unparse()"),
        ("Indirect", True, "eval()"),
        ('TARGET["A"] > 1', True, "TARGET as a whole"),
        ('x509UserProxyVOName == "cms"', True, "the job's proxy"),
        ('userMap("M", Owner) == "x"', False, "destination's own host"),
    ],
)
def test_what_is_not_modelled_is_said(expression, local, doubt):
    admission = Admission(Replay({}), config("SCHEDD"), {}, local)
    job = {"indirect": 'eval("A")', "x509userproxy": '"/tmp/proxy"'}
    uncertain = admission.uncertain_attributes(job, sandboxed=False)
    assert doubt in admission.not_modelled(admission.evaluator.question(expression, job), uncertain)
    assert not admission.not_modelled(admission.evaluator.question("RequestMemory > 1", job), uncertain)


def test_a_held_job_is_judged_as_it_would_be_once_released():
    (job,) = read_jobs('ClusterId = 7\nHoldReason = "x"\nHoldReasonCode = 26\nJobStatus = 5\nProcId = 1\n\n')
    assert (job.id, job.held, "Hold" in job.text) == ("7.1", True, False)


def test_a_candidate_must_leave_passing_jobs_and_their_routes_alone():
    def outcome(route="Prio", memory="1024"):
        return Outcome(Routed(JOBS[0], route), {"requestmemory": memory})

    rehearsal.compare(outcome(), outcome(), ["requestmemory"], must_pass=True)
    with pytest.raises(Invalid, match="would take route Local"):
        rehearsal.compare(outcome(), outcome(route="Local"), [], must_pass=False)
    with pytest.raises(Refused, match="which passes now"):
        rehearsal.compare(outcome(), outcome(memory="2048"), ["requestmemory"], must_pass=False)


@pytest.mark.parametrize(("version", "value"), [("25.7.2", "1"), ("25.8.2", None)])
def test_an_old_syntax_transform_counts_only_where_the_schedd_applies_it(version, value):
    replay = Replay({"-jobtransforms": Output(1, "A = 1\n\n", "")})
    settings = config("SCHEDD", JOB_TRANSFORM_NAMES="T", JOB_TRANSFORM_T="[ set_A = 1; ]")
    admission = Admission(replay, settings, {"condorversion": f'"$CondorVersion: {version} $"'}, True)
    assert admission.arrivals([{"owner": '"alice"'}])[0].get("a") == value


def test_the_tool_of_9_0_gets_the_transforms_as_one_file_of_rules():
    replay = Replay({"-rules": Output(0, "A = 1\n\n", "")})
    bodies = {
        "JOB_TRANSFORM_T": "NAME t\nREQUIREMENTS Big\nSET A 1\nTRANSFORM 1\nSET B 1",
        "JOB_TRANSFORM_U": "SET C 1",
    }
    admission = Admission(replay, config("SCHEDD", JOB_TRANSFORM_NAMES="T U", **bodies), {}, False, (9, 0, 17))
    assert admission.arrivals([{"owner": '"alice"'}]) == [{"a": "1"}]
    lines = [line for line in replay.files[-1].splitlines() if line.startswith(("SET", "NAME", "REQ", "TRANS"))]
    assert lines == ["SET MedicApplies Big", "SET A 1", "SET MedicApplies true", "SET C 1"]


def test_the_tool_of_9_0_cannot_tell_of_the_old_syntax():
    settings = config("SCHEDD", JOB_TRANSFORM_NAMES="T", JOB_TRANSFORM_T="[ set_A = 1; ]")
    admission = Admission(Replay({}), settings, {"condorversion": '"$CondorVersion: 9.0.17 $"'}, True)
    with pytest.raises(CannotTell, match="old syntax"):
        admission.arrivals([{"owner": '"alice"'}])
