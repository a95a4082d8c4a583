import time

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.probes.jobs import (
    contact_files,
    match_log,
    rooster_log,
    schedd_log,
)
from hypothesis import given
from hypothesis import strategies as st

NOW = time.mktime((2026, 12, 25, 21, 33, 0, 0, 0, -1))
SUMMARIES = {"MatchLog": match_log, "RoosterLog": rooster_log, "SchedLog": schedd_log}


def matched(clock, job="1.0", slot="slot1@ep1", victim="none"):
    return f"12/25/26 {clock}  Matched {job} a@b <10.0.0.1:9618?sock=s> preempting {victim} <10.0.0.2:9618> {slot}\n"


def test_offline_and_repeated_matches(recorded):
    summary = match_log.summarise(recorded("jobs/MatchLog-23.9"), NOW)
    assert list(summary["sleepers"]) == ["dead.pool.test"]
    assert [job for _, job, _ in summary["sleepers"]["dead.pool.test"]["jobs"]] == ["1.0"]
    cycles = {(match["job"], match["machine"]): match["cycles"] for match in summary["matches"]}
    assert cycles["2.0", "ep2.pool.test"] >= 10
    assert cycles["8.0", "ep1.pool.test"] == 1


def test_a_request_for_two_slots_that_got_one_is_one_match(recorded):
    (match,) = match_log.summarise(recorded("bundle/old-logs/manager/NegotiatorLog"), NOW)["matches"]
    assert (match["job"], match["cycles"]) == ("512.0", 1)


def test_an_online_match_forgets_the_offline_ones():
    text = matched("21:00:00", slot="slot1@ep1 (offline)") + matched("21:05:00", job="2.0")
    assert match_log.summarise(text, NOW)["sleepers"] == {}


def test_a_match_that_preempts_may_wait():
    assert match_log.summarise(matched("21:00:00", victim="bob@b (user prio=500.00)"), NOW)["matches"] == []


def test_a_busy_log_gives_a_bounded_summary_that_keeps_the_repeats():
    repeats = "".join(matched(f"20:0{minute}:00", job="7.0") for minute in range(3))
    summary = match_log.summarise(repeats + "".join(matched("21:00:00", job=f"9.{n}") for n in range(5000)), NOW)
    assert len(summary["matches"]) == match_log.MAX_MATCHES
    assert summary["matches"][-1]["job"] == "7.0"
    assert summary["forgotten_until"] == summary["matches"][0]["latest"][-1]


def test_stamps_that_cannot_be_read_are_a_gap():
    assert match_log.summarise(matched("21:00:00").replace("12/25/26 21:00:00", "noon"), NOW)["gaps"]


def test_wake_calls_become_one_spell(recorded):
    ((first, last),) = rooster_log.summarise(recorded("jobs/RoosterLog-23.9"), NOW)["sleepers"]["dead.pool.test"][
        "spells"
    ]
    assert 40 <= last - first <= 60


def test_failed_claims_and_bounces(recorded):
    summary = schedd_log.summarise(recorded("jobs/SchedLog-23.9"), NOW)
    failures = {machine: (failure["kind"], failure["jobs"]) for machine, failure in summary["claim_failures"].items()}
    assert failures == {"ep2.pool.test": ("refused", ["2.0"]), "ep1.pool.test": ("timed_out", ["8.0"])}
    assert {(bounce["job"], bounce["machine"]) for bounce in summary["bounces"]} == {("3.0", "ep3.pool.test")}


@pytest.mark.parametrize("log", SUMMARIES)
def test_a_log_pasted_from_grep_on_windows_gives_the_same_times(recorded, log):
    def without_lines(value):
        return {k: without_lines(v) for k, v in value.items() if k != "line"} if isinstance(value, dict) else value

    text = recorded(f"jobs/{log}-23.9")
    pasted = "".join(f"{log}:{line}\r\n" for line in text.splitlines())
    assert without_lines(SUMMARIES[log].summarise(pasted, NOW)) == without_lines(SUMMARIES[log].summarise(text, NOW))


@pytest.mark.parametrize("log", SUMMARIES)
@given(start=st.integers(0, 30000), length=st.integers(0, 3000), noise=st.text(max_size=20))
def test_any_piece_of_a_log_can_be_read(recorded, log, start, length, noise):
    text = recorded(f"jobs/{log}-23.9")
    summary = SUMMARIES[log].summarise(text[start % len(text) :][:length] + noise, NOW)
    assert all(record.get("line") for record in summary.get("sleepers", summary.get("claim_failures")).values())


@given(nodes=st.lists(st.integers(0, 9), max_size=12), stamped=st.booleans(), ending=st.sampled_from(["\n", "\r\n\n"]))
def test_repeated_nodes_in_either_form(nodes, stamped, ending):
    text = "".join(f"{node} ep1 4444 alice /scratch/my dir_7{' 1798220548' * stamped}{ending}" for node in nodes)
    described = contact_files.describe("/spool/cluster4.proc0.subproc0/contact", text + "3 ep1 44")
    assert described["repeated_nodes"] == sorted({node for node in nodes if nodes.count(node) > 1})
    assert (described["job"], described["reports"]) == ("4.0", len(nodes))


@pytest.mark.parametrize(("words", "bounces"), [("on hold", 0), ("in cool down.", 1)])
def test_a_hold_takes_a_bounce_back_and_a_cool_down_does_not(words, bounces):
    lines = [
        "Started shadow for job 3.0 on slot1@ep3 <10.0.0.2:9618> for alice, (shadow pid = 70)",
        "Shadow pid 70 for job 3.0 exited with status 108",
        f"Putting job 3.0 {words}",
    ]
    text = "".join(f"12/25/26 21:00:00 (pid:9) {line}\n" for line in lines)
    assert len(schedd_log.summarise(text, NOW)["bounces"]) == bounces
