"""The messages are those of real daemons, but for the one from the future."""

import time

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.probes.echoes import without_echoes

LOGS = {"cm": "/var/log/condor/CollectorLog", "ap": "/var/log/condor/SchedLog", "ep": "/var/log/condor/StartLog"}
DENIED = (
    "PERMISSION DENIED to {} from host {} for command 1112 (QMGMT_WRITE_CMD), access level {}: reason: WRITE "
    "authorization policy contains no matching ALLOW entry for this request; identifiers used for this host: x"
)
BAD_FOLDER = "invalid PER_JOB_HISTORY_DIR (/nope): must point to a valid directory; disabling per-job history output"
NO_HISTORY = "ERROR opening history file (/srv/history): No such file or directory"
RECONFIG = "Got SIGHUP.  Re-reading config files."


def say(host, *messages, after=0):
    """The daemon logs these, when so many more seconds have passed."""
    uptime = float(host.read("/proc/uptime").split()[0])
    host.now += after
    host.write("/proc/uptime", f"{uptime + after} 0\n")
    stamp = time.strftime("%m/%d/%y %H:%M:%S", time.localtime(host.now))
    path = LOGS[host.name]
    host.write(path, host.read(path) + "".join(f"{stamp} {message}\n" for message in messages), owner="condor")


def heard(host):
    return [(finding["subject"], finding["severity"]) for finding in host.findings("node.complaint")]


def own_address(host):
    daemons = host.snapshot("daemons")["instances"][0]["sections"]["daemons"]["data"]["daemons"]
    return daemons[0]["address"][1:].partition(":")[0]


@pytest.mark.parametrize("name", ["cm", "ap", "ep", "ep-udp", "ce"])
def test_the_recorded_hosts_have_no_complaint(fake_host, name):
    assert heard(fake_host(name)) == []


@pytest.mark.parametrize(
    "message",
    [
        "Can't find address for schedd ce.pool.test",
        "ERROR (schedd ce.pool.test at pool cm.pool.test:9618) (1) Failed to create a new proc (-1)",
        "ERROR (schedd ce.pool.test at pool cm.pool.test:9618) (1.0) Failed to commit job submission",
    ],
)
def test_a_routers_failed_submission_is_not_laid_to_a_setting(fake_host, run_checks, monkeypatch, message):
    host = fake_host("ce")
    monkeypatch.setitem(LOGS, "ce", "/var/log/condor-ce/JobRouterLog")
    for _ in range(6):
        say(host, message, after=30)
    assert run_checks("node.complaint", {"ce": host.snapshot("complaints", "daemons")}).findings == []


def test_a_complaint_from_the_last_reconfig_outlasts_the_window_and_ends_with_the_next(fake_host):
    host = fake_host("ap")
    host.configure("PER_JOB_HISTORY_DIR = /nope")
    say(host, RECONFIG, BAD_FOLDER, after=60)
    say(host, "Finished sending RRL for alice", after=9 * 86400)
    assert heard(host) == [("PER_JOB_HISTORY_DIR", "warning")]
    say(host, RECONFIG)
    assert heard(host) == []


def test_a_complaint_from_the_start_is_found_behind_megabytes(fake_host):
    host = fake_host("ap")
    host.configure("PER_JOB_HISTORY_DIR = /nope")
    host.write(LOGS["ap"], "")
    started = next(process.started for process in host.instance().processes if process.pid == host.pid("SCHEDD"))
    host.write(LOGS["ap"], f"{started:.0f} {BAD_FOLDER}\n")
    say(host, *["Finished sending RRL for alice"] * 50_000, after=600)
    assert heard(host) == [("PER_JOB_HISTORY_DIR", "warning")]


def test_a_quoted_value_names_its_setting_while_it_recurs(fake_host):
    host = fake_host("ap")
    host.configure("HISTORY = /srv/history")
    say(host, NO_HISTORY, after=600)
    assert heard(host) == [("HISTORY", "info")]
    say(host, NO_HISTORY, after=60)
    assert heard(host) == [("HISTORY", "warning")]
    say(host, after=7200)
    assert heard(host) == []


def test_an_item_that_is_ignored_names_its_list(fake_host):
    host = fake_host("ap")
    host.configure("GROUP_NAMES = physics, cms.prod")
    say(host, RECONFIG, "group quotas: WARNING: ignoring group name cms.prod with missing parent cms", after=60)
    assert heard(host) == [("GROUP_NAMES", "warning")]


def test_a_message_from_the_future_is_no_warning(fake_host):
    host = fake_host("ep")
    for number in range(20):
        say(host, f"ERROR: STARTD failed to frob widget {number} of cm.pool.test in /var/log/condor", after=30)
    assert [severity for _, severity in heard(host)] == ["info"]


def test_what_a_cron_job_prints_is_not_the_daemons_complaint(fake_host):
    host = fake_host("ep")
    announcement = "CronJob: 'FAILS' (pid 249) produced 2 lines of standard error, which follow."
    printed = ("cannot write /var/lib/site", "error: giving up")
    say(host, RECONFIG, "STARTD_CRON job FAILS started. pid=249", announcement, *printed, "Failed to frob", after=60)
    assert heard(host) == [("Failed to frob", "info")]


def test_a_limit_that_does_its_job_is_no_warning(fake_host):
    host = fake_host("ap")
    host.configure("MAX_JOBS_PER_OWNER = 5")
    say(
        host, RECONFIG, *["NewProc(): MAX_JOBS_PER_OWNER exceeded for alice, submit failed.  Limit is 5."] * 9, after=60
    )
    assert heard(host) == [("MAX_JOBS_PER_OWNER", "info")]


