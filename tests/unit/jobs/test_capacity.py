"""The account of cores. HTCondor's own condor_status answers, from files of changed copies of a real slot's ad."""

import subprocess
import threading
import time
from pathlib import Path

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.tools import Tools
from ansible_collections.medic.htcondor.plugins.module_utils.probes import ad_columns, machine_ads
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs import capacity, slot_policies, slot_rows
from ansible_collections.medic.htcondor.plugins.module_utils.probes.pool_survey import Survey
from ansible_collections.medic.htcondor.plugins.module_utils.system.commands import Output
from ansible_collections.medic.htcondor.plugins.module_utils.system.deadlines import Deadline

from lab import tools_command

pytestmark = pytest.mark.needs_setup

RECORDED = (Path(__file__).parents[2] / "recorded/jobs/partitionable-slot-23.9.txt").read_text()
EMPTY = {"Cpus": 2, "TotalSlotCpus": 2, "Memory": 4000, "TotalSlotMemory": 4000, "DaemonStartTime": 1000}
STATIC = {"PartitionableSlot": None, "Cpus": 1, "TotalSlotCpus": 1, "Requirements": "START"}
NOW = int(time.time())


def slot(name, **changes):
    ad = dict(line.split(" = ", 1) for line in RECORDED.splitlines())
    own = {"Name": f'"{name}"', "Machine": f'"{name.rpartition("@")[2]}"'}
    merged = {key.lower(): (key, value) for key, value in [*ad.items(), *{**EMPTY, **own, **changes}.items()]}
    return "".join(f"{key} = {value}\n" for key, value in merged.values() if value is not None)


class Collectors(Tools):
    """An instance whose collectors are files."""

    def __init__(self, folder):
        super().__init__([], {}, None, Deadline(300), str(folder))
        self.tools, self.folder, self.asked = self, folder, 0

    def run(self, tool, *arguments, stdin="", **_):
        command = tools_command([tool, *arguments], [self.folder])
        done = subprocess.run(command, input=stdin, capture_output=True, text=True, check=False)
        return Output(done.returncode, done.stdout, done.stderr)

    def ask(self, tool, _pool, collector, *arguments, **_):
        self.asked += 1
        return self.run(tool, "-ads", collector, *arguments)


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    def section(*collectors):
        instance = Collectors(tmp_path_factory.mktemp("collectors"))
        for number, ads in enumerate(collectors):
            if ads is not None:
                (instance.folder / f"cm{number}").write_text("\n".join(ads))
        data = capacity.collect(Survey(instance, [f"cm{number}" for number in range(len(collectors))], {}))
        return {
            "machines": {use["machine"]: use for use in data["machines"]},
            "gaps": data["gaps"],
            "asked": instance.asked,
        }

    return section


def closure_of(use):
    return use["closed"][0]["closure"] if use["closed"] else None


