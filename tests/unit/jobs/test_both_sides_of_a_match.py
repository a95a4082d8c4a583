"""Both sides of a match, as the real condor_status evaluates them on a recorded slot and its variations."""

import subprocess
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.classads import parse_long
from ansible_collections.medic.htcondor.plugins.module_utils.condor.config import Config, Knob
from ansible_collections.medic.htcondor.plugins.module_utils.condor.tools import Tools
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.queries import Schedd
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.waiting import (
    explaining,
    negotiator_obstacles,
    slot_ads,
    slot_obstacles,
    slot_table,
    unused_room,
)
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.waiting.case import AccessPoint, Case
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.waiting.census import (
    Census,
    IdleGroup,
    Likeness,
)
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.waiting.conditions import lower_names
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.waiting.matching import with_slots
from ansible_collections.medic.htcondor.plugins.module_utils.probes.pool_survey import Survey
from ansible_collections.medic.htcondor.plugins.module_utils.system.commands import Output
from ansible_collections.medic.htcondor.plugins.module_utils.system.deadlines import Deadline

from lab import tools_command

pytestmark = pytest.mark.needs_setup

(SLOT,) = parse_long((Path(__file__).parents[2] / "recorded/jobs/partitionable-slot-23.9.txt").read_text())
EMPTY = {"Cpus": 8, "TotalSlotCpus": 8, "Memory": 4000, "TotalSlotMemory": 4000, "Start": "true"}
FULL = {"Cpus": 0, "Memory": 10}
STATIC = {"PartitionableSlot": None, "Cpus": 1, "TotalSlotCpus": 1, "Requirements": "START"}
TWO_GPUS = {
    "TotalSlotGPUs": 2,
    "GPUs": 1,
    "Cpus": 7,
    "AvailableGPUs": "{ GPUs_GPU_a }",
    "GPUs_GPU_a": "[ Capability = 7.0 ]",
    "GPUs_GPU_b": "[ Capability = 9.0 ]",
}
WANTS_A_GPU = {"RequestGPUs": "1", "Requirements": "countMatches(MY.RequireGPUs,TARGET.AvailableGPUs) >= RequestGPUs"}
JOB = {"RequestCpus": "1", "RequestMemory": "(ImageSize + 1023) / 1024", "ImageSize": "100000", "RequestDisk": "1"}


class Collector(Tools):
    """An instance whose collector is a file."""

    def __init__(self, folder):
        super().__init__([], {}, None, Deadline(300), str(folder))
        self.tools, self.folder, self.calls = self, folder, 0

    def run(self, tool, *arguments, **_):
        self.calls += 1
        done = subprocess.run(
            tools_command([tool, *arguments], [self.folder]), capture_output=True, text=True, check=False
        )
        return Output(done.returncode, done.stdout, done.stderr)

    def ask(self, tool, _pool, collector, *arguments, **_):
        return self.run(tool, "-ads", collector, *arguments)


@pytest.fixture
def survey_of(tmp_path):
    def survey(slots):
        names = ({"Name": f'"slot1@ep{number}"', "Machine": f'"ep{number}"'} for number in range(1, len(slots) + 1))
        ads = ({**SLOT, **EMPTY, **name, **slot} for name, slot in zip(names, slots, strict=True))
        texts = ("".join(f"{key} = {value}\n" for key, value in ad.items() if value is not None) for ad in ads)
        (tmp_path / "slots").write_text("\n".join(texts))
        return Survey(Collector(tmp_path), [str(tmp_path / "slots")], {})

    return survey


@pytest.fixture
def compare(survey_of):
    def fits(slots, jobs):
        survey = survey_of(slots)
        fits.collector = survey.instance
        cases = [SimpleNamespace(job=lower_names({**JOB, **job}), universe="5") for job in jobs]
        read, matched = with_slots(survey, cases, [""] * len(cases), [])
        return [(case, slot_obstacles.Fit(read, match)) for case, match in zip(cases, matched, strict=True)]

    return fits


