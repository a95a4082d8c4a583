import pytest
from made_up_hosts import NOW, host, present


@pytest.fixture
def halts(run_checks):
    def judge(hosts, negotiators=1):
        survey = present(dispatchers={"schedds": [], "negotiators": [{}] * negotiators})
        snapshots = {name: host(settings, f"MASTER {runs}", name) for name, (runs, settings) in hosts.items()}
        judgement = run_checks("pool.halted", snapshots, {"taken_at": NOW, "sections": survey})
        assert not judgement.unknown
        return [(finding["host"], finding["subject"]) for finding in judgement.findings]

    return judge


@pytest.mark.parametrize(
    ("settings", "is_a_halt"),
    [
        ("SCHEDD.MAX_JOBS_RUNNING = 0", True),
        ("SUBMIT.APPEND_REQ_VANILLA = FALSE", True),
        ("SYSTEM_PERIODIC_HOLD_All = True\nSYSTEM_PERIODIC_HOLD_NAMES = Big all", True),
        ("SYSTEM_PERIODIC_HOLD_All = True", False),
        ("SYSTEM_PERIODIC_HOLD = False", False),
        ("MAX_JOBS_RUNNING =", False),
        ("MAX_JOBS_RUNNING = 10", False),
        ("START_VANILLA_UNIVERSE = JOB.Owner == undefined", False),
        ("NEGOTIATOR_SLOT_CONSTRAINT = false", False),
    ],
)
def test_on_an_access_point(halts, settings, is_a_halt):
    assert halts({"ap": ("SCHEDD", settings)}) == [("ap", settings.split()[0])] * is_a_halt


def test_a_schedd_whose_jobs_run_elsewhere(halts):
    assert halts({"ap": ("SCHEDD JOB_ROUTER", "MAX_JOBS_RUNNING = 0")}) == []
    assert halts({"ap": ("SCHEDD", "MAX_JOBS_RUNNING = 0")}, negotiators=0) == []


def test_a_negotiator_counts_only_if_no_other_works(halts):
    blind = {"cm": ("NEGOTIATOR", "NEGOTIATOR_SLOT_CONSTRAINT = false")}
    assert halts(blind) == [("cm", "NEGOTIATOR_SLOT_CONSTRAINT")]
    assert halts(blind, negotiators=2) == []
    assert halts({**blind, "cm2": ("NEGOTIATOR", "")}) == []


@pytest.mark.parametrize(
    ("settings", "is_a_halt"),
    [
        ("PREEMPT = True", True),
        ("STARTD.PREEMPT = 1\nMaxJobRetirementTime = 0", True),
        ("PREEMPT_VANILLA = true", True),
        ("PREEMPT = true\nWANT_SUSPEND = true\nSUSPEND = true", True),
        ("SUSPEND = true\nWANT_SUSPEND = true\nCONTINUE = false", True),
        ("PREEMPT = true\nMAXJOBRETIREMENTTIME = 72 * 3600", False),
        ("PREEMPT = true\nPREEMPT_VANILLA = false", False),
        ("PREEMPT = true\nWANT_SUSPEND = true", False),
        ("PREEMPT = true\nWANT_SUSPEND = TARGET.ImageSize < 1000", False),
        ("PREEMPT = true\nSTART = false", False),
        ("PREEMPT = true\nSLOT_TYPE_1_PREEMPT = false", False),
        ("PREEMPT = KeyboardIdle < 60", False),
        ("SUSPEND = true\nCONTINUE = false", False),
        ("SUSPEND = true\nWANT_SUSPEND = true", False),
    ],
)
def test_on_a_node(halts, settings, is_a_halt):
    assert halts({"ep": ("STARTD", settings)}) == [("ep", settings.split()[0])] * is_a_halt
