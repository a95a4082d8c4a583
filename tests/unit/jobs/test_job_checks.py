"""The checks on the snapshots of molecule/jobs_matching, and on variations that are slow to bring about."""

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs import contact_files
from made_up_hosts import links, present

SHORT = {"wake_grace": 10, "claim_grace": 10}
DEAD = "dead.pool.test"


class Recording:
    def __init__(self, document, run_checks):
        self.hosts, self._pool, self._run_checks = document["hosts"], document["pool"], run_checks
        self.now = self._pool["taken_at"]
        self.schedd = self.pool("dispatchers")["schedds"][0]
        self.negotiators = self.pool("dispatchers")["negotiators"]
        self.queue = self.pool("queues")["schedds"]["ap.pool.test"]
        (self.sleeper,) = self.pool("sleepers")["wanted"]

    def pool(self, section):
        return self._pool["sections"][section]["data"]

    def sections(self, host):
        return self.hosts[host]["instances"][0]["sections"]

    def judge(self, check, thresholds=SHORT):
        """The hosts of the findings, and whether anything is unknown."""
        self.result = self._run_checks(check, self.hosts, self._pool, thresholds)
        assert not [unknown for unknown in self.result.unknown if "failed on what" in unknown["reason"]]
        return sorted(unknown["host"] for unknown in self.result.findings), bool(self.result.unknown)


@pytest.fixture
def seen(recorded, run_checks):
    return Recording(recorded("jobs/matching.json"), run_checks)


def test_a_wake_within_the_grace(seen):
    assert seen.judge("pool.wake_failure") == ([DEAD], False)
    assert seen.judge("pool.wake_failure", {}) == ([], False)


def test_calls_from_before_the_machine_was_last_up_do_not_count(seen):
    seen.sleeper.update(last_up=seen.now - 3, first_match=seen.now - 1, last_match=seen.now - 1)
    assert seen.judge("pool.wake_failure") == ([], False)


def test_the_logs_remember_what_a_cron_job_has_erased(seen):
    seen.sleeper.update(first_match=None, last_match=None)
    assert seen.judge("pool.wake_failure") == ([DEAD], False)


def test_calls_that_stopped_long_ago_mean_that_nobody_wants_it(seen):
    seen.sleeper.update(first_match=None, last_match=None, last_up=0)
    for log in ("match_log", "rooster_log"):
        seen.sections("cm")[log]["data"]["sleepers"][DEAD]["spells"] = [[seen.now - 9000, seen.now - 5000]]
    assert seen.judge("pool.wake_failure") == ([], False)


@pytest.mark.parametrize(("age", "expected"), [(2, ([], True)), (1000, ([DEAD], False))])
def test_without_logs_only_an_old_stamp_proves_anything(seen, age, expected):
    del seen.hosts["cm"]
    seen.sleeper.update(first_match=seen.now - age, last_match=seen.now - age, last_up=0)
    assert seen.judge("pool.wake_failure", {}) == expected


def test_logs_that_were_just_rotated_prove_nothing(seen):
    seen.sleeper.update(last_up=0)
    assert seen.judge("pool.wake_failure", {}) == ([], True)


@pytest.mark.parametrize(
    ("best_offline", "worst_free", "hosts"), [(-1e12, 5, []), (None, 5, []), (5, 5, ["cm"]), (-1e12, None, ["cm"])]
)
def test_a_rank_that_mentions_offline_is_judged_by_its_values(seen, best_offline, worst_free, hosts):
    seen.pool("sleepers")["negotiators"][0]["ranks"] = {
        "best_offline": best_offline,
        "worst_free": worst_free,
        "free": 1,
    }
    assert seen.judge("pool.offline_preferred") == (hosts, False)


def test_stalled_claims_need_the_grace(seen):
    assert seen.judge("job.claim_stalled") == (["ep2.pool.test", "ep3.pool.test"], False)
    assert seen.judge("job.claim_stalled", {}) == ([], False)


@pytest.mark.parametrize("change", [{"cooling_down": True}, {"since": 2**32}])
def test_a_job_in_cool_down_or_that_has_run_since_is_not_stalled(seen, change):
    seen.schedd["NumPendingClaims"] = 0
    for job in seen.queue["waiting"].values():
        job.update(change)
    assert seen.judge("job.claim_stalled") == ([], False)


def test_a_schedd_at_its_limit_blames_no_node(seen):
    seen.schedd.update(MaxJobsRunning=2, ShadowsRunning=2)
    assert seen.judge("job.claim_stalled") == ([], False)
    assert seen.judge("schedd.overloaded") == (["ap"], False)


def test_without_the_match_log_refusals_still_show_and_silence_is_unknown(seen):
    seen.sections("cm")["match_log"] = {"state": "failed", "reason": "MatchLog: No such file or directory"}
    assert seen.judge("job.claim_stalled", {"claim_grace": 3}) == (["ep2.pool.test"], False)
    del seen.hosts["ap"]
    assert seen.judge("job.claim_stalled") == ([], True)
    seen.queue["idle"] = 0
    assert seen.judge("job.claim_stalled") == ([], False)


def test_an_access_point_that_is_not_audited_is_judged_all_the_same(seen):
    del seen.hosts["ap"]
    assert seen.judge("job.stuck_matched") == (["ap.pool.test"], False)


def test_a_schedd_that_the_collector_does_not_know_is_unknown(seen):
    seen.pool("dispatchers")["schedds"].clear()
    seen.pool("queues")["schedds"].clear()
    assert seen.judge("job.stuck_matched") == ([], True)