def verdict(case, fit):
    if not fit.suitable:
        return "none meets " + " && ".join(condition.text for condition in fit.excluding())
    found = slot_obstacles.closed(case, fit, others_run=False) or slot_obstacles.not_free(case, fit, fit.awake)
    if not found:
        return "free" if fit.is_certain else "not known"
    return f"{found['kind']}{' by the site' * found['by_site']} {' '.join(found['machines'])}".strip()


@pytest.mark.parametrize(
    ("slots", "job", "expected"),
    [
        ([FULL, {}], {}, "free"),
        ([FULL], {"RequestCpus": "8"}, "busy"),
        ([{"Cpus": 1, "Memory": 1000}], {"RequestMemory": "1000"}, "busy"),
        ([{"Cpus": 1, "Memory": 120}], {}, "busy"),
        ([FULL], {"RequestCpus": "9"}, "none meets TARGET.RequestCpus <= MY.Cpus"),
        ([{**STATIC, "State": '"Claimed"'}], {}, "busy"),
        ([{**STATIC, "State": '"Matched"', "Requirements": "false"}], {}, "busy"),
        ([{"A": 1}, {"B": 1}], {"Requirements": "Cpus > 0 && A == 1 && B == 1"}, "none meets A == 1 && B == 1"),
        ([{"Big": "Half * 2", "Half": 3}], {"Requirements": "TARGET.Big == 6"}, "free"),
        ([{"Share": 500}], {"RequestMemory": "TARGET.Share * 9"}, "none meets TARGET.RequestMemory <= MY.Memory"),
        ([TWO_GPUS], {**WANTS_A_GPU, "RequireGPUs": "Capability >= 7"}, "free"),
        ([TWO_GPUS], {**WANTS_A_GPU, "RequireGPUs": "Capability >= Least", "Least": "8"}, "busy"),
        ([TWO_GPUS], {**WANTS_A_GPU, "RequireGPUs": "Capability > 9"}, f"none meets {WANTS_A_GPU['Requirements']}"),
        ([{"Offline": "true"}], {}, "asleep ep1"),
        ([{"State": '"Drained"', "Requirements": "false"}], {}, "draining ep1"),
        ([{"Requirements": "false"}], {}, "out_of_service ep1"),
        ([{"Requirements": "Healthy", "Healthy": "min({ Fans > 0,1 })", "Fans": 0}], {}, "shut by the site ep1"),
        ([{"Requirements": "Healthy", "Healthy": "min({ Fans > 0,1 })", "Fans": 2}], {}, "free"),
        ([{"Start": "false", "MedicMaintenance": '"disk"'}], {}, "out_of_service ep1"),
        ([{"Start": "false"}, {"Start": "Ok", "Ok": "1 > 2"}], {}, "shut by the site ep1 ep2"),
        ([{"Start": "IsHealthy =?= true"}], {}, "refused by the site ep1"),
        ([{"Start": "KeyboardIdle > 900", "KeyboardIdle": 3}], {}, "closed_for_now ep1"),
        ([{"Start": 'slot9_State != "Claimed"', "slot9_State": '"Claimed"'}], {}, "closed_for_now ep1"),
        ([{"Start": "TotalSlots < 3", "TotalSlots": 3, "Cpus": 6}], {}, "busy"),
        ([{"Start": "RequestGPUs > 0"}], {}, "refused ep1"),
        ([{"Start": "time() < 5"}], {}, "closed_for_now ep1"),
        ([{"Start": 'Owner == "bob"'}], {"Owner": '"alice"'}, "refused by the site ep1"),
        ([{"Start": 'Owner == "bob"'}, {"Cpus": 1, "TotalSlotCpus": 1}], {"RequestCpus": "2"}, "refused ep1"),
        ([{"Start": 'eval("TARGET.Owner") == "bob"'}], {}, "not known"),
        ([{}], {"Requirements": "Loop", "Loop": "Loop + Loop"}, "not known"),
    ],
)
def test_what_the_slots_have_against_a_job(compare, slots, job, expected):
    assert verdict(*compare(slots, [job])[0]) == expected


