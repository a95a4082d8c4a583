"""Every fault at once, judged by one audit. The pool is left broken."""

import json
import re
from contextlib import ExitStack

import pytest

from lab import faults, wait_until

EXECUTE = "/var/lib/condor/execute"
# A FUSE mount whose server never says a word: whoever touches it waits.
HANG = """
    mkdir -p {0}
    exec 9<>/dev/fuse
    mount -i -t fuse -o fd=9,rootmode=40000,user_id=0,group_id=0,allow_other hung {0}
    setsid -f sleep 900 </dev/null >/dev/null 2>&1
"""
SILENT_NAME_SERVER = """
    nft 'table inet dns { chain input { type filter hook input priority 0; udp dport 53 drop; }; }'
    echo 'nameserver 127.0.0.1' >/etc/resolv.conf
    sed -i 's/^hosts:.*/hosts: files dns/' /etc/nsswitch.conf
    grep -v ' cm1\\.' /etc/hosts >/tmp/hosts; cat /tmp/hosts >/etc/hosts
"""
HUGE_SANDBOXES = """
import os
os.chdir("{wide}")
for number in range(2000):
    open(str(number), "w").close()
os.chdir("{deep}")
for _ in range(3000):
    os.mkdir("d")
    os.chdir("d")
"""


def sandbox(cluster):
    return f"/var/spool/condor/{cluster}/0/cluster{cluster}.proc0.subproc0"


def spoil_the_access_point(ap):
    deep, wide = (ap.submit("requirements = false", spool=True) for _ in range(2))
    ap.run("python3 -", user="alice", stdin=HUGE_SANDBOXES.format(deep=sandbox(deep), wide=sandbox(wide)))
    ap.run(f"chown root {sandbox(wide)}/1999")


def make_odd(host):
    host.write("/etc/condor/config.d/60-latin1.conf", 'SITE = "Z\xfcrich"\r\n# caf\xe9\r\n'.encode("latin-1"))
    host.reconfig()
    host.run(f"""
        sed -i '1i echo "Welcome {{to}} the cluster"' /root/.bashrc
        ln -sf /usr/share/zoneinfo/Asia/Kolkata /etc/localtime
        truncate -s 8G /var/log/condor/StartLog; head -c 100k /dev/urandom >>/var/log/condor/StartLog
        mv /var/log/condor/MasterLog /root/; ln -s /root/MasterLog /var/log/condor/MasterLog; chmod 755 /root
        chown root {EXECUTE}
    """)


@pytest.fixture(scope="module")
def run(pool, lab_pool, medic):
    with ExitStack() as stack:
        spoil_the_access_point(pool["ap"])
        make_odd(pool["ep-odd"])
        frozen = pool["ep-frozen"]
        stack.enter_context(faults.blocked_collector(frozen, pool["cm2"]))
        frozen.run(SILENT_NAME_SERVER + "pkill -STOP -x condor_master; pkill -STOP -x condor_startd")
        pool["ep-mount"].configure("SLOT2_EXECUTE = /hung/execute", reconfig=False)
        pool["ep-mount"].run(HANG.format("/hung") + "chown root /var/log/condor/StartLog")
        pool["ep-include"].configure("include command : /bin/sleep 777", reconfig=False)
        pool["ep-full"].run(f"""
            mount -t tmpfs -o size=1m,mode=755,uid=condor tmpfs {EXECUTE}; cat /dev/zero >{EXECUTE}/fill || true
            mount -t tmpfs -o size=1m,mode=1777 tmpfs /tmp; cat /dev/zero >/tmp/fill || true
            mount --bind /etc /etc; mount -o remount,bind,ro /etc
        """)
        pool["ep-dies"].configure("include command : /bin/sleep 888", reconfig=False)
        pool["ep-nopython"].run("rm /usr/bin/python3*")
        with medic.started("audit", medic_timeout=30) as running:
            wait_until(lambda: pool["ep-dies"].run("pgrep -f '^/bin/sleep 888'", check=False).ok, 90, "the probes")
            lab_pool.hosts["ep-dies"].run("ip link set eth0 down")
            yield running.finish()


def test_it_ends_without_a_traceback(run):
    assert run.rc == 2
    assert "Traceback" not in run.output + json.dumps(run.report)
    assert not run.unknown(reason="*the check failed*")


def test_frozen_daemons_a_silent_collector_and_a_silent_name_server_at_once(run):
    assert {each["subject"] for each in run.findings(host="ep-frozen", check="node.daemon_down")} == {
        "MASTER",
        "STARTD",
    }
    kinds = {each["evidence"]["kind"] for each in run.findings(host="ep-frozen", check="collector.unreachable")}
    assert kinds == {"name", "timeout"}


def test_a_hung_mount_hides_only_itself(run):
    assert run.unknown(host="ep-mount", check="files.daemon_path", reason="/hung/execute did not answer*")
    assert run.problems(host="ep-mount", subject="/var/log/condor/StartLog")


def test_a_banner_latin_1_and_monstrous_logs_spoil_nothing(run):
    assert [each["subject"] for each in run.problems(host="ep-odd", check="files.*")] == [EXECUTE]
    assert run.unknown(host="ep-odd", reason="*MasterLog is a link")


def test_a_hanging_include_is_unknown_and_is_ended(run, pool):
    assert run.unknown(host="ep-include", check="config.unreadable", reason="condor_config_val did not finish*")
    assert not run.problems(host="ep-include")
    assert not pool["ep-include"].run("pgrep -f '^/bin/sleep 777'", check=False).ok


def test_no_process_is_left_behind(run, pool):
    for name in ("ep-frozen", "ep-mount", "ep-include"):
        programs = pool[name].run("ps -e -o stat=,comm=").lines
        assert not [each for each in programs if re.match(r"[^Z]\S* +(python|condor_(who|ping|config))", each)]


def test_a_full_disk_is_reported(run):
    assert run.findings(host="ep-full", check="files.disk_space", severity="critical")


def test_hosts_that_die_or_lack_python_are_findings(run):
    assert {each["host"] for each in run.findings(check="node.unreachable")} == {"ep-dies", "ep-nopython"}


def test_a_bottomless_sandbox_does_not_hide_the_next(run):
    assert run.unknown(host="ap", check="files.sandbox_owner", reason="*budget of 100 levels")
    assert run.problems(host="ap", check="files.sandbox_owner", subject="*/1999")


def test_a_frozen_schedd(run, pool, medic):
    pool["ap"].run("pkill -STOP -x condor_schedd")
    again = medic("audit", limit="ap", medic_timeout=20)
    assert "does not answer" in again.problems(check="node.daemon_down", subject="SCHEDD")[0]["summary"]
    assert again.unknown(check="files.sandbox_owner", reason="*owners are not known*")
