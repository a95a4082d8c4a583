"""A fix that goes wrong on the first host reaches no other."""

from contextlib import ExitStack

import pytest

from lab import wait_until

DROPIN = "/etc/condor/config.d/zzz-htcondor-medic.conf"
HOSTS = ("ep1", "ep2", "ep3")
ONLY = {"limit": ",".join(HOSTS), "medic_checks": "collector.udp_updates"}


def uses_tcp(host):
    return host.run("condor_config_val -startd UPDATE_COLLECTOR_WITH_TCP").text.lower() == "true"


def statuses(run):
    return {step["host"]: step["status"] for step in run.report["remediation"]["steps"]}


@pytest.fixture(scope="module", autouse=True)
def udp_everywhere(pool):
    with ExitStack() as stack:
        stack.callback(pool.wait_until_whole)
        for name in HOSTS:
            stack.enter_context(pool[name].configured("UPDATE_COLLECTOR_WITH_TCP = False", name="50-udp"))
        wait_until(lambda: not any(uses_tcp(pool[name]) for name in HOSTS))
        yield


@pytest.fixture(autouse=True)
def no_journals(pool):
    yield
    for name in HOSTS:
        pool[name].run("rm -rf /var/lib/htcondor-medic")


def assert_untouched(pool, *names):
    for host in (pool[name] for name in names):
        assert not host.exists(DROPIN) and not uses_tcp(host)
        assert not host.run("ls /var/lib/htcondor-medic/batch/*.jsonl", check=False).ok


def test_export_only_writes_the_settings_out(pool, medic):
    run = medic("remediate", medic_config_mode="export", **ONLY)
    assert set(statuses(run).values()) == {"exported"}
    assert "\nUPDATE_COLLECTOR_WITH_TCP = True\n" in next(run.report_dir.glob("export/ep2/batch/*.conf")).read_text()
    assert_untouched(pool, *HOSTS)


def test_a_fix_that_would_not_validate(pool, medic):
    local = "/etc/condor/condor_config.local"
    pool["ep1"].write(local, "if $(UPDATE_COLLECTOR_WITH_TCP)\n  include : /etc/condor/no-such-file\nendif\n")
    try:
        run = medic("remediate", **ONLY)
    finally:
        pool["ep1"].run(f"rm {local}")
    assert run.rc != 0 and "no-such-file" in run.output
    assert statuses(run) == {"ep1": "invalid", "ep2": "not_run", "ep3": "not_run"}
    assert_untouched(pool, *HOSTS)


def test_a_fix_that_fails_on_the_canary_is_undone(pool, medic):
    """ep1 refuses the fix, so the canary is whichever host of the next batch gets there first."""
    with (
        pool["ep1"].configured("NUM_CPUS = 1", reconfig=False),
        pool["cm2"].configured("COLLECTOR_REQUIREMENTS = isUndefined(SlotID)"),
    ):
        wait_until(lambda: pool["cm2"].run("condor_config_val -collector COLLECTOR_REQUIREMENTS", check=False).ok)
        run = medic("remediate", **ONLY)
    by_status = {status: host for host, status in statuses(run).items()}
    assert run.rc != 0 and sorted(by_status) == ["failed", "not_run", "refused"]
    assert "cm2.pool.test has had no ad from the startd" in run.output and "the change was undone" in run.output
    assert not pool[by_status["failed"]].exists(DROPIN) and not uses_tcp(pool[by_status["failed"]])
    assert_untouched(pool, "ep1", by_status["not_run"])