NEWER = parse_long((Path(__file__).parents[2] / "recorded/jobs/partitionable-slot-25.14.txt").read_text())[0]
TOO_NEW = {name: NEWER[name] for name in ("WithinResourceLimits", "MappingMethod", "CondorVersion")}


@pytest.mark.parametrize(
    ("slots", "job", "machines"),
    [
        ([{"WithinResourceLimits": '"a" + 1'}], {}, ["ep1"]),
        ([{"WithinResourceLimits": '"a" + 1'}, FULL], {}, None),
        ([{"WithinResourceLimits": '"a" + 1'}], {"Requirements": "TARGET.Memory > 9000"}, None),
    ],
)
def test_limits_that_are_an_error_are_the_sites_if_no_other_slot_would_do(compare, slots, job, machines):
    found = slot_obstacles.unmatchable(compare(slots, [job])[0][1])
    assert (found and found["by_site"] and found["machines"]) == machines


def test_old_tools_do_not_blame_a_request_where_the_collector_finds_no_error(compare, monkeypatch):
    monkeypatch.setattr(slot_ads, "unmatchable_slots", lambda _: {})
    fits, too_large = compare([TOO_NEW], [{}, {"RequestDisk": "10000000000"}])
    assert verdict(*fits) == "free"
    assert "RequestDisk" in verdict(*too_large)


def test_one_users_odd_expression_does_not_spoil_the_others(compare):
    expected = {
        r'regexp("^ep\d$", Machine)': "free",
        r'regexp("^ep\D$", Machine)': r'none meets regexp("^ep\D$", Machine)',
        r'Machine != "a\"b"': "not known",
        "isUndefined(TARGET.a.b) && isUndefined(.c) && isUndefined('d e')": "not known",
        "[ a = 1 ].a == 1": "not known",
        "{ 1,2 }[RequestCpus] == 2 && isUndefined(Nested.x) && -RequestCpus < -0.5": "free",
        'Machine != "%s -af $(X) é"': "free",
        "isClassAd(TARGET) || isClassAd(MY) || true": "free",
    }
    fits = compare([{}], [{"Requirements": text, "Nested": "undefined"} for text in expected])
    assert [verdict(*fit) for fit in fits] == list(expected.values())


def test_many_kinds_of_job_and_slot_take_few_calls(compare):
    slots = [{"Memory": 1000 + number, "TotalSlotMemory": 1000 + number} for number in range(600)]
    fits = compare(slots, [{"RequestMemory": str(1400 + number)} for number in range(400)])
    assert [fit.slots.count(fit.free) for _, fit in fits] == [max(0, 200 - number) for number in range(400)]
    assert compare.collector.calls < 12


def test_sizes_that_all_differ_cost_none_of_the_budget(compare, monkeypatch):
    monkeypatch.setattr(slot_table, "MAX_EVALUATIONS", 2000)
    slots = [{"Disk": 5000 + number} for number in range(300)] + [{"Disk": None}]
    jobs = [{"RequestDisk": "DiskUsage * 2", "DiskUsage": str(2490 + number)} for number in range(170)]
    clauses = {"Disk > 5100": 199, "5100 > Disk": 100, "Disk <= 5100": 101, "Disk >= 5099.5": 200, "Disk < -1": 0}
    fits = compare(slots, jobs + [{"Requirements": clause} for clause in clauses])
    expected = [max(0, min(300, 320 - 2 * number)) for number in range(170)] + list(clauses.values())
    assert [fit.slots.count(fit.free) for _, fit in fits] == expected
    assert all(fit.is_certain for _, fit in fits)


def test_past_the_budget_nothing_is_blamed(compare, monkeypatch):
    monkeypatch.setattr(slot_table, "MAX_EVALUATIONS", 1)
    assert verdict(*compare([{}], [{"RequestCpus": "9"}])[0]) == "not known"


