import datetime

import pytest
from ansible_collections.medic.htcondor.plugins.plugin_utils.findings.waivers import read_waivers
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports import terminal
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.content import failure
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.dates import read_deadline
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.errors import UsageError
from hypothesis import given
from hypothesis import strategies as st
from reporting import EXECUTE, audit, cause_and_symptom, finding, make_run, places

POOL = {"cm1": "manager", "ep1": "bad_execute", "ep10": "bad_execute"}


def waived(report):
    return [each["host"] for each in report["findings"] if each["waived"]]


def test_a_waived_finding_is_visible_fails_nothing_and_has_no_fix():
    report = audit(POOL, waivers=[{"check": "files.*", "reason": "new disks are on order", "expires": "2027-04-01"}])
    assert [(each["severity"], each["waived"], each["fix"]) for each in report["findings"]] == [
        ("critical", True, None)
    ] * 2
    assert (report["verdict"], report["counts"]["waived"]) == ("healthy", 2)
    assert failure(report, {"fail_on": "warning"}) == ""
    text = terminal.render(report, make_run(POOL))
    assert "WAIVED  ep1, ep10  files.daemon_path" in text
    assert "Waived until 2027-04-01: new disks are on order" in text


@pytest.mark.parametrize(
    ("waiver", "hosts"),
    [
        ({"host": "ep1"}, ["ep1"]),
        ({"Host": " EP1 "}, ["ep1"]),
        ({"host": "ep?"}, ["ep1"]),
        ({"host": "ep1, ep10"}, ["ep1", "ep10"]),
        ({"host": ["ep10", "cm1"], "check": "files.daemon_path"}, ["ep10"]),
        ({"subject": EXECUTE}, ["ep1", "ep10"]),
        ({"check": "*"}, ["ep1", "ep10"]),
        ({"subject": "/var/lib/*", "host": "*0"}, ["ep10"]),
        ({"subject": EXECUTE.upper()}, []),
        ({"subject": "/var/lib"}, []),
        ({"check": "collector.*", "host": "ep1"}, []),
    ],
)
def test_what_a_waiver_matches(waiver, hosts):
    assert waived(audit(POOL, waivers=[{**waiver, "reason": "known"}])) == hosts


@pytest.mark.parametrize(("written", "subject"), [("/a[1]", "/a[1]"), (12.0, "12.0"), ("a, b", "a, b")])
def test_a_subject_as_it_is_copied_from_a_report(written, subject):
    report = audit({"ep1": "healthy"}, [finding("ep1", subject)], waivers={"subject": written, "reason": "known"})
    assert waived(report) == ["ep1"]


def test_the_symptoms_of_a_waived_cause_get_no_fix():
    hosts = {"cm1": "manager", "ep1": "healthy"}
    report = audit(hosts, cause_and_symptom("cm1", "ep1"), waivers=[{"host": "cm1", "reason": "known"}])
    assert [(each["waived"], each["fix"]) for each in report["findings"]] == [(True, None)] * 2
    assert report["counts"]["waived"] == 1


def test_a_waiver_applies_through_its_last_day():
    waivers = "- check: files.*\r\n  reason: known\r\n  expires: 2027-03-10\r\n-\r\n"
    assert len(waived(audit(POOL, waivers=waivers, now="2027-03-10T23:59:59Z"))) == 2
    report = audit(POOL, waivers=waivers, now="2027-03-11T00:00:00Z")
    assert (waived(report), report["verdict"], report["waivers"][0]["state"]) == ([], "critical", "expired")
    assert "Expired 2027-03-10: check files.* (known)" in terminal.render(report, make_run(POOL))


def test_a_waiver_that_matches_nothing_is_reported():
    report = audit(POOL, waivers=[{"host": "ep7", "reason": "gone"}])
    assert "Matches nothing: host ep7 (gone)" in terminal.render(report, make_run(POOL))
    assert places(report["findings"]) == [("ep1", "files.daemon_path"), ("ep10", "files.daemon_path")]


@pytest.mark.parametrize(
    "run",
    [
        {"hosts": {"cm1": "manager"}, "inventory": ["cm1", "ep1"]},
        {"hosts": {"cm1": "manager", "ep1": "down"}},
        {"hosts": {"ep1": "bad_execute"}, "skip": "files.*"},
        {"hosts": {"ep1": "healthy"}, "unknown": [{"check": "files.daemon_path", "host": "ep1", "reason": "no root"}]},
    ],
)
def test_a_waiver_is_not_called_idle_by_a_run_that_did_not_look(run):
    report = audit(**run, waivers=[{"check": "files.*", "host": "ep1", "reason": "known"}])
    assert report["waivers"][0]["state"] == "not_judged"