OPEN, DOUBTFUL, PASSES, STAYS = "open", "doubtful", "passes", "stays"
HEALTH = {"Requirements": "Healthy && START && WithinResourceLimits", "Fans": 0}
UNAVAILABLE = {**STATIC, "Requirements": "false", "START": None}
POLICIES = [
    (STAYS, "false", {"START": "False"}),
    (STAYS, "0", {"START": "0"}),
    (STAYS, "undefined", {"START": "undefined"}),
    (STAYS, '"yes"', {"START": '"yes"'}),
    (STAYS, "Fans > 0", {"START": 'TARGET.Owner =?= "bob" && Ok', "Ok": "Cpus > 0 && Fans > 0", "Fans": 0}),
    (STAYS, "Ok", {"START": "Ok", "Ok": "false"}),
    (STAYS, "Ok", {"START": "KeyboardIdle > 900 && Ok", "Ok": "false", "KeyboardIdle": 1}),
    (STAYS, None, {"START": "(Ok && TARGET.A) || (Ok && TARGET.B =?= 1)", "Ok": "false"}),
    (STAYS, None, {"START": "Ok ? TARGET.A : false", "Ok": "false"}),
    (STAYS, None, {"START": "!(Sick || TARGET.A)", "Sick": "true"}),
    (STAYS, None, {"START": "Either || Ok", "Either": "Ok && RequestCpus > 1", "Ok": "false"}),
    (STAYS, None, {"START": '(KeyboardIdle > 9 && Ok) || Arch == "ARM"', "Ok": "false", "KeyboardIdle": 1}),
    (STAYS, "MY.Ready", {"START": "MY.Ready"}),
    (STAYS, None, {"START": "NODE_IS_HEALTHY =?= True"}),
    (STAYS, None, {"START": "Fans > 0"}),
    (STAYS, None, {"START": "Fans > 0", "Fans": '"none"'}),
    (STAYS, None, {"START": "Disk > 1000000000000"}),
    (STAYS, None, {"START": "CurrentTime < 1000"}),
    (STAYS, None, {"START": "A", "A": "B", "B": "A"}),
    (STAYS, "Fans > 0", {**HEALTH, "Healthy": "min({ Cpus > 0,Fans > 0,1 })"}),
    (STAYS, "Fans > 0", {**HEALTH, "Requirements": "Cool && START", "Cool": "Fans > 0"}),
    (OPEN, None, {**HEALTH, "Healthy": "min({ MY.Unknown > 0,1 })"}),
    (STAYS, None, {"START": "LoadAvg < 0"}),
    (STAYS, None, {"START": "KeyboardIdle > 10^9", "KeyboardIdle": 1}),
    (STAYS, None, {"START": "Away || Ok", "Away": "KeyboardIdle > 1000000000", "KeyboardIdle": 1, "Ok": "false"}),
    (STAYS, None, {"START": 'TARGET.A && LoadAvg < "0.3"'}),
    (PASSES, None, {"START": "LoadAvg <= 0"}),
    (PASSES, None, {"START": "LoadAvg == 0.5"}),
    (PASSES, None, {"START": "KeyboardIdle % 2 > 0", "KeyboardIdle": 2}),
    (PASSES, None, {"START": "LoadAvg < 0 || KeyboardIdle > 15 * 60", "KeyboardIdle": 1}),
    (PASSES, None, {"START": "(KeyboardIdle > 1000000000 && LoadAvg < 0.3) || false"}),
    (PASSES, None, {"START": "TotalLoadAvg < Cpus", "Cpus": 0}),
    (PASSES, None, {"START": "KeyboardIdle > 900", "KeyboardIdle": 1}),
    (PASSES, None, {"START": "(LoadAvg - CondorLoadAvg) < 0"}),
    (PASSES, None, {"START": "time() % 86400 < 0"}),
    (PASSES, None, {"START": f"time() > {NOW + 3600}"}),
    (PASSES, None, {"START": "Memory > 2000", "Cpus": 1, "Memory": 1000}),
    (PASSES, None, {"START": 'Owner =?= "bob"', "State": '"Owner"'}),
    (PASSES, None, {"START": "MY.Ready", "MyCurrentTime": 1003}),
    (STAYS, None, {**UNAVAILABLE, "State": '"Claimed"', "Activity": '"Retiring"'}),
    (OPEN, None, {**UNAVAILABLE, "State": '"Claimed"', "Activity": '"Retiring"', "PreemptingUser": '"bob"'}),
    (OPEN, None, {**UNAVAILABLE, "State": '"Claimed"', "Activity": '"Busy"'}),
    (PASSES, None, {**UNAVAILABLE, "IS_GLIDEIN": "true"}),
    (PASSES, None, {"State": '"Drained"', "GLIDEIN_Site": '"A"'}),
    (PASSES, None, {"START": "false", "GLIDEIN_Site": '"A"'}),
    (OPEN, None, {**UNAVAILABLE, "State": '"Matched"'}),
    (OPEN, None, {**UNAVAILABLE, "State": '"Preempting"'}),
    (DOUBTFUL, None, {"START": "WholeNode =?= True"}),
    (OPEN, None, {"START": "WantWholeNode =?= True"}),
    (OPEN, None, {"START": 'Owner =?= "bob"'}),
    (OPEN, None, {"START": "!isUndefined(TARGET.Project)"}),
    (OPEN, None, {"START": "(TARGET.RequestGPUs ?: 0) > 0"}),
    (OPEN, None, {"START": "Ok || TARGET.Short =?= true", "Ok": "false"}),
    (OPEN, None, {"START": "Mine =?= true", "Mine": 'TARGET.Owner == "bob"'}),
    (OPEN, None, {"START": 'eval("TARGET.A") =?= true'}),
    (OPEN, None, {"START": "1"}),
]


@pytest.fixture(scope="module")
def policies(read):
    return read([slot(f"slot1@m{number}", **changes) for number, (_, _, changes) in enumerate(POLICIES)])["machines"]


