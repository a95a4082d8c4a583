"""Domains that hurt jobs, an old port, a full disk and a busy schedd, in one audit."""

from contextlib import ExitStack, contextmanager

import pytest

from lab import wait_until

CHECKS = "job.*,schedd.*,files.disk_space,collector.*,node.complaint"
EXECUTE = "/var/lib/condor/execute"
HELD = "JobStatus == 5"
ON = 'requirements = Machine == "{}.pool.test"\n'
FILL = """\
executable = /bin/sh
arguments = "-c 'ln -s /usr link; head -c 40M /dev/zero >big; exec sleep 600'"
should_transfer_files = YES
request_disk = 2M
"""


@contextmanager
def small_execute(host):
    host.run(f"mount -t tmpfs -o size=64m,mode=755,uid=$(id -u condor) none {EXECUTE}")
    try:
        yield
    finally:
        host.run(f"umount -l {EXECUTE}")


def advertises(pool, machine, condition):
    return pool["cm"].run(f"condor_status {machine}.pool.test -af '{condition}'").lines[:1] == ["true"]


@pytest.fixture(scope="module")
def sick(pool, medic):
    cm, ap, ep1, ep2 = (pool[name] for name in ("cm", "ap", "ep1", "ep2"))
    shared = "FILESYSTEM_DOMAIN = pool.test\n"
    with ExitStack() as stack:
        stack.callback(lambda: [host.reconfig() for host in (ap, ep1, ep2)])
        stack.enter_context(small_execute(ep1))
        stack.enter_context(ap.configured(f"{shared}CURB_MATCHMAKING = TotalJobAds > 20\nFLOCK_TO = cm.pool.test:9620"))
        stack.enter_context(ep1.configured(shared))
        stack.enter_context(ep2.configured(f"{shared}UID_DOMAIN = elsewhere.test"))
        stack.callback(ap.remove_jobs)
        ap.run("install -d -o alice /srv/work /srv/work/results")
        for host in (ap, ep1, ep2):
            host.run("install -d -o bob /srv/bob; install -d -o carol /srv/carol")
        for machine in ("ep1", "ep2"):
            wait_until(lambda: advertises(pool, machine, 'FileSystemDomain == "pool.test"'))  # noqa: B023
        clusters = {
            "unshared": ap.submit(f"{ON.format('ep1')}initialdir = /srv/work\noutput = out", count=2),
            "subfolder": ap.submit(f"{ON.format('ep1')}output = /srv/work/results/out"),
            "nobody": ap.submit(f"{ON.format('ep2')}initialdir = /srv/bob\noutput = out", user="bob"),
            "typo": ap.submit(f"{ON.format('ep1')}initialdir = /srv/carol\noutput = lgos/out", user="carol"),
        }
        clusters["filler"] = ap.submit(ON.format("ep1") + FILL, user="bob")
        for name in ("unshared", "subfolder", "nobody", "typo"):
            ap.wait_for_jobs(clusters[name], HELD)
        wait_until(lambda: ep1.run(f"find {EXECUTE} -name big -size 40M").text, what="the job's file")
        ep1.run(f"head -c 22M /dev/zero >{EXECUTE}/forgotten.tar")
        ap.submit("hold = true", user="carol", count=30)
        # A schedd of 25 sends no new ad for jobs that come on hold, not even after condor_reschedule.
        ap.reconfig()
        wait_until(lambda: cm.run("condor_status -schedd -af CurbMatchmaking").text == "true", what="the curb")
        return medic("audit", medic_checks=CHECKS, medic_thresholds={"hold_storm": 2}), clusters


def test_a_file_system_that_is_not_shared_is_one_finding(sick):
    run, clusters = sick
    [finding] = run.problems(check="job.wrong_domain", subject="FILESYSTEM_DOMAIN")
    assert {job.partition(".")[0] for job in finding["evidence"]["jobs"]} == {
        str(clusters[name]) for name in ("unshared", "subfolder")
    }
    assert "/etc/condor/config.d/50-test.conf:1" in " ".join(finding["details"])


def test_jobs_that_run_as_nobody_name_both_uid_domains(sick):
    run, clusters = sick
    [finding] = run.problems(check="job.wrong_domain", subject="UID_DOMAIN")
    assert (finding["host"], finding["evidence"]["jobs"]) == ("ep2", [f"{clusters['nobody']}.0"])
    assert "elsewhere.test" in finding["summary"] and "50-test.conf:2" in " ".join(finding["details"])


def test_a_port_that_the_manager_does_not_listen_on(sick):
    [finding] = sick[0].problems(check="collector.wrong_port")
    assert (finding["host"], finding["evidence"]["listens_on"]) == ("ap", [9618])


def test_a_full_disk_names_the_job_and_the_file(sick):
    run, clusters = sick
    [finding] = run.problems(check="files.disk_space", host="ep1")
    job, file = finding["evidence"]["users"]
    assert (job["job"], job["owner"], job["requested"]) == (f"{clusters['filler']}.0", "bob", 2 * 2**20)
    assert 40 * 2**20 <= job["bytes"] < 41 * 2**20
    assert file["path"] == f"{EXECUTE}/forgotten.tar"


def test_an_overloaded_schedd_names_its_work_and_its_largest_user(sick):
    [finding] = sick[0].problems(check="schedd.overloaded")
    assert finding["evidence"]["load"]["owners"][0] == {"owner": "carol", "jobs": 31}
    assert finding["evidence"]["load"]["handlers"]
