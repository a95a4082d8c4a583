"""Each way of closing the whole pool is one critical finding on each execute node."""

import contextlib

import pytest

from lab import wait_until

NODES = ("ep1", "ep2")
OPTIONS = {"medic_checks": "pool.no_capacity,pool.closed_node,node.daemon_down", "medic_fail_on": "never"}
HEALTH = """
STARTD_CRON_JOBLIST = $(STARTD_CRON_JOBLIST) HEALTH
STARTD_CRON_HEALTH_EXECUTABLE = /usr/local/bin/health
STARTD_CRON_HEALTH_PERIOD = 2
SITE_READY = SCRATCH_OK =?= True
START = (TARGET.Owner =!= "nobody") && $(SITE_READY)
"""


@pytest.fixture(autouse=True)
def open_pool(pool, until_slots):
    yield
    until_slots(pool, 'Start && State == "Unclaimed"')


def by_host(run):
    assert {(found["check"], found["severity"]) for found in run.problems()} == {("pool.no_capacity", "critical")}
    return {found["host"]: " ".join(found["details"]) for found in run.problems()}


def closed(run):
    [account] = run.report["pools"]
    return sorted((entry["reason"], entry["hosts"], entry["cores"]) for entry in account["closed"])


def test_start_false_and_a_drain(pool, medic, until_slots):
    with contextlib.ExitStack() as undo:
        undo.enter_context(pool["ep1"].configured("START = False", name="90-site"))
        pool["cm"].run("condor_drain -reason 'new disk' ep2.pool.test")
        undo.callback(pool["cm"].run, "condor_drain -cancel ep2.pool.test")
        until_slots(pool, "Requirements =?= false")
        run, of_manager = medic("audit", **OPTIONS), medic("audit", limit="cm", **OPTIONS)
    found = by_host(run)
    assert "START = False (/etc/condor/config.d/90-site.conf:1)" in found["ep1"]
    assert "drained (new disk)" in found["ep2"]
    assert closed(run) == closed(of_manager) == [("draining", ["ep2"], 2), ("policy", ["ep1"], 2)]
    assert list(by_host(of_manager)) == ["cm"]


def test_a_health_script_that_says_no_or_nothing(pool, medic, until_slots):
    scripts = {"ep1": "echo 'SCRATCH_OK = False'", "ep2": "test -e /scratch && echo 'SCRATCH_OK = True'; exit 0"}
    with contextlib.ExitStack() as undo:
        for name, script in scripts.items():
            pool[name].write("/usr/local/bin/health", f"#!/bin/sh\n{script}\n", mode="755")
            undo.enter_context(pool[name].configured(HEALTH, name="90-site"))
        until_slots(pool, 'Start =?= false && (SCRATCH_OK =?= false || Machine == "ep2.pool.test")')
        run = medic("audit", **OPTIONS)
    found = by_host(run)
    assert "SCRATCH_OK is false" in found["ep1"]
    assert "SCRATCH_OK is undefined" in found["ep2"]
    for details in found.values():
        assert "SITE_READY = SCRATCH_OK =?= True (/etc/condor/config.d/90-site.conf:5)" in details
        assert "from the cron job HEALTH, /usr/local/bin/health" in details


def test_a_stopped_master_and_the_stale_ads_of_a_killed_one(pool, medic):
    """The slice with ep2 knows that it is dead, and the later slice does not."""
    with contextlib.ExitStack() as undo:
        pool["ep2"].run("kill -STOP $(pgrep '^condor_'); kill -KILL $(pgrep '^condor_')")
        undo.callback(pool["ep2"].start_condor)
        first, second = (medic("audit", limit=hosts, **OPTIONS) for hosts in ("ap,ep2", "cm,ep1"))
        pool["ep1"].stop_condor()
        undo.callback(pool["ep1"].start_condor)
        wait_until(lambda: not pool["cm"].run("condor_status ep1.pool.test -af Name").lines, 60, "ep1's ads to go")
        run = medic("audit", **OPTIONS)
    merged = medic("merge", medic_reports=f"{first.report_dir},{second.report_dir}", medic_fail_on="never")
    assert closed(second) == []
    assert closed(merged) == closed(first) == closed(run) == [("broken", ["ep2"], 2)]
    assert merged.report["pools"][0]["cores"] == {"total": 4, "busy": 0, "free": 2, "closed": 2}
    standing = {
        (found["host"], found["check"], found["severity"]) for found in run.findings() if not found["explained_by"]
    }
    assert standing == {("ep1", "pool.no_capacity", "critical"), ("ep2", "node.daemon_down", "critical")}