@pytest.mark.parametrize(
    ("waivers", "message"),
    [
        ([{"host": "a", "reason": "x"}, {"host": "b", "reason": " "}], "entry 2.*needs a reason"),
        ([{"reason": "x"}], "needs a check, a host or a subject"),
        ([{"host": None, "reason": "x"}], "host is empty"),
        ([{"hosts": "a", "reason": "x"}], "nearest valid one is 'host'"),
        ([{"check": "files.deamon_path", "reason": "x"}], "nearest valid one is 'files.daemon_path'"),
        ("{subject: 12.10, reason: x}", "Put it in quotes"),
        ("{host: a, reason: x, expires: 2027-02-30}", "out of range"),
        ("files.*", "must be a mapping"),
        ([{"host": "a", "reason": "x", "expires": "01/02/2027"}], "entry 1.*expires: '01/02/2027' is ambiguous"),
        ([{"host": "a", "reason": "x"}] * 2001, "at most 2,000"),
    ],
)
def test_a_bad_waiver_is_refused(waivers, message):
    with pytest.raises(UsageError, match=message):
        read_waivers(waivers)


@pytest.mark.parametrize(
    "text",
    "2027-01-31|2027-1-31|2027/01/31|2027.01.31|20270131|31/01/2027|1/31/2027|31.1.2027|31-01-2027|31 Jan 2027|"
    "31-JAN-2027|January 31, 2027|Jan. 31st 2027|31st of January 2027|Sunday, 31 January 2027|2027-Jan-31".split("|"),
)
def test_dates_as_people_write_them(text):
    assert read_deadline("expires", text) == "2027-01-31T23:59:59Z"


@pytest.mark.parametrize(
    "text",
    [
        "2027-01-31T12:00:00Z",
        "2027-01-31 12:00",
        "2027-01-31 13:00:00+01:00",
        "2027-01-31t07:00:00.10 -5",
        "31 Jan 2027 12:00 UTC",
    ],
)
def test_dates_with_a_time(text):
    assert read_deadline("expires", text) == "2027-01-31T12:00:00Z"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("01/02/2027", "ambiguous. Write 2027-01-02 or 2027-02-01"),
        ("1.2.2027 10:00", "ambiguous"),
        ("27-01-31", "ambiguous without a four-digit year"),
        ("31 Jan 27", "ambiguous without a four-digit year"),
        *((text, "is not a date") for text in ("soon", "2027", "Jan 2027", "31/02/2027", "2027-01-31 25:00", "True")),
        ("3 marbles 2027", "is not a date"),
    ],
)
def test_a_doubtful_date_is_refused(text, message):
    with pytest.raises(UsageError, match=f"expires: .*{message}"):
        read_deadline("expires", text)


@given(
    st.dates(datetime.date(2000, 1, 1), datetime.date(2099, 12, 31)),
    st.sampled_from(["%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%Y%m%d", "%d %B %Y", "%a, %b %d %Y"]),
)
def test_a_date_is_never_misread(day, layout):
    try:
        assert read_deadline("expires", day.strftime(layout))[:10] == day.isoformat()
    except UsageError as error:
        assert "ambiguous" in str(error) and day.day <= 12 and day.day != day.month


@pytest.mark.parametrize(
    ("subjects", "total", "still_fixed"),
    [
        (["1.1"], 3, ["1.0", "2.0"]),
        (["1.*"], 3, ["2.0"]),
        (["1.*", "2.0"], 3, "waived"),
        (["1.0 1.1 2.0"], 3, "waived"),
        (["*"], 9, "waived"),
        (["1.*", "2.0"], 9, None),
    ],
)
def test_a_waiver_of_some_jobs_spares_them_and_hides_no_other(subjects, total, still_fixed):
    jobs = ["1.0", "1.1", "2.0"]
    fix = {"name": "unstick_job", "host": "ep1", "instance": "batch", "arguments": {"jobs": jobs}}
    stuck = finding("ep1", " ".join(jobs), "job.stuck_matched", evidence={"jobs": jobs, "count": total}, fix=fix)
    waivers = [{"check": "job.*", "subject": subject, "reason": "asked for"} for subject in subjects]
    report = audit({"ep1": "healthy"}, [stuck], checks="job.stuck_matched", waivers=waivers)
    (found,) = report["findings"]
    assert ("waived" if found["waived"] else found["fix"] and found["fix"]["arguments"]["jobs"]) == still_fixed
    assert {each["state"] for each in report["waivers"]} == {"applied"}