def test_the_id_does_not_change_with_the_jobs(seen):
    seen.judge("job.stuck_matched")
    before = seen.result.findings[0]
    seen.queue["stuck"].pop()
    seen.judge("job.stuck_matched")
    assert (seen.result.findings[0]["id"], len(before["subject"].split())) == (before["id"], 2)


@pytest.mark.parametrize(
    ("second", "hosts"),
    [
        pytest.param({"limited_by": []}, ["cm"], id="by accident"),
        pytest.param({"limited_by": ["NEGOTIATOR_SLOT_CONSTRAINT"]}, [], id="on purpose"),
        pytest.param({"error": "refused", "MyCurrentTime": 5, "DaemonStartTime": 1}, [], id="left by a fail-over"),
    ],
)
def test_two_negotiators(seen, second, hosts):
    seen.negotiators.append({**seen.negotiators[0], "Name": "cm2", **second})
    seen.negotiators[0]["limited_by"] = []
    assert seen.judge("pool.negotiator") == (hosts, False)


def test_a_second_negotiator_that_does_not_answer_is_unknown(seen):
    seen.negotiators.append({**seen.negotiators[0], "Name": "cm2", "Machine": "cm2", "error": "refused"})
    seen.negotiators[0]["limited_by"] = []
    assert seen.judge("pool.negotiator") == ([], True)


@pytest.mark.parametrize(("period", "hosts"), [(60, ["cm"]), (3600, [])])
def test_cycles_that_have_stopped(seen, period, hosts):
    seen.negotiators[0].update(LastNegotiationCycleEnd0=seen.now - 3000, LastNegotiationCyclePeriod0=period)
    assert seen.judge("pool.negotiator") == (hosts, False)


def test_cycles_that_have_stopped_for_want_of_a_collector(seen):
    seen.negotiators[0].update(LastNegotiationCycleEnd0=seen.now - 3000)
    seen.sections("cm").update(present(collectors=links("name")))
    seen.judge("pool.negotiator collector.unreachable")
    causes = {finding["check"]: bool(finding["explained_by"]) for finding in seen.result.findings}
    assert causes == {"collector.unreachable": False, "pool.negotiator": True}


def test_a_negotiator_that_runs_but_is_not_yet_advertised_is_unknown(seen):
    seen.negotiators.clear()
    assert seen.judge("pool.negotiator") == ([], True)


@pytest.mark.parametrize(
    ("ad", "hosts"),
    [
        ({"RecentDaemonCoreDutyCycle": 0.995}, ["ap"]),
        ({"TransferQueueNumWaitingToUpload": 500, "curbed": True}, ["ap"]),
        ({"TransferQueueNumWaitingToUpload": 50, "RecentDaemonCoreDutyCycle": "text"}, []),
        ({"MaxJobsRunning": 2, "ShadowsRunning": 2, "TotalIdleJobs": 0}, []),
    ],
)
def test_overload(seen, ad, hosts):
    seen.schedd.update(ad)
    assert seen.judge("schedd.overloaded") == (hosts, False)


def test_a_saved_contact_file_is_judged_alone(seen, recorded):
    file = contact_files.describe("submit/contact", recorded("bundle/old-logs/submit/contact"))
    seen.sections("ap")["contact_files"]["data"]["files"] = [file]
    assert seen.judge("job.stale_contact") == (["ap"], False)
    (finding,) = seen.result.findings
    assert (finding["evidence"]["repeated_nodes"], finding["fix"]) == ([0, 2], None)


@pytest.mark.parametrize(("status", "hosts"), [(1, ["ap"]), (2, []), (4, []), (5, ["ap"])])
def test_one_generation_is_stale_only_while_the_job_waits(seen, status, hosts):
    file = contact_files.describe("/spool/cluster4.proc0.subproc0/contact", "0 ep2 4446 alice /dir_6 1798220548\n")
    seen.sections("ap")["contact_files"]["data"]["files"] = [{**file, "status": status}]
    assert seen.judge("job.stale_contact") == (hosts, False)


@pytest.mark.parametrize(("pending", "age", "unknown"), [(1, 100, True), (0, 100, False), (1, 1000, False)])
def test_forgotten_matches_matter_while_a_claim_may_be_for_one(seen, pending, age, unknown):
    seen.schedd["NumPendingClaims"] = pending
    seen.sections("cm")["match_log"]["data"]["forgotten_until"] = seen.now - age
    assert seen.judge("job.claim_stalled", {}) == ([], unknown)


@pytest.mark.parametrize(("host", "log"), [("cm", "match_log"), ("ap", "schedd_log")])
@pytest.mark.parametrize(("age", "unknown"), [(100, True), (1000, False)])
def test_the_end_of_a_log_must_reach_back_over_the_grace(seen, host, log, age, unknown):
    seen.sections(host)[log]["data"].update(whole=False, begins=seen.now - age)
    assert seen.judge("job.claim_stalled", {}) == ([], unknown)


def test_machines_that_were_not_looked_at_are_unknown(seen):
    seen.pool("suspect_machines")["not_looked_at"] = 1
    assert seen.judge("job.claim_stalled", {}) == ([], True)


@pytest.mark.parametrize(("causes", "unknown"), [(49, False), (50, True)])
def test_a_full_list_of_hold_storms_may_hide_more(seen, causes, unknown):
    seen.queue["holds"] = [{**seen.queue["holds"][0], "subcode": number} for number in range(causes)]
    assert seen.judge("job.hold_storm") == (["ap"] * causes, unknown)