@pytest.mark.parametrize(
    ("setting", "users", "level", "expected"),
    [
        ("ALLOW_WRITE = condor@*, 198.18.1.*", ["alice@pool.test"], "WRITE", ["warning"]),
        ("ALLOW_WRITE = *@old.example.org, 10.0.0.0/8", ["alice@pool.test"], "WRITE", ["warning"]),
        ("ALLOW_WRITE = bob@pool.test", ["alice@pool.test"], "WRITE", ["info"]),
        ("ALLOW_WRITE = bob@pool.test", [f"cms{number}@pool.test" for number in range(3)], "WRITE", ["warning"]),
        ("ALLOW_WRITE = bob@pool.test", ["unauthenticated@unmapped"] * 50, "WRITE", []),
        ("ALLOW_ADMINISTRATOR = condor@*", ["alice@pool.test"] * 50, "ADMINISTRATOR", []),
    ],
)
def test_who_is_denied_decides(fake_host, setting, users, level, expected):
    host = fake_host("ap")
    host.configure(setting)
    address = own_address(host)
    say(host, *(DENIED.format(user, address, level) for user in users), after=60)
    assert heard(host) == [("ALLOW_WRITE", severity) for severity in expected]


@pytest.mark.parametrize(("is_own", "expected"), [(True, [("ALLOW_ADVERTISE_MASTER", "warning")]), (False, [])])
def test_a_denied_daemon_counts_only_if_it_is_the_pools_own(fake_host, is_own, expected):
    host = fake_host("cm")
    host.configure("ALLOW_ADVERTISE_MASTER = condor@*/10.*")
    denied = DENIED.format("condor@pool.test", own_address(host) if is_own else "192.0.2.7", "ADVERTISE_MASTER")
    say(host, denied.replace("1112 (QMGMT_WRITE_CMD)", "2 (UPDATE_MASTER_AD)"), after=60)
    assert heard(host) == expected


def test_another_finding_on_the_same_file_takes_the_complaint_in(fake_host, run_checks):
    host = fake_host("ep")
    host.chown("/var/lib/condor/execute", "root")
    say(host, RECONFIG, "ERROR: cannot write to /var/lib/condor/execute: Permission denied", after=60)
    found = run_checks("node.complaint files.daemon_path", {"ep": host.snapshot("complaints", "paths")}).findings
    assert [(each["check"], each["explained_by"]) for each in found] == [
        ("files.daemon_path", None),
        ("node.complaint", found[0]["id"]),
    ]


def test_a_secret_in_a_complaint_stays_on_the_node(fake_host):
    host = fake_host("ep")
    host.configure("SITE_PASSWORD = hunter2hunter2")
    say(host, RECONFIG, "Failed to run /opt/hook hunter2hunter2 for https://me:s3cret@example.org/x", after=60)
    section = str(host.snapshot("complaints")["instances"][0]["sections"]["complaints"])
    assert "/opt/hook" in section and "hunter" not in section and "s3cret" not in section


@pytest.mark.parametrize("lead", [0, 125, 370, 402])
def test_no_part_of_a_secret_leaves_in_a_line_that_is_cut_or_loses_its_numbers(fake_host, lead):
    host = fake_host("ep")
    host.configure("SITE_PASSWORD = Zebra-Quilt-2027-Mango")
    say(host, RECONFIG, f"Failed to run hook {'x' * lead} Zebra-Quilt-2027-Mango", after=60)
    section = str(host.snapshot("complaints")["instances"][0]["sections"]["complaints"])
    assert "Failed to run hook" in section and "Zebra" not in section


def test_the_start_of_a_secret_goes_from_the_end_of_any_cut_line(fake_host):
    host = fake_host("ep")
    host.configure("SITE_PASSWORD = Zebra-Quilt-2027-Mango")
    sections = {"config": {"data": {"knobs": []}}, "other": {"data": "word " * 58 + "Zebra-Quil"}}
    assert without_echoes(host.instance(), sections)["other"]["data"].endswith("word <removed>")


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("JOB_TRANSFORM_RetryOnFailure = SET A 1", "JOB_TRANSFORM_RetryOnFailure setup as transform rule #1 :"),
        ("LOCAL_CONFIG_FILE = /etc/condor/failover.conf", "   /etc/condor/failover.conf"),
        ("FLOCK_TO = failover.example.org", "Increasing flock level for ignored@pool.test to failover.example.org"),
        ("START = Memory > 1", "slot1: State change: preempting claim refused - START is false"),
        ("SCHEDD_DEBUG = D_FULLDEBUG", "Failing remote SendJobsetAd -1 because USE_JOBSETS is false"),
        (
            "SYSTEM_PERIODIC_HOLD = Tries > 3",
            "The system macro SYSTEM_PERIODIC_HOLD expression 'Tries =?= error' evaluated to TRUE",
        ),
    ],
)
def test_what_only_sounds_like_a_complaint_about_a_setting(fake_host, setting, message):
    host = fake_host("ap")
    host.configure(setting)
    say(host, RECONFIG, *[message] * 3, after=60)
    assert heard(host) == []


def test_a_value_that_starters_refuse_explains_their_failed_test(fake_host, run_checks):
    host = fake_host("ep")
    host.configure("MAX_STARTER_LOG = /no/such/path")
    say(host, RECONFIG, '"/usr/sbin/condor_starter -classad" did not produce any output, ignoring', after=60)
    snapshot = host.snapshot("complaints", "daemons", "programs", "config_values")
    findings = run_checks("config.bad_value node.program", {"ep": snapshot}).findings
    assert {each["check"]: bool(each["explained_by"]) for each in findings} == {
        "config.bad_value": False,
        "node.program": True,
    }