@pytest.mark.parametrize("number", range(len(POLICIES)), ids=[str(changes)[:70] for _, _, changes in POLICIES])
def test_a_policy_closes_a_slot_only_if_no_job_could_start(policies, number):
    expected, text, _ = POLICIES[number]
    closure = closure_of(policies[f"m{number}"])
    if closure is None:
        assert expected == OPEN
    elif "unless_job_sets" in closure.get("clause", {}):
        assert expected == DOUBTFUL
    else:
        assert expected == (PASSES if closure["passes"] else STAYS)
    assert text is None or closure["clause"]["text"] == text


def test_an_open_pool_costs_one_query_for_each_collector_and_a_slot_counts_once(read):
    old, new = slot("slot1@a", MyCurrentTime=1), slot("slot1@a", MyCurrentTime=2, Cpus=1)
    reading = read([old, slot("slot1@b")], None, [new, slot("slot1@c")])
    assert {name: use["free"][0] for name, use in reading["machines"].items()} == {"a": 1, "b": 2, "c": 2}
    # The other is that for the notable ads, which an audit makes once for all its sections.
    assert reading["asked"] == 2 * 3


def test_slots_of_every_kind(read):
    machines = read(
        [
            slot("slot1@static", **STATIC, State='"Claimed"'),
            slot("slot2@static", **STATIC, State='"Matched"'),
            slot("slot3@static", **STATIC),
            slot("slot4@static", **STATIC, DaemonStartTime=1),
            slot("slot1@parent", Cpus=1),
            slot("slot1_1@parent", **STATIC, DynamicSlot="true", State='"Claimed"'),
            slot("slot1_2@parent", **STATIC, DynamicSlot="true", State='"Claimed"'),
            slot("slot1@pilot1@shared", DaemonStartTime=1),
            slot("slot1@pilot2@shared", DaemonStartTime=2, Cpus=0),
            slot("slot1@backfilled"),
            slot("slot2@backfilled", BackfillSlot="true", Cpus=1),
            slot("slot1@primary", Cpus=1),
            slot("slot2@primary", BackfillSlot="true", Cpus=1),
            slot("slot1@lossy", BrokenSlotCpus=1),
            slot("slot1@nodisk", Disk=0),
            slot("slot1@absent", Absent="true"),
            slot("slot1@odd", Cpus='"many"', TotalSlotCpus="-1", MedicQuarantine='"a\tb"', START="false"),
        ]
    )["machines"]
    cores = {
        name: (use["busy"][0], use["free"][0], sum(part["amount"][0] for part in use["closed"]))
        for name, use in machines.items()
    }
    assert cores == {
        "static": (2, 1, 0),
        "parent": (1, 1, 0),
        "shared": (2, 2, 0),
        "backfilled": (1, 1, 0),
        "primary": (1, 1, 0),
        "lossy": (0, 2, 1),
        "nodisk": (0, 0, 2),
        "odd": (0, 0, 0),
    }
    assert closure_of(machines["nodisk"]) == {"reason": "stranded", "passes": False, "since": None, "remark": "disk"}


def test_old_pilots_with_one_slot_are_not_earlier_runs_of_each_other(read):
    """Before 9.7, a startd's only slot has the startd's name."""
    pilots = [slot(f"glidein_{n}_{n}@a", **STATIC, IS_GLIDEIN="true", DaemonStartTime=2000 + n) for n in (1, 2)]
    assert read([slot("slot1@a"), *pilots])["machines"]["a"]["free"][0] == 4


def test_a_gpu_that_a_reconfig_took_offline_is_closed(read):
    """The values are those of startds of 23.9. Of the parent's three GPUs, a job has one."""

    def gpus(left, total, assigned):
        return {"GPUs": left, "TotalSlotGPUs": total, "AssignedGPUs": f'"{assigned}"', "OfflineGPUs": '"CUDA1"'}

    static = [slot(f"slot{n}@static", **STATIC, **gpus(1 - n, 1, f"CUDA{n}")) for n in (0, 1)]
    machines = read([*static, slot("slot1@parent", Cpus=1, **gpus(1, 3, "CUDA0,CUDA1,CUDA2"))])["machines"]
    for name, busy in (("static", 0), ("parent", 1)):
        use = machines[name]
        assert (use["busy"][2], use["free"][2], [part["amount"] for part in use["closed"]]) == (busy, 1, [[0, 0, 1]])
        assert use["open"]


