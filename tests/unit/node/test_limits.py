import pytest

UNIT = "/system.slice/condor.service"


@pytest.fixture
def host(bare_metal):
    bare_metal.configure("BASE_CGROUP = htcondor")
    bare_metal.write("/sys/fs/cgroup/cgroup.procs", "")
    bare_metal.write("/sys/fs/cgroup/cgroup.controllers", "cpuset cpu io memory pids\n")
    bare_metal.mkdir("/run/systemd/system")
    bare_metal.write(f"/proc/{bare_metal.pid('STARTD')}/cgroup", f"0::{UNIT}/leaf\n")
    return bare_metal


def said(host):
    return " ".join(f"{finding['severity']}: {finding['summary']}" for finding in host.findings("node.limits"))


def test_a_delegated_unit_is_fine(host):
    assert said(host) == ""


@pytest.mark.parametrize(("answer", "is_fault"), [("Delegate=no\n", True), ("Delegate=yes\n", False)])
def test_systemd_is_asked_where_the_cgroup_does_not_show_delegation(host, answer, is_fault):
    host.write(f"/proc/{host.pid('STARTD')}/cgroup", f"0::{UNIT}\n")
    host.answer("systemctl show Delegate condor.service", answer)
    assert ("warning" in said(host) and "condor.service has Delegate=no" in said(host)) == is_fault


def test_a_kernel_without_the_memory_controller(host):
    host.write("/sys/fs/cgroup/cgroup.controllers", "cpu io pids\n")
    assert "v2 has no memory controller" in said(host)


def test_version_1_needs_its_three_controllers(host):
    host.remove("/sys/fs/cgroup/cgroup.procs")
    for controller in ("cpu,cpuacct", "freezer"):
        host.write(f"/sys/fs/cgroup/{controller}/cgroup.procs", "")
    assert "v1 has no memory controller" in said(host)
    host.write("/sys/fs/cgroup/memory/cgroup.procs", "")
    assert said(host) == ""


@pytest.mark.parametrize(
    ("setting", "expected"),
    [
        ("BASE_CGROUP =", "info: Memory limits are turned off"),
        ("CGROUP_MEMORY_LIMIT_POLICY = none", "info: Memory limits are turned off"),
        ("STARTER.CGROUP_MEMORY_LIMIT_POLICY = soft", "info: Memory limits are turned off"),
        ("CGROUP_MEMORY_LIMIT_POLICY = Hard", "warning: Memory limits are asked for and not enforced"),
    ],
)
def test_the_policy(host, setting, expected):
    host.configure(setting)
    assert said(host).startswith(expected)


@pytest.mark.parametrize(("limit", "is_fault"), [("max", True), ("134217728", False)])
def test_a_running_job_shows_what_it_got(host, limit, is_fault):
    [starter] = [process for process in host.instance().processes if process.name == "condor_starter"]
    host.write(f"/proc/{starter.pid}/cgroup", f"0::{UNIT}/leaf\n")
    stat = host.read(f"/proc/{starter.pid}/stat").rpartition(") ")[2].split()
    host.write("/proc/9000/stat", f"9000 (sleep) S {starter.pid} {' '.join(stat[2:])}\n")
    host.write("/proc/9000/cgroup", f"0::{UNIT}/htcondor/slot1_1/own\n")
    host.write(f"/sys/fs/cgroup{UNIT}/htcondor/slot1_1/memory.max", f"{limit}\n")
    assert ("1 running job has a cgroup with no memory.max" in said(host)) == is_fault


def test_a_container_that_asks_for_nothing_is_quiet(fake_host):
    assert said(fake_host("ep")) == ""
