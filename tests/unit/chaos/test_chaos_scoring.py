import pytest

from chaos.request import name_of, trials
from chaos.result import NOT_AUDITED, Result, summary
from chaos.series import Series, folder_name, pairs_of
from chaos.workload import JOBS, outcome

HARM = {"plain-ep1": "waiting"}
START = "knob ep1 START False"


def finding(host, summary, **fields):
    usual = {"id": summary, "check": "some.check", "severity": "warning", "subject": "", "evidence": {}}
    return {**usual, "host": host, "summary": summary, **fields}


def result(change, harm, *findings, verdict="warning"):
    return Result.of(next(trials(change)), harm, {"verdict": verdict, "findings": list(findings)})


@pytest.mark.parametrize(
    ("change", "host", "text", "is_named"),
    [
        (START, "ep1", "START is False.", True),
        (START, "cm1", "START is False on ep1.pool.test.", True),
        (START, "cm1", "START is False on ep[1-2].", True),
        (START, "ep2", "START is False.", False),
        (START, "ep10", "START is False.", False),
        (START, "ep1", "Jobs do not start.", False),
        (START, "ep1", "STARTD_ATTRS is empty.", False),
        ("file ep1 /etc/condor removed", "ep1", "/etc/condor is missing.", True),
        ("file ep1 /etc/condor removed", "ep1", "See /etc/condor/config.d/10-pool.conf.", False),
        ("file ep1 /etc/condor removed", "ep1", "/etc/condor-ce is missing.", False),
        ("file ep1 /etc/condor/tokens.d emptied", "ep1", "/etc/condor/tokens.d/pool is gone.", True),
        ("file ep1 /run/lock/condor reowned", "ep1", "carol owns /var/lock/condor.", True),
        ("daemon ce1/ce job_router off", "ce1", "The Job Router is not running.", True),
        ("daemon ep1 startd frozen", "ep1", "The startd has few slots.", False),
        ("network ep1 cm1 cut", "ep1", "It cannot reach cm1.pool.test.", True),
        ("network ep1 cm1 cut", "ep1", "It cannot reach its collector.", False),
        ("name ep1 cm1 elsewhere", "ep1", "It cannot reach cm1.pool.test.", False),
        ("name ep1 cm1 elsewhere", "ep1", "cm1.pool.test resolves to 198.18.0.250.", True),
        ("account ep1 condor removed", "ep1", "There is no account condor.", True),
        ("account ep1 condor removed", "ep1", "An unknown account owns /var/log/condor.", False),
    ],
)
def test_what_names_a_change(change, host, text, is_named):
    assert result(change, HARM, finding(host, text)).grade == ("named" if is_named else "NOT NAMED")
    assert result(change, {}, finding(host, text)).grade == ("harmless" if is_named else "FALSE ALARM")


def test_info_advice_and_evidence_name_nothing():
    hidden = finding("ep1", "No job runs.", advice="Look at START.", evidence={"START": "False"})
    assert result(START, HARM, hidden, finding("ep1", "START is False.", severity="info")).grade == "NOT NAMED"


def test_a_symptom_speaks_for_its_cause():
    symptom = finding("ep1", "START is False.", severity="info", explained_by="No job runs.")
    assert result(START, HARM, finding("ce1", "No job runs."), symptom).grade == "named"


def test_a_suspect_names_harm_but_makes_no_warning_true():
    stuck = finding("ce1", "No job runs.", evidence={"suspects": [{"hosts": ["ep1"], "text": "START = False"}]})
    assert result(START, HARM, stuck).grade == "suspected"
    assert result(START, {}, stuck).grade == "FALSE ALARM"


def test_to_say_that_jobs_suffer_is_false_when_none_did():
    assert result(START, {}, finding("ep1", "No job runs since START was set.", check="job.any")).is_false_alarm


