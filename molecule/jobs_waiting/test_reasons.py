"""Every kind of obstacle in one pool, and one audit of it."""

import collections
import json

import pytest
from waiting_cases import CASES, SETTINGS

from lab import wait_until


@pytest.fixture(scope="module")
def seen(pool, site, cycles, audit):
    cm, ap = pool["cm"], pool["ap"]
    with site(SETTINGS):
        cm.run("condor_userprio -setceil bob@pool.test 0")
        clusters = {name: ap.submit(case.job, user=case.user, count=1 + case.running) for name, case in CASES.items()}
        disabled = ap.submit("hold = true", user="carol")
        ap.run(f"condor_qusers -disable carol; condor_release {disabled}")
        ap.submit("hold = true", count=3)
        running = 1 + sum(case.running for case in CASES.values())
        query = "condor_q -allusers -constraint 'JobStatus == 2' -af ClusterId"
        wait_until(lambda: len(ap.run(query).lines) == running, what="the jobs that may run")
        cycles(1)
        run = audit()
        statuses = collections.Counter(ap.run("condor_q -allusers -af JobStatus").lines)
        cm.run("condor_userprio -setceil bob@pool.test -1")
        ap.run("condor_qusers -enable carol")
        # A routed job leaves the queue only when its router lets it.
        ap.run(f"condor_rm {clusters['routed']}; condor_rm -forcex {clusters['routed']}")
    return run, clusters, statuses


def test_the_sums_are_those_of_condor_q(seen):
    run, _, statuses = seen
    (account,) = run.report["pools"]
    assert account["jobs"] == {"running": statuses["2"], "idle": statuses["1"], "held": statuses["5"]}
    by_reason = collections.Counter()
    for entry in account["waiting"]:
        by_reason[entry["reason"]] += entry["jobs"]
    assert by_reason == collections.Counter(case.reason for case in CASES.values())
    assert not run.unknown()


@pytest.mark.parametrize("name", CASES)
def test_a_fault_is_a_warning_where_it_was_set_and_the_rest_is_quiet(seen, name):
    run, clusters, _ = seen
    case, job = CASES[name], f"{clusters[name]}.{CASES[name].running}"
    about_it = {each["host"]: each for each in run.problems() if job in each["evidence"].get("jobs", [])}
    if not case.at:
        assert not about_it
        return
    finding = about_it[case.at]
    assert (finding["check"], finding["evidence"]["reason"]) == ("job.cannot_start", case.reason)
    assert any(case.names in line for line in [finding["summary"], *finding["details"]])
    assert "ceiling" in name or "50-test.conf:" in json.dumps(finding["details"])


def test_a_users_own_request_is_only_worth_knowing(seen):
    run, clusters, _ = seen
    (finding,) = run.findings(check="job.never_matches", subject=f"{clusters['too many cores']}.0")
    assert finding["severity"] == "info"
    assert "RequestCpus = 64" in finding["details"][0]
