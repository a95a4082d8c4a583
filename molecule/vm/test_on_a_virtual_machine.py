import json
import subprocess

import pytest

from lab import wait_until
from lab.machine import CHECKOUT
from verifier.campaigns import states

EXAMPLES = CHECKOUT / "examples"
GREEDY_JOB = """
executable = /usr/bin/python3
arguments = "-c 'import time; held = b""x"" * 400_000_000; print(1, flush=True); time.sleep(5)'"
request_memory = 128
should_transfer_files = yes
"""
INSTALL_TESTING = """
tar -xC /srv
echo 'deb [trusted=yes] file:/srv/testing ./' >/etc/apt/sources.list
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends condor
"""
MEMORY_EXCEEDED = 34


@pytest.fixture(autouse=True)
def as_found(pool):
    yield
    pool["ap"].remove_jobs()


def end_of_a_greedy_job(ap):
    job = ap.submit(f"{GREEDY_JOB}\nleave_in_queue = true")
    ap.wait_for_jobs(job, "JobStatus == 4 || JobStatus == 5", 300)
    (ad,) = ap.ads(f"condor_q {job}")
    ap.run(f"condor_qedit {job} LeaveJobInQueue false", check=False)
    return ad.get("HoldReasonCode", "completed")


def test_a_healthy_machine_is_quiet_and_enforces_its_limits(pool, patiently):
    assert end_of_a_greedy_job(pool["ap"]) == MEMORY_EXCEEDED
    pool["ap"].remove_jobs()
    job = pool["ap"].submit("should_transfer_files = yes\nrequest_cpus = 2")
    pool["ap"].wait_for_jobs(job, "JobCurrentStartExecutingDate > 0", 300)

    # The node is full, so a starter alone proves it, beside a job in a cgroup.
    run = patiently("smoke", medic_test_user="alice", limit="vm1")
    assert [(test["how"], test["result"]) for test in run.report["tests"]] == [("starter", "passed")]
    run = patiently("audit", limit="vm1")
    assert (run.findings(check="node.*"), run.problems(), run.unknown()) == ([], [], [])
    pool["ap"].wait_for_jobs(job, "JobStatus == 2 && NumShadowStarts == 1")


def test_a_unit_without_delegation_is_reported_and_limits_no_job(pool, vm, patiently):
    override = "/etc/systemd/system/condor.service.d/test.conf"
    vm.write(override, "[Service]\nDelegate=no\n")
    try:
        vm.run("systemctl daemon-reload; systemctl restart condor", timeout=300)
        assert end_of_a_greedy_job(pool["ap"]) == "completed"
        (finding,) = patiently("audit", limit="vm1", medic_checks="node.limits").problems()
        assert "condor.service has Delegate=no" in finding["summary"]
    finally:
        vm.run(f"rm {override}; systemctl daemon-reload; systemctl restart condor", timeout=300)


def test_a_masked_unit_is_left_off_and_a_failed_one_is_started(vm, patiently):
    options = {"limit": "vm1", "medic_checks": "node.daemon_down", "medic_fixes": "start_daemon"}
    override = "/etc/systemd/system/condor.service.d/test.conf"
    vm.write(override, "[Service]\nRestart=no\n")
    try:
        vm.run("systemctl daemon-reload; systemctl kill --signal=KILL condor", timeout=300)
        wait_until(lambda: vm.run("systemctl is-failed condor", check=False).ok, 300, "a failed unit", interval=2)
        vm.run("systemctl mask condor", timeout=300)
        (finding,) = patiently("audit", limit="vm1", medic_checks="node.daemon_down").findings(subject="MASTER")
        assert "condor.service is masked." in finding["details"] and not finding["fix"]

        vm.run("systemctl unmask condor", timeout=300)
        run = patiently("remediate", **options)
        assert (run.rc, [step["status"] for step in run.report["remediation"]["steps"]]) == (0, ["done"])
        assert vm.run("cat /proc/$(pgrep -x condor_master)/cgroup").text.startswith("0::/system.slice/condor.service")
    finally:
        vm.run(f"rm {override}; systemctl unmask condor; systemctl daemon-reload; systemctl start condor", timeout=300)


