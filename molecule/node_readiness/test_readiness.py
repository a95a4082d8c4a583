"""Many faults and their healthy look-alikes, judged by one audit. The pool is left broken."""

import json
from pathlib import Path

import pytest

from lab import wait_until

SLOW_MOUNTS = {"/cvmfs/hangs": "hangs", "/cvmfs/unkillable": "unkillable"}
QUICK_MOUNTS = {"/cvmfs/dead": "dead", "/cvmfs/stale": "stale"}
STUCK = "pgrep -cf '^stat -f -c htcondor-medic' || true"


def cron_job(host, name, script, family="STARTD_CRON", mode="755", **settings):
    host.write(f"/opt/{name.lower()}", script if script.startswith("#!") else f"#!/bin/sh\n{script}\n", mode=mode)
    settings = {"EXECUTABLE": f"/opt/{name.lower()}", "PERIOD": 2, **settings}
    own = "".join(f"{family}_{name}_{key} = {value}\n" for key, value in settings.items())
    return f"{family}_JOBLIST = $({family}_JOBLIST) {name}\n{own}"


def mount(host, faults):
    host.write("/root/fuse_mount.py", (Path(__file__).parent / "fuse_mount.py").read_text())
    for folder, fault in faults.items():
        host.run(f"setsid -w python3 /root/fuse_mount.py {fault} {folder} </dev/null >/dev/null 2>&1")


def break_jobs_and_cron(ep1):
    """With HTCondor's default, which logs no failure of a cron job."""
    ep1.write("/opt/hook", "#!/bin/sh\n", mode="777")
    ep1.write("/opt/plugin", "#!/usr/bin/env python2\n", mode="755")
    mount(ep1, QUICK_MOUNTS)
    jobs = [
        cron_job(ep1, "WORKS", 'echo "NODE_IS_HEALTHY = True"'),
        cron_job(ep1, "OWN_PREFIX", "date +'Seconds = %s'", PREFIX="Clock"),
        cron_job(ep1, "ON_DEMAND", "exit 1", PREFIX="Demand", MODE="OnDemand"),
        cron_job(ep1, "SILENT", "exit 3", PREFIX="Silent"),
        cron_job(ep1, "GIVES_UP", 'cd /nowhere || exit 1\necho "HasScratch = True"'),
        cron_job(ep1, "GARBLED", "echo all is well", PREFIX="Garbled"),
        cron_job(ep1, "HANGS", "exec sleep 900", PREFIX="Hangs"),
        cron_job(ep1, "CRASHES", "echo no licence >&2; kill -SEGV $$", PREFIX="Crashes"),
        cron_job(ep1, "REFUSED", "true", PERIOD="often"),
        cron_job(ep1, "LOCKED", "true", mode="744"),
        cron_job(ep1, "WINDOWS", "#!/bin/sh\r\ntrue\r\n"),
    ]
    ep1.configure(
        "".join(jobs) + "USER_JOB_WRAPPER = /opt/wrapper\nSINGULARITY_JOB = True\nSITE_HOOK_JOB_EXIT = /opt/hook\n"
        "FILETRANSFER_PLUGINS = $(FILETRANSFER_PLUGINS), /opt/plugin\nJAVA = /cvmfs/dead/java\n"
    )


def break_the_node(ep2):
    mount(ep2, SLOW_MOUNTS)
    ep2.run("userdel bob; mkdir /noexec; mount -t tmpfs -o noexec,mode=755,uid=condor tmpfs /noexec")
    jobs = [
        cron_job(ep2, "FAILS", "echo cannot write /var/lib/site >&2; exit 3"),
        cron_job(ep2, "QUIET", "true", PREFIX="Quiet"),
    ]
    ep2.stop_condor()
    ep2.configure(
        "".join(jobs) + "STARTD_CRON_LOG_NON_ZERO_EXIT = True\nNUM_CPUS = 1\nMEMORY = 1024\nEXECUTE = /noexec\n"
        "MACHINE_RESOURCE_GPUs = GPU-0\n",
        reconfig=False,
    )
    ep2.start_condor()


def take_the_port(ep3):
    ep3.stop_condor()
    ep3.run("setsid -f python3 -m http.server 9618 </dev/null >/dev/null 2>&1")
    wait_until(lambda: "python3" in ep3.run("ss -ltnp").text)
    ep3.run("condor_master </dev/null >/dev/null 2>&1", check=False)


@pytest.fixture(scope="module")
def healthy(pool, medic):
    return medic("audit")


