"""The log's lines are those of the node_readiness scenario."""

import time

import pytest

JOB = "STARTD_CRON_JOBLIST = X\nSTARTD_CRON_X_EXECUTABLE = /opt/x\nSTARTD_CRON_X_PERIOD = 1m\n"
FAILURE = [
    "CronJob: 'X' (pid 248) exit_status=3",
    "CronJob: 'X' (pid 248) produced 2 lines of standard error, which follow.",
    "Traceback\nOSError: password=hunter2hunter2 refused",
]
OVERRUN = ["CronJob: Job 'X' is still running!"]


@pytest.fixture
def said(fake_host):
    host = fake_host("ep")
    # An hour after the startd has started.
    host.now += 3600
    host.write("/proc/uptime", f"{float(host.read('/proc/uptime').split()[0]) + 3600} 0\n")

    def judge(logged=(), published=None, settings="", script="#!/bin/sh\n", ad=None):
        host.configure(JOB + settings)
        host.write("/opt/x", script, mode=0o755)
        log = host.read("/var/log/condor/StartLog")
        for age, lines in [(3000, ["CronJob: Initializing job 'X' (/opt/x)"]), *logged]:
            stamp = time.strftime("%m/%d/%y %H:%M:%S", time.localtime(host.now - age))
            log += "".join(f"{stamp} {line}\n" for line in lines)
        host.write("/var/log/condor/StartLog", log, "condor")
        dated = {} if published is None else {"LastUpdate": int(host.now - published)}
        host.answer("condor_status -direct", [{"Name": "slot1", **dated, **(ad or {})}])
        found = host.findings("node.cron_job")
        return "".join(f"{each['severity']}: {each['summary']} {' '.join(each['details'])}" for each in found)

    return judge


def test_a_failure_has_its_last_words_and_no_secret(said):
    words = said([(20, FAILURE)], published=80)
    assert "exited with status 3" in words and "OSError" in words and "hunter2" not in words


@pytest.mark.parametrize(
    "story",
    [
        {"logged": [(70, FAILURE)], "published": 10},
        {"logged": [(140, OVERRUN), (20, OVERRUN)], "published": 130},
        {"logged": [(20, ["CronJob: 'X' (pid 248) exit_signal=15"])], "published": 30},
        {"published": 2900, "settings": "STARTD_CRON_X_MODE = OneShot"},
        {"settings": "STARTD_CRON_X_CONDITION = TotalGpus > 0"},
        {"script": "#!/bin/sh\necho 'SlotMergeConstraint = SlotID == 9'\n"},
    ],
)
def test_a_look_alike_is_quiet(said, story):
    assert said(**story) == ""


@pytest.mark.parametrize(
    ("story", "severity", "words"),
    [
        ({}, "warning", "publishes nothing"),
        ({"published": 900}, "warning", "has published nothing for 15 min"),
        ({"logged": [(80, OVERRUN), (20, OVERRUN)], "published": 150}, "warning", "hangs"),
        ({"settings": "STARTD_CRON_LOG_NON_ZERO_EXIT = True"}, "info", "No failure is logged"),
    ],
)
def test_a_fault(said, story, severity, words):
    finding = said(**story)
    assert finding.startswith(severity) and words in finding


@pytest.mark.parametrize(
    ("script", "ad", "severity"),
    [
        ('echo "HasScratch = $ok"', {"HasScratch": True}, ""),
        ('echo "HasScratch = $ok"', {}, "warning"),
        ("exec /opt/other", {}, "info"),
    ],
)
def test_jobs_with_one_prefix_are_told_apart_by_their_scripts(said, script, ad, severity):
    words = said(published=5, settings="STARTD_CRON_JOBLIST = X Y", script=f"#!/bin/sh\n{script}\n", ad=ad)
    assert words.partition(":")[0] == severity