def test_smoke_cannot_make_up_for_a_healthy_audit():
    smoke = {"findings": [finding("ep1", "START is False.")]}
    missed = Result.of(next(trials(START)), HARM, {"verdict": "healthy", "findings": []}, smoke)
    assert (missed.is_named, missed.grade, missed.fell_short) == (True, "HEALTHY", True)


def test_both_of_a_pair_must_be_named():
    pair, start = f"{START} + account ep2 alice removed", finding("ep1", "START is False.")
    assert result(pair, HARM, start).grade == "NOT NAMED"
    assert result(pair, HARM, start, finding("ep2", "There is no account alice.")).grade == "named"


def test_pairs_are_made_of_changes_that_were_named_alone():
    named = [result(f"knob {host} START False", HARM, finding(host, "START")) for host in ("ep1", "ep2")]
    [pair] = pairs_of([*named, result("daemon ep1 startd off", HARM), result("daemon ep2 startd off", {})], 5)
    assert sorted(map(str, pair)) == [single.name for single in named]
    assert pairs_of([named[0], result("knob ep1 RANK 0", HARM, finding("ep1", "RANK"))], 5) == []


def test_the_total_leaves_out_controls():
    results = [result(START, HARM, finding("ep1", "START")), result(START, HARM, verdict="healthy"), result("none", {})]
    rows = {line.split()[0]: line.split()[1:] for line in summary(results).splitlines()}
    assert rows["total"] == ["2", "1", "1", "(50%)", "0", "0", "0", "0"]
    assert rows["none"] == ["0", "0", "0", "0", "1", "0", "0"]


def test_a_series_counts_earlier_results_without_a_pool(tmp_path):
    wanted = [next(trials(START)), next(trials("none"))]
    (folder := tmp_path / folder_name(wanted[0])).mkdir()
    (earlier := result(name_of(wanted[0]), HARM)).save(folder)
    series = Series(tmp_path, resume=True, deadline=0)
    series.run(iter(wanted), places=2)
    assert (series.results, series.went_well) == ([earlier], False)


def test_a_change_that_was_not_audited_does_not_count_as_free_of_false_alarms(tmp_path):
    series = Series(tmp_path, resume=False, deadline=0, enough=1)
    series.results += [result(START, HARM, finding("ep1", "START")), result(START, {}, verdict=NOT_AUDITED)]
    assert not series.has_enough
    assert summary(series.results).splitlines()[-1].split()[-3:] == ["0", "0", "0"]
    series.results.append(result(START, {}, verdict="healthy"))
    assert series.has_enough


SUBMITTED = "000 (005.000.000) 2026-12-31 09:23:06 Job submitted from host: <198.18.0.12:9618>\n...\n"
ENDED = "005 (005.000.000) 2026-12-31 09:23:08 Job terminated.\n\t(1) Normal termination (return value {})\n...\n"
HELD = "012 (005.000.000) 2026-12-31 09:23:08 Job was held.\n\tTransfer input files failure\n...\n"


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"log": SUBMITTED + ENDED.format(0), "out": "hello alice\n"}, "done"),
        ({"log": SUBMITTED + ENDED.format(0), "out": "hello nobody\n"}, "ran wrongly"),
        ({"log": SUBMITTED + ENDED.format(0)}, "ran wrongly"),
        ({"log": SUBMITTED + ENDED.format(1), "out": "hello alice\n"}, "Job terminated. (1) Normal"),
        ({"log": SUBMITTED + HELD}, "Job was held. Transfer"),
        ({"log": SUBMITTED, "status": "0"}, "waiting"),
        ({"status": "1", "submit": "ERROR: Can't find address of local schedd"}, "refused: ERROR"),
    ],
)
def test_what_became_of_a_job(tmp_path, files, expected):
    for ending, text in files.items():
        (tmp_path / f"plain-ep1.{ending}").write_text(text)
    assert outcome(next(job for job in JOBS if job.name == "plain-ep1"), tmp_path).startswith(expected)