@pytest.fixture
def explained(survey_of, monkeypatch):
    """The obstacle of a job of alice's that has been idle for a day."""

    def obstacle(slots, job, universe="5", account=None, idle_for=86400, flocked=0, **settings):
        config = Config([Knob(name, value, value, "/etc/condor/site.conf, line 1") for name, value in settings.items()])
        negotiator = negotiator_obstacles.Negotiator({"Name": "cm"}, config, {("ap", "alice")}, set(), "")
        monkeypatch.setattr(negotiator_obstacles, "read_negotiators", lambda *_: [negotiator])
        accounts = {("alice", False): {"name": '"alice@pool"', **(account or {})}}
        monkeypatch.setattr(negotiator_obstacles, "_accounts", lambda *_: accounts)
        monkeypatch.setattr(explaining.of_schedd, "_users", lambda *_: {})
        monkeypatch.setattr(explaining, "for_each_schedd", lambda *_: ({}, {}))
        likeness = Likeness("1", '"alice@pool"', "undefined", universe, False, False, False, False)
        group = IdleGroup(likeness, 1, ["1.0"], idle_for, "", 0)
        census = Census(2**32, {}, [group], {}, {}, [])
        own_ad = {"name": '"ap"', "totalflockedjobs": str(flocked)}
        access_point = AccessPoint(Schedd("ap", "", {"Name": "ap"}), census, {}, own_ad, config, "")
        case = Case(access_point, group, lower_names({**JOB, **job}))
        (found,) = explaining.explain(survey_of(slots), [access_point], [case])
        return f"{found['kind']}{' by the site' * found['by_site']} {' '.join(found['machines'])}".strip()

    return obstacle


def test_the_free_slots_that_refuse_a_job_are_named_with_their_clause(compare):
    [(_, fit)] = compare([FULL, {"Start": 'TARGET.Ownr =?= "alice"'}, {"Start": "false", "Memory": 1}], [{}])
    [found] = unused_room.unused_room(fit, [], is_asked_about=True)
    assert (found["by"], found["machines"]) == ("start", ["ep2"])
    assert [clause["text"] for clause in found["clauses"]] == ['TARGET.Ownr =?= "alice"']


def test_only_who_asks_about_a_job_hears_of_its_own_clauses_and_of_cores_kept_for_larger_jobs(compare):
    [(_, fit)] = compare([FULL, {"Start": "TARGET.RequestGPUs > 0"}, {"Memory": 1}], [{}])
    assert unused_room.unused_room(fit, [], is_asked_about=False) == []
    found = unused_room.unused_room(fit, [], is_asked_about=True)
    assert [(each["by"], each["machines"]) for each in found] == [("start", ["ep2"]), ("job", ["ep3"])]
    assert "Memory" in found[1]["clauses"][0]["text"]


PILOT = {"GLIDEIN_Site": '"A"', "Start": "stringListMember(GLIDEIN_Site,TARGET.DESIRED_Sites)"}


@pytest.mark.parametrize(
    ("slots", "expected"),
    [
        ([PILOT], "awaits_a_pilot ep1"),
        ([PILOT, {"Start": "TARGET.Local"}], "awaits_a_pilot ep1 ep2"),
        ([{**PILOT, "Start": "false"}], "awaits_a_pilot ep1"),
        ([{**PILOT, "Start": "false"}, {"Start": "false"}], "shut by the site ep2"),
        ([{"Start": "TARGET.Local"}], "refused by the site ep1"),
    ],
)
def test_a_job_may_wait_for_another_pilot(explained, slots, expected):
    assert explained(slots, {"DESIRED_Sites": '"B"'}) == expected


@pytest.mark.parametrize(("cores_left", "expected"), [(2, "busy"), (4, "unexplained ep1")])
def test_the_negotiator_may_be_shown_only_large_leftovers(explained, cores_left, expected):
    assert explained([{"Cpus": cores_left}], {}, NEGOTIATOR_SLOT_CONSTRAINT="Cpus >= 4") == expected