@pytest.fixture(scope="module")
def run(pool, medic, healthy):
    ap, ep1, ep2 = pool["ap"], pool["ep1"], pool["ep2"]
    baseline = healthy.report_dir / "with-two-gpus.json"
    hardware = healthy.report["hardware"]
    with_gpus = {**hardware, "ep2": {**hardware["ep2"], "offered_gpus": 2}}
    baseline.write_text(json.dumps({**healthy.report, "hardware": with_gpus}))
    break_jobs_and_cron(ep1)
    break_the_node(ep2)
    take_the_port(pool["ep3"])
    ap.submit('requirements = Machine == "ep2.pool.test"', user="bob")
    wait_until(lambda: ep2.run("grep -q 'passwd file' /var/log/condor/StarterLog*", check=False).ok, 90)
    ap.remove_jobs()
    ap.stop_condor()
    ap.run("mv /usr/sbin/condor_shadow /root/")
    jobs = [
        cron_job(ap, "ACCOUNTING", "echo no database >&2; exit 1", "SCHEDD_CRON", PREFIX="Accounting"),
        cron_job(ap, "COUNTS", "echo Users = 3", "SCHEDD_CRON", PREFIX="Site"),
    ]
    ap.configure("".join(jobs) + "SCHEDD_CRON_LOG_NON_ZERO_EXIT = True\nSCHEDD_INTERVAL = 2\n", reconfig=False)
    ap.start_condor()
    wait_until(lambda: ap.run("grep -c 'exit_status=1' /var/log/condor/SchedLog || true").text not in "0123")
    return medic("audit", medic_baseline=str(baseline))


def standing(run, check, host):
    return {finding["subject"]: finding for finding in run.problems(check=check, host=host)}


def words(finding):
    return " ".join([finding["summary"], *finding["details"]])


def test_a_healthy_pool_gets_not_even_a_note(healthy):
    assert healthy.findings(check="node.*") == []
    assert healthy.unknown(check="node.*") == []


def test_programs(run):
    found = standing(run, "node.program", "ep1")
    expected = {
        "/opt/wrapper": ("critical", "does not exist"),
        "/opt/hook": ("warning", "written by everyone"),
        "/opt/plugin": ("warning", "python2"),
        "/opt/locked": ("warning", "cannot be run by condor"),
        "/opt/windows": ("warning", "Windows line endings"),
    }
    for path, (severity, reason) in expected.items():
        assert (found[path]["severity"], reason in found[path]["summary"]) == (severity, True), path
    assert ["SINGULARITY_JOB" in words(found[path]) for path in set(found) - set(expected)] == [True]
    assert list(standing(run, "node.program", "ap")) == ["/usr/sbin/condor_shadow"]


def test_cron_jobs(run):
    found = {
        name: words(job) for host in ("ap", "ep1", "ep2") for name, job in standing(run, "node.cron_job", host).items()
    }
    expected = {
        "SILENT": "publishes nothing",
        "GIVES_UP": "HasScratch",
        "GARBLED": "all is well",
        "HANGS": "hangs",
        "CRASHES": "no licence",
        "REFUSED": "often",
        "FAILS": "cannot write /var/lib/site",
        "ACCOUNTING": "no database",
    }
    assert {name: text for name, text in found.items() if expected.get(name, "not expected") not in text} == {}
    assert set(found) == set(expected)
    assert run.unknown(check="node.cron_job") == []


def test_mounts(run):
    found = {**standing(run, "node.mount", "ep1"), **standing(run, "node.mount", "ep2")}
    assert {point: finding["evidence"].get("state") for point, finding in found.items()} == {
        **QUICK_MOUNTS,
        **dict.fromkeys(SLOW_MOUNTS, "hangs"),
        "/noexec": None,
    }
    assert "node.program" in [symptom["check"] for symptom in found["/cvmfs/dead"]["evidence"]["symptoms"]]


def test_a_second_audit_leaves_no_second_process_in_a_hung_mount(run, pool, medic):
    assert pool["ep2"].run(STUCK).text == "1"
    pool["ep2"].run("umount -l /cvmfs/hangs", check=False)
    again = medic("audit", limit="ep2", medic_checks="node.mount")
    assert "an earlier trial" in standing(again, "node.mount", "ep2")["/cvmfs/unkillable"]["summary"]
    assert pool["ep2"].run(STUCK).text == "1"


def test_a_user_who_is_unknown(run):
    assert [finding["subject"] for finding in run.problems(check="node.job_account")] == ["bob"]


def test_a_port_that_is_taken(run):
    [finding] = run.problems(host="ep3")
    assert (finding["check"], finding["evidence"]["program"]) == ("node.port", "python3")


def test_lost_hardware(run):
    lost = run.findings(check="node.lost_hardware")
    assert {(finding["host"], finding["subject"]) for finding in lost} == {
        ("ep2", "cores"),
        ("ep2", "memory"),
        ("ep2", "GPUs"),
    }
    assert run.report["hardware"]["ep2"]["offered_cores"] == 2