def test_the_example_timer_audits_the_pool(pool, vm):
    listed = ["git", "ls-files", "-z", "--", ":!tests", ":!molecule", ":!docs"]
    files = subprocess.run(listed, cwd=CHECKOUT, capture_output=True, check=True).stdout
    clone = subprocess.run(["tar", "--null", "-cT", "-"], cwd=CHECKOUT, input=files, capture_output=True, check=True)
    vm.run("useradd -m medic; mkdir /opt/htcondor-medic; tar -xC /opt/htcondor-medic", stdin=clone.stdout, timeout=300)
    vm.write("/opt/htcondor-medic/inventory/hosts.ini", "cm ansible_user=admin\n")
    vm.write("/home/medic/.ssh/id_ed25519", pool.lab.key.read_text(), mode="600", owner="medic")
    vm.write("/home/medic/.ssh/known_hosts", pool.lab.known_hosts.read_text(), owner="medic")
    # Now, and not at night. The other tests' faults are within a day.
    vm.write("/etc/systemd/system/htcondor-medic.timer.d/now.conf", "[Timer]\nOnActiveSec=1\nRandomizedDelaySec=0\n")
    vm.write("/opt/htcondor-medic/inventory/group_vars/all.yml", "medic_checks: [files.*]\nmedic_timeout: 300\n")
    vm.run(
        """
        cp /opt/htcondor-medic/examples/systemd/htcondor-medic.* /etc/systemd/system/
        systemctl enable --now htcondor-medic.timer
        """,
        timeout=300,
    )

    def status():
        return vm.run("systemctl show htcondor-medic.service -P ExecMainExitTimestamp -P ExecMainStatus").lines

    wait_until(lambda: all(status()), 900, "the service to end", interval=15)
    vm.run("systemctl disable --now htcondor-medic.timer", timeout=300)
    assert "0" in status(), vm.run("journalctl -u htcondor-medic").stdout
    assert json.loads(vm.read("/var/lib/htcondor-medic-reports/report.json"))["verdict"] == "healthy"


def test_the_kernels_complaints_last_until_a_campaign_reboots_the_node(pool, vm, patiently, tmp_path):
    subprocess.run(["mkfs.ext4", "-q", "-E", "lazy_itable_init=0", tmp_path / "disk", "4M"], check=True)
    vm.write("/srv/disk", (tmp_path / "disk").read_bytes())
    vm.run(
        """
        for name in broken frozen; do
          cp /srv/disk /srv/$name.img; mkdir -p /mnt/$name
          mount -o loop,errors=remount-ro /srv/$name.img /mnt/$name
        done
        echo test >/sys/fs/ext4/$(basename $(findmnt -no SOURCE /mnt/broken))/trigger_fs_error
        echo 2 >/proc/sys/kernel/hung_task_timeout_secs
        fsfreeze --freeze /mnt/frozen; touch /mnt/frozen/file >/dev/null 2>&1 &
        until dmesg | grep -q 'blocked for more than'; do sleep 1; done
        fsfreeze --unfreeze /mnt/frozen; echo 120 >/proc/sys/kernel/hung_task_timeout_secs
        echo 700 >/proc/$(pgrep -x condor_startd)/oom_score_adj; echo f >/proc/sysrq-trigger
        """,
        timeout=300,
    )
    found = patiently("audit", limit="vm1", medic_checks="node.kernel").problems()
    assert {finding["subject"] for finding in found} == {"/mnt/broken", "hung task", "condor_startd"}

    boot = vm.read("/proc/sys/kernel/random/boot_id")
    run = campaign_beside_a_job(pool, patiently, "reboot")
    assert vm.read("/proc/sys/kernel/random/boot_id") != boot
    assert not run.findings(check="node.kernel")


def test_a_campaign_upgrades_htcondor(pool, vm, patiently):
    assert vm.version()[0] == 23
    # The servers go first: a negotiator of 23.9 cannot evaluate the slots of 25.14.
    packages = subprocess.run(vm.command(["tar", "-cC", "/srv", "testing"]), capture_output=True, check=True).stdout
    for server in (pool.lab["cm"], pool.lab["ap"]):
        server.stop_condor()
        server.run(INSTALL_TESTING, stdin=packages, timeout=600)
        server.start_condor()

    # Updates are lost on the connection and the session of the old collector, and the next is minutes away.
    def master_is_heard():
        vm.reconfig()
        return "vm1" in pool["cm"].run("condor_status -master -af Machine", check=False).text

    wait_until(master_is_heard, 400, "the machine's master at the new collector", interval=10)
    pool.wait_until_whole()

    campaign_beside_a_job(pool, patiently, "htcondor-apt", medic_target_version="25")
    assert "Version: 25." in pool["cm"].run("condor_status -af CondorVersion").text


def campaign_beside_a_job(pool, patiently, tasks, **options):
    """The job runs when the campaign begins, and ends by itself once the node is closed."""
    ap = pool["ap"]
    script = "until grep -rq MedicMaintenanceSince /etc/condor/config.d; do sleep 10; done; sleep 60"
    job = ap.submit(f"executable = /bin/sh\narguments = \"-c '{script}'\"\nshould_transfer_files = yes")
    ap.wait_for_jobs(job, "JobCurrentStartExecutingDate > 0", 300)

    tasks_file = EXAMPLES / "maintenance" / f"{tasks}.yml"
    run = patiently(
        "maintain", limit="vm1", medic_tasks=tasks_file, medic_campaign=tasks, medic_test_user="alice", **options
    )

    assert (run.rc, states(run)) == (0, {"vm1": "done"})
    assert [test["result"] for test in run.report["tests"]] == ["passed"]
    assert ap.run(f"condor_history {job} -af JobStatus ExitCode NumShadowStarts").text == "4 0 1"
    ap.wait_for_jobs(ap.submit("should_transfer_files = yes"), "JobCurrentStartExecutingDate > 0", 300)
    return run