def test_a_large_pool_gives_the_same_answers_whatever_its_sample_shows(read, policies, monkeypatch):
    monkeypatch.setattr(ad_columns, "SAMPLE", 5)
    usual = [slot(f"slot1@usual{number}") for number in range(5)]
    others = [slot(f"slot1@m{number}", **changes) for number, (_, _, changes) in enumerate(POLICIES)]
    for ads in (usual + others, others + usual):
        machines = read(ads)["machines"]
        assert {name: machines[name] for name in policies} == policies
        assert [machines[f"usual{number}"]["free"] for number in range(5)] == [[2, 4000, 0]] * 5


@pytest.fixture
def survey_of(tmp_path):
    def survey(ads, **hints):
        (tmp_path / "cm").write_text("\n".join(ads))
        return Survey(Collectors(tmp_path), ["cm"], hints)

    return survey


@pytest.mark.parametrize(
    ("usual", "other"),
    [
        ("true", "TARGET.Banned =!= true"),
        ('LoadAvg < 0.3 && Owner =?= "bob"', 'LoadAvg < 0.3 && Owner =?= "Bob"'),
        (None, "TARGET.Wanted"),
        ("2", "2.0"),
        ('"a\tb"', '"a\\b"'),
        ('"x\\" || true || \\""', "{ 1,2 }"),
        ("1", "Odd"),
    ],
)
def test_no_value_is_taken_for_the_usual_one(survey_of, monkeypatch, usual, other):
    survey = survey_of([slot(f"slot{number}@a", Odd=other if number == 3 else usual) for number in range(5)])
    question = (survey, ad_columns.Source("cm", "true"), [ad_columns.Column("Odd"), ad_columns.Column("Odd", True)])
    whole = ad_columns.read_columns(*question)
    assert sorted(map(len, whole.values())) == [1, 4]
    monkeypatch.setattr(ad_columns, "SAMPLE", 3)
    assert ad_columns.read_columns(*question) == whole


@pytest.mark.parametrize("place", [0, 5])
def test_an_ad_that_cannot_be_read_neither_hides_the_others_nor_passes_for_a_usual_one(read, monkeypatch, place):
    monkeypatch.setattr(ad_columns, "SAMPLE", 3)
    ads = [slot(f"slot1@m{number}") for number in range(5)]
    ads.insert(place, slot("slot1@odd", Draining="true", DrainReason='"a\x1fb"'))
    assert list(read(ads)["machines"]) == ["m0", "m1", "m2", "m3", "m4"]


def test_the_ad_from_an_earlier_address_does_not_hide_its_namesake(read, monkeypatch):
    """A collector keeps one ad for each name and address."""
    monkeypatch.setattr(ad_columns, "SAMPLE", 3)
    ads = [slot(f"slot1@m{number}", DaemonStartTime=1000 + number) for number in range(4)]
    for earlier, later, closed in (("Drained", "Unclaimed", False), ("Unclaimed", "Drained", True)):
        twins = [slot("slot1@a", DaemonStartTime=n, State=f'"{state}"') for n, state in ((1, earlier), (2, later))]
        use = read([*ads, *twins])["machines"]["a"]
        assert (use["started"], bool(use["closed"])) == (2, closed)


def test_a_usual_value_is_not_written_into_an_argument_that_python_cannot_pass(survey_of, monkeypatch):
    """Under LC_ALL=C, Python 3.6 takes only ASCII."""
    survey = survey_of([slot(f"slot{number}@a", Site='"Zürich"') for number in range(3)])
    status = survey.status
    monkeypatch.setattr(survey, "status", lambda *words: " ".join(words).encode("ascii") and status(*words))
    monkeypatch.setattr(ad_columns, "SAMPLE", 2)
    table = ad_columns.read_columns(survey, ad_columns.Source("cm", "true"), [ad_columns.Column("Site")])
    assert table == {('"Zürich"',): ["slot0@a", "slot1@a", "slot2@a"]}


