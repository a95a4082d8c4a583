"""The fixes' expressions, evaluated by HTCondor itself."""

import struct
import subprocess
import time

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.fixes.jobs.prefer_online import offline_last
from ansible_collections.medic.htcondor.plugins.module_utils.fixes.jobs.wake_backoff import may_be_offered
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs.offline_machines import BACKOFF_MARK

from lab import tools_command

pytestmark = pytest.mark.needs_setup

STOCK = "(10000000 * My.Rank) + (1000000 * (RemoteOwner =?= UNDEFINED)) - (100000 * Cpus) - Memory"


@pytest.fixture
def evaluate(tmp_path):
    def values(expression, ads):
        blocks = ("".join(f"{name} = {value}\n" for name, value in {"N": n, **ad}.items()) for n, ad in enumerate(ads))
        (tmp_path / "ads").write_text("\n".join(f'MyType = "Machine"\n{block}' for block in blocks))
        command = ["condor_status", "-ads", "ads", "-af", "N", f"string({expression})"]
        lines = subprocess.check_output(tools_command(command, [tmp_path]), text=True).splitlines()
        return [value for _, value in sorted(line.split() for line in lines)]

    return values


def as_float32(text):
    return struct.unpack("f", struct.pack("f", float(text)))[0]


@pytest.mark.parametrize("rank", [STOCK, "-Memory", "2000 - Memory", "Memory < 1001"])
def test_sleepers_come_last_and_both_bands_keep_the_sites_order(evaluate, rank):
    ads = [{"Rank": 0, "Cpus": 1, "Memory": memory, "Offline": off} for off in (False, True) for memory in (1000, 1001)]
    ranks = list(map(as_float32, evaluate(offline_last(rank), ads)))
    assert ranks[0] > ranks[1] > ranks[2] > ranks[3]


@pytest.mark.parametrize("rank", ["", "undefined", "Liked", '"text"'])
def test_a_free_slot_with_no_rank_beats_a_sleeper(evaluate, rank):
    free, liked, plain = map(
        as_float32, evaluate(offline_last(rank), [{}, {"Offline": True, "Liked": 9}, {"Offline": True}])
    )
    assert free > liked >= plain


def test_a_sleeper_is_still_woken_before_a_job_is_preempted(evaluate):
    slot = {"Rank": 0, "Cpus": 1, "Memory": 1000}
    asleep, busy = map(
        as_float32, evaluate(offline_last(STOCK), [{**slot, "Offline": True}, {**slot, "RemoteOwner": 1}])
    )
    assert asleep > busy


@pytest.mark.parametrize(("age", "expected"), [(10, "FFTTT"), (3400, "TFTTT"), (3610, "FFTTT")])
def test_the_back_off(evaluate, age, expected):
    now = int(time.time())
    dead = {"Machine": '"Dead"', "Offline": True, "DaemonStartTime": now - 9000}
    variants = [{}, {"MachineLastMatchTime": now}, {"Offline": False}, {"MonitorSelfTime": now}, {"Machine": '"other"'}]
    expression = may_be_offered("dead", now - age, 3600, 300)
    assert (
        "".join(value[0].upper() for value in evaluate(expression, [{**dead, **more} for more in variants])) == expected
    )
    assert BACKOFF_MARK.findall(expression) == [("dead", str(now - age))]