@pytest.mark.parametrize(
    ("constraint", "slot", "idle_for", "is_fault"),
    [
        ('State == "Idle"', {}, 60, True),
        ('State == "Idle" || LoadAvg < 0', FULL, 60, True),
        ('State != "Owner"', {"State": '"Owner"'}, 60, False),
        ("LoadAvg < 0.3", {}, 60, False),
        ("time() < 5", {"EnteredCurrentState": int(time.time())}, 7 * 86400, False),
        ("time() < 5", {"EnteredCurrentState": 9, "ExpectedMachineGracefulDrainingCompletion": 9}, 7 * 86400, True),
    ],
)
def test_a_slot_constraint_on_what_passes_is_a_fault_if_it_never_holds(explained, constraint, slot, idle_for, is_fault):
    found = explained([slot], {}, idle_for=idle_for, NEGOTIATOR_SLOT_CONSTRAINT=constraint)
    assert found == f"slot_constraint{' by the site' * is_fault} cm"


@pytest.mark.parametrize(
    ("clause", "appended", "expected"),
    [
        ('TARGET.State == "Idle"', True, "site_requirement by the site"),
        ('TARGET.State == "Idle"', False, "not_right_now"),
        ("TARGET.LoadAvg < 0.3", True, "not_right_now"),
    ],
)
def test_so_is_a_clause_that_the_site_appends(explained, clause, appended, expected):
    assert explained([{}], {"Requirements": clause}, APPEND_REQUIREMENTS=clause if appended else "true") == expected


def test_a_busy_pool_does_not_hide_it(explained):
    job, clause = {"Requirements": 'TARGET.State == "Idle"'}, 'TARGET.State == "Idle"'
    assert explained([FULL], job, APPEND_REQUIREMENTS=clause) == "site_requirement by the site"
    assert explained([FULL], job) == "busy"


@pytest.mark.parametrize(
    ("ceiling", "used", "expected"),
    [
        ("10", "10", "ceiling cm"),
        ("10", "7", "ceiling_below_a_slot cm"),
        ("3", "0", "ceiling_below_a_slot by the site cm"),
        ("10", "2", "unexplained ep1"),
    ],
)
def test_what_is_left_of_a_ceiling_must_outweigh_a_slot(explained, ceiling, used, expected):
    assert explained([{}], {}, account={"ceiling": ceiling, "weightedresourcesused": used}) == expected


@pytest.mark.parametrize(
    ("clause", "expected"),
    [
        ("MY.WantOS =?= undefined || TARGET.OpSysAndVer == MY.WantOS", "requirements"),
        ("TARGET.OperatingSystem == MY.WantOS", "site_requirement by the site"),
        ('MY.WantOS =?= undefined || TARGET.OpSysAndVer == "Old"', "site_requirement by the site"),
        ("TARGET.Memory >= MY.WantGB * 1048576", "site_requirement by the site"),
    ],
)
def test_the_site_is_not_blamed_for_passing_on_what_a_user_chose(explained, clause, expected):
    job = {"Requirements": f"Cpus > 0 && ({clause})", "WantOS": '"Typo9"', "WantGB": "1"}
    assert explained([{}], job, APPEND_REQUIREMENTS=clause) == expected


@pytest.mark.parametrize("universe", ["5", "12"])
def test_a_job_that_waits_for_its_hour_is_deferred_wherever_it_runs(explained, universe):
    job = {"Requirements": "(time() + 300) >= (DeferralTime - 300)", "DeferralTime": "4000000000"}
    assert explained([{}], job, universe) == "deferred"


def test_a_request_that_only_the_slots_own_limits_refuse(explained):
    """condor_submit adds no clause on an attribute that the user's requirements mention."""
    job = {"Requirements": "TARGET.Memory > 1", "RequestMemory": "9000"}
    assert explained([{}], job) == "requirements"
    assert explained([{}], job, JOB_DEFAULT_REQUESTMEMORY="9000") == "site_requirement by the site"