def test_a_collector_that_is_still_sending_is_not_given_up_for_one_that_has_just_restarted(read, monkeypatch):
    monkeypatch.setattr(ad_columns, "SAMPLE", 2)
    monkeypatch.setattr(slot_rows, "_SECONDS_FOR_THE_OTHERS", 0)
    ask, has_sampled = Collectors.ask, threading.Event()

    def in_turn(self, tool, pool, collector, *arguments, **options):
        if collector == "cm1" and "-limit" not in arguments:
            has_sampled.set()
        if collector == "cm0":
            assert has_sampled.wait(60)
            return Output(0, "", "")
        return ask(self, tool, pool, collector, *arguments, **options)

    monkeypatch.setattr(Collectors, "ask", in_turn)
    assert list(read([], [slot(f"slot1@{name}") for name in "abc"])["machines"]) == ["a", "b", "c"]


def test_open_slots_do_not_crowd_out_those_whose_policy_is_asked_for(read, monkeypatch):
    monkeypatch.setattr(slot_policies, "MAX_FIRST_SLOTS", 3)
    ads = [slot(f"slot1@open{number}") for number in range(3)]
    ads += [slot("slot1@shut", START="false"), slot("slot1@sick", **HEALTH, Healthy="Fans > 0")]
    reading = read(ads)
    assert [name for name, use in reading["machines"].items() if use["closed"]] == ["shut", "sick"]
    assert not reading["gaps"]


def test_a_policy_that_was_crowded_out_is_a_gap(read, monkeypatch):
    monkeypatch.setattr(slot_policies, "MAX_FIRST_SLOTS", 2)
    drained = [slot(f"slot1@drained{number}", START="false", State='"Drained"') for number in range(2)]
    assert "1 slot " in read([*drained, slot("slot1@shut", START="false")])["gaps"][0]


def test_the_latest_of_many_pilots_stands_for_a_machine_that_was_not_audited(survey_of, monkeypatch):
    monkeypatch.setattr(machine_ads, "MAX_ADS", 4)
    monkeypatch.setattr(ad_columns, "SAMPLE", 2)
    ads = [slot(f"slot1@pilot{n}@{machine}", LastHeardFrom=n) for machine in "ab" for n in (9, 10, 8)]
    ads += [slot(name, MyType='"Scheduler"', LastHeardFrom=None) for name in ("slot1@pilot10@a", "second@a")]
    attributes = ["MyType", "Name", "Machine", "LastHeardFrom"]
    found = machine_ads.ads_of_daemons(survey_of(ads, audited=["b"]), "cm", attributes, "true", ["LastHeardFrom"])
    assert found[0] == {"MyType": "Machine", "Name": "slot1@pilot10@a", "Machine": "a", "LastHeardFrom": 10}
    assert [ad["Name"] for ad in found[1:]] == [
        *("second@a", "slot1@pilot10@a"),
        *("slot1@pilot10@b", "slot1@pilot8@b", "slot1@pilot9@b"),
    ]


def test_past_the_limit_the_first_slot_stands_for_its_machine_and_the_rest_is_a_gap(read, monkeypatch):
    monkeypatch.setattr(slot_policies, "MAX_SLOTS", 2)
    closed = [slot(f"slot{number}@a", SlotID=number, START="false") for number in (1, 2, 3)]
    reading = read([*closed, slot("slot1@b"), slot("slot2@b", SlotID=2, START="false")])
    assert [part["amount"][0] for part in reading["machines"]["a"]["closed"]] == [6]
    assert "1 slot " in reading["gaps"][0]


def test_a_secret_in_a_policy_stays_on_the_node(read):
    reading = read([slot("slot1@a", START='ApiToken == "hunter2-Zx81"', ApiToken='"swordfish-Qq77"')])
    assert closure_of(reading["machines"]["a"])["reason"] == "policy"
    assert "hunter2" not in str(reading)
    assert "swordfish" not in str(reading)


def test_only_limits_that_are_an_error_for_every_job_break_a_slot(read):
    consuming = {"WithinResourceLimits": "MY.ConsumptionCpus <= MY.Cpus"}
    machines = read(
        [
            slot("slot1@wrong", WithinResourceLimits='TARGET.RequestDisk - ifThenElse("Hardlink", 1, 0) <= MY.Disk'),
            slot("slot1@plain"),
            slot("slot1@static", **STATIC, WithinResourceLimits=None),
            slot("slot1@consuming", **consuming, ConsumptionCpus="quantize(TARGET.RequestCpus, {1})"),
        ]
    )["machines"]
    assert {name: closure_of(use)["reason"] for name, use in machines.items() if use["closed"]} == {"wrong": "broken"}
    assert "it has HTCondor 23.9.6" in closure_of(machines["wrong"])["remark"]
