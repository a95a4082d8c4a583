"""A repair that is killed, raced or robbed of its journal."""

import itertools
from concurrent.futures import ThreadPoolExecutor

from lab import faults, wait_until

EXECUTE = "/var/lib/condor/execute"
JOURNALS = "/var/lib/htcondor-medic/batch"
PATH_STEP = {"fix": "path_owner", "arguments": {"path": EXECUTE}}
SETTING = {"name": "MAXJOBRETIREMENTTIME", "value": "77", "type": "integer", "why": "A test.", "daemon": ""}
STEPS = (PATH_STEP, {"fix": "setting", "arguments": {**SETTING, "state": "present"}})


def state(ep):
    files = ep.host.run(f"stat -c '%U:%G %a' {EXECUTE}; ls -A /etc/condor/config.d").lines
    return [*files, ep.loaded(SETTING["name"]), ep.loaded(SETTING["name"], "master"), *ep.pids()]


def was_killed(outcomes):
    return "cut short" in outcomes[0]["reason"]


def roll_back_everything(ep):
    for name in ep.host.run(f"ls -t {JOURNALS} | sed -n 's/.jsonl$//p'").lines:
        assert ep.roll_back(name)["status"] in ("done", "unchanged")
    ep.host.run(f"rm -rf {JOURNALS}")


def test_killed_at_each_step_a_rollback_or_a_second_run_ends_clean(ep):
    with faults.wrong_owner(ep.host, EXECUTE, mode="700"):
        sick = state(ep)
        ep.steps(*STEPS)
        cured = state(ep)
        assert cured != sick and cured[-2:] == sick[-2:]
        roll_back_everything(ep)
        for at in itertools.count(1):
            if not was_killed(ep.steps(*STEPS, at=at)):
                break
            roll_back_everything(ep)
            assert state(ep) == sick, f"rolled back after call {at}"
            ep.steps(*STEPS, at=at)
            assert {each["status"] for each in ep.steps(*STEPS)} <= {"done", "unchanged"}, f"run again after call {at}"
            assert state(ep) == cured, f"run again after call {at}"
            roll_back_everything(ep)
        roll_back_everything(ep)
        assert at > 8 and state(ep) == sick


def test_a_rollback_that_is_killed_can_be_repeated(ep):
    with faults.wrong_owner(ep.host, EXECUTE, mode="700"):
        sick = state(ep)
        for at in itertools.count(1):
            ep.steps(*STEPS)
            killed = was_killed([ep.roll_back(at=at)])
            assert ep.roll_back()["status"] in ("done", "unchanged")
            assert state(ep) == sick, f"after call {at}"
            if not killed:
                break
        assert at > 4


def test_two_runs_at_once_are_kept_apart(ep):
    hold = "touch /tmp/holding; timeout 100 sh -c 'until test -e /tmp/go; do sleep 0.1; done'"
    with faults.wrong_owner(ep.host, EXECUTE), ThreadPoolExecutor() as threads:
        first = threads.submit(ep.steps, PATH_STEP, at=3, then=hold)
        wait_until(lambda: ep.host.exists("/tmp/holding"))
        second = ep.setting("ANYTHING", "1")
        ep.host.run("touch /tmp/go")
        assert first.result()[0]["status"] == "done"
    assert second["status"] == "refused" and "another run" in second["reason"]
    assert not ep.host.exists(ep.dropin)


def test_a_cut_off_journal_is_still_undone(ep):
    with faults.wrong_owner(ep.host, EXECUTE):
        sick = state(ep)
        ep.steps(*STEPS)
        ep.host.run(f"truncate -s -9 {JOURNALS}/{ep.last_run}.jsonl")
        assert ep.roll_back()["status"] == "done"
        assert state(ep) == sick


def test_a_path_that_is_swapped_for_a_link_after_the_decision(ap):
    cluster = ap.host.submit("hold = true", spool=False)
    sandbox = f"{ap.host.config_value('SPOOL')}/{cluster}/0/cluster{cluster}.proc0.subproc0"
    ap.host.run(f"""
        install -d -o condor {sandbox.rsplit("/", 2)[0]} {sandbox.rsplit("/", 1)[0]}
        install -d -o alice -m 700 {sandbox} {sandbox}/sub
        mkdir -p /srv/victim; touch /srv/victim/file {sandbox}/sub/file
    """)
    swaps = ["mv sub away; ln -s /srv/victim sub", "mv sub/file away; ln -s /srv/victim/file sub/file"]
    try:
        for swap in swaps:
            # The third call syncs the undo record, which is the last thing before the change.
            then = f"cd {sandbox}; runuser -u alice -- sh -c '{swap}'"
            outcome = ap.fix("sandbox_owner", {"at": 3, "then": then}, job=f"{cluster}.0", path=sandbox)
            assert outcome["status"] in ("skipped", "refused") and not outcome["changed"]
            assert ap.host.run("stat -c %U /srv/victim /srv/victim/file").lines == ["root", "root"]
            ap.host.run(
                f"rm -rf /var/lib/htcondor-medic; cd {sandbox}; rm -rf *; install -d -o alice sub; touch sub/file"
            )
    finally:
        ap.host.run("rm -rf /srv/victim")
        ap.host.remove_jobs()