@pytest.mark.parametrize(
    ("start", "more", "is_fault"),
    [
        ("TARGET.RequestCpus > 64", {}, True),
        ("RequestCpus == 64 || RequestCpus < 1", {}, True),
        ("TARGET.RequestCpus <= Cpsu", {}, True),
        ("TARGET.RequestCpus > 1 && TARGET.RequestCpsu > 1", {}, True),
        ("RequestGPUs > 0", {}, True),
        ("(TARGET.RequestGPUs ?: 0) > 0", TWO_GPUS, False),
        ("RequestGPUs =!= undefined", TWO_GPUS, False),
        ("TARGET.RequestCpus >= 8", FULL, False),
        ("TARGET.RequestCpus == 4", {}, False),
        ("TARGET.RequestCpus % 3 == 0", {}, False),
        ("TARGET.RequestCpus == TotalSlotCpus", {}, False),
        ("!(RequestCpus < 8)", {}, False),
        ("RequestCpus > 64 || WantWholeNode", {}, False),
    ],
)
def test_cores_are_kept_only_for_a_request_that_the_slot_could_admit(explained, start, more, is_fault):
    assert explained([{**more, "Start": start}], {}) == f"refused{' by the site' * is_fault} ep1"


def test_one_node_that_could_admit_a_larger_job_is_enough(explained):
    start = {"Start": "RequestCpus >= 8"}
    assert explained([{**start, "Cpus": 2, "TotalSlotCpus": 2}, start], {}) == "refused ep1 ep2"


WEEK = 7 * 86400
DESKTOP = {"Start": "KeyboardIdle > 900", "KeyboardIdle": 3, "EnteredCurrentState": 1000}
LAST_JOB = "ExpectedMachineGracefulDrainingCompletion"


@pytest.mark.parametrize(
    ("slots", "idle_for", "expected"),
    [
        ([{"Start": "LoadAvg < 0"}], 60, "shut by the site ep1"),
        ([{**DESKTOP, "Start": "KeyboardIdle > 10^9"}], 60, "shut by the site ep1"),
        ([{"Start": "LoadAvg < 0"}, DESKTOP], 60, "closed_for_now ep1 ep2"),
        ([{"Start": "LoadAvg < 0 || time() < 5"}], 60, "closed_for_now ep1"),
        ([{**DESKTOP, LAST_JOB: 1000}], WEEK - 1, "closed_for_now ep1"),
        ([{**DESKTOP, LAST_JOB: 1000}], WEEK, "long_closed by the site ep1"),
        ([{**DESKTOP, LAST_JOB: 1000}, {**DESKTOP, LAST_JOB: int(time.time())}], WEEK, "closed_for_now ep1 ep2"),
    ],
)
def test_a_desktop_is_waited_for_only_if_it_can_open(explained, slots, idle_for, expected):
    assert explained(slots, {}, idle_for=idle_for) == expected


@pytest.mark.parametrize(
    ("appended", "idle_for", "flocked", "expected"),
    [
        ("TARGET.HasCvmfs", 3600, 0, "site_requirement by the site"),
        ("TARGET.HasCvmfs", 3000, 0, "flocking"),
        ("TARGET.HasCvmfs", 3600, 1, "flocking"),
        ("true", 3600, 0, "flocking"),
    ],
)
def test_flocking_excuses_the_sites_clause_only_for_a_while(explained, appended, idle_for, flocked, expected):
    settings = {"APPEND_REQUIREMENTS": appended, "FLOCK_NEGOTIATOR_HOSTS": "far"}
    assert (
        explained([{}], {"Requirements": "TARGET.HasCvmfs"}, idle_for=idle_for, flocked=flocked, **settings) == expected
    )


@pytest.mark.parametrize(("delay", "expected"), [("86400", "rare_cycles by the site cm"), ("20", "unexplained ep1")])
def test_a_negotiator_that_pauses_for_hours_is_named(explained, delay, expected):
    assert explained([{}], {}, NEGOTIATOR_CYCLE_DELAY=delay) == expected
