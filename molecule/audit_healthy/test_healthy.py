"""A busy pool, with the look-alike of each fault."""

import json
import re
import shutil
import subprocess
from contextlib import ExitStack

import pytest

from lab import faults, wait_until

PERSONAL = "/home/carol/condor/condor_config"
PERSONAL_CONFIG = """\
RELEASE_DIR = /usr
LIBEXEC = /usr/libexec/condor
LOCAL_DIR = /home/carol/condor
DAEMON_LIST = MASTER COLLECTOR SCHEDD
CONDOR_HOST = $(FULL_HOSTNAME)
COLLECTOR_HOST = $(CONDOR_HOST):9700
SHARED_PORT_PORT = 9700
use security:user_based
"""
TRACES = "find /etc /root /home /run/condor /var/lib/condor -xdev -not -path '*/.ansible*' {} -printf '%p %s %T@\\n'"
UNCHANGING = TRACES.format("-not -path '/home/carol/*' -not -path '*/execute*' -not -name 'procd*' -type f")
# A collector that reads this from its configuration is deaf for as long as /tmp/stall exists.
STALL = """\
grep -q condor_collecto /proc/$PPID/comm || exit 0
while test -e /tmp/stall; do touch /tmp/stalled; sleep 0.1; done
"""


@pytest.fixture(scope="module")
def busy(pool):
    ap, ep3 = pool["ap"], pool["ep3"]
    with ExitStack() as stack:
        stack.callback(ap.remove_jobs)
        jobs = [ap.submit(count=2), ap.submit(user="bob", spool=True)]
        ap.submit("hold = true", user="bob")
        forced_to_tcp = "UPDATE_COLLECTOR_WITH_TCP = False\nTCP_UPDATE_COLLECTORS = CM1*, cm2.pool.test"
        stack.enter_context(pool["ep1"].configured(forced_to_tcp))
        stack.enter_context(faults.wrong_owner(pool["ep2"], "/var/log/condor", "root:condor", "775"))
        pool["ep2"].write("/etc/condor/tokens.d/pool~", "an editor's backup")
        stack.callback(pool["ep2"].run, "rm /etc/condor/tokens.d/pool~")
        ep3.run("mkdir -p condor/log condor/spool condor/execute", user="carol")
        ep3.write(PERSONAL, PERSONAL_CONFIG, owner="carol")
        as_carol = f"export CONDOR_CONFIG={PERSONAL}; "
        ep3.run(as_carol + "condor_master -pidfile $HOME/master.pid </dev/null >/dev/null 2>&1", user="carol")
        stack.callback(ep3.run, "kill -QUIT $(cat /home/carol/master.pid)")
        wait_until(lambda: ep3.run(as_carol + "condor_q", user="carol", check=False).ok, what="carol's schedd")
        for cluster in jobs:
            ap.wait_for_jobs(cluster)
        yield


def test_a_busy_pool_is_healthy_and_left_unchanged(pool, medic, busy):
    for name in ("ep5", "ep6"):
        pool[name].run("sudo -n true", user="admin")
    before = {name: pool[name].run(UNCHANGING).lines for name in ("ep5", "ep6")}
    run = medic("audit", ansible_user="admin", medic_condor_configs=PERSONAL, medic_fail_on="warning", check=True)
    assert (run.rc, run.problems(), run.unknown()) == (0, [], [])
    hosts = {host["name"]: host for host in run.report["hosts"]}
    assert all(host["root"] for host in hosts.values())
    assert [instance["name"] for instance in hosts["ep3"]["instances"]] == ["batch", PERSONAL]
    assert hosts["bare"]["status"] == "no_htcondor"
    assert "No HTCondor on bare" in run.output
    for name, files in before.items():
        assert set(pool[name].run(UNCHANGING).lines) ^ set(files) == set()
    assert not pool["ep5"].run("ls -d /tmp/htcondor-medic-*", check=False).ok


def test_without_root_it_checks_what_it_can(pool, medic, busy):
    with faults.root_owned_execute(pool["ep4"]):
        run = medic("audit", ansible_user="alice", limit="ap,ep4")
    assert [(each["check"], each["host"]) for each in run.problems()] == [("files.daemon_path", "ep4")]
    assert run.unknown(check="collector.unreachable", host="ep4", reason="*root*")
    assert run.unknown(check="files.sandbox_owner", host="ap", reason="*root*")
    assert not pool["ep4"].exists("/home/alice/.condor")


def test_a_collector_that_is_deaf_for_a_while_is_no_fault(pool, medic, busy):
    # Two collectors that are reconfigured together do this for 20 s, but not every time.
    cm2 = pool["cm2"]

    def longest_wait():
        asking = "ps -o etimes= -C condor_ping,condor_config_val"
        return max((int(age) for host in (cm2, pool["ep1"]) for age in host.run(asking, check=False).lines), default=0)

    cm2.write("/tmp/stall.sh", STALL)
    with cm2.configured("include command : /bin/sh /tmp/stall.sh", reconfig=False), ExitStack() as stall:
        stall.callback(cm2.run, "rm /tmp/stall")
        cm2.run("touch /tmp/stall; pkill -HUP -x condor_collecto")
        wait_until(lambda: cm2.exists("/tmp/stalled"), what="the collector to stall")
        with medic.started("audit", limit="cm2,ep1", medic_checks="collector.unreachable,node.daemon_down") as running:
            wait_until(lambda: longest_wait() >= 17, 90, "a question that has waited 17 s")
            stall.close()
            run = running.finish()
    assert (run.problems(), run.unknown()) == ([], [])


def test_a_collector_that_restarts_is_no_fault(pool, medic, busy):
    pool["cm2"].run("collector=$(pgrep -x condor_collecto); kill $collector; tail --pid=$collector -s 0.1 -f /dev/null")
    run = medic("audit", limit="cm2,ep1", medic_checks="collector.*,node.daemon_down")
    assert run.problems() == []
    assert {link["failure"] for host in run.report["hosts"] for link in host["collectors"]} == {None}

    def masters_are_back(names):
        # A master's first update goes into the dead connection, and the next is five minutes away.
        heard = pool["cm2"].run("condor_status -pool cm2.pool.test -master -af Machine").lines
        missing = [name for name in names if f"{name}.pool.test" not in heard]
        for name in missing:
            pool[name].run("pkill -HUP -u condor,root -x condor_master")
        return not missing

    # Two collectors that are reconfigured together hang, so the second waits its turn.
    others = [name for name in pool.hosts if name not in ("cm2", "bare")]
    wait_until(lambda: masters_are_back(others), 60, "the masters' ads", interval=2)
    wait_until(lambda: masters_are_back(["cm2"]), 60, "the ad of cm2's master", interval=2)
    pool.wait_until_whole()


def test_it_works_through_paramiko(pool, lab_pool, medic, busy, tmp_path):
    release = subprocess.check_output([medic.program, "--version"], stdin=subprocess.DEVNULL, text=True)
    if int(re.search(r"core 2\.(\d+)", release)[1]) >= 21:
        pytest.skip("ansible-core 2.21 has no paramiko connection")
    (tmp_path / ".ssh").mkdir()
    shutil.copy(lab_pool.known_hosts, tmp_path / ".ssh/known_hosts")
    with faults.root_owned_execute(pool["ep4"]):
        run = medic("audit", limit="ap,ep4", arguments=["-c", "paramiko"], env={"HOME": str(tmp_path)})
    assert [(each["check"], each["host"]) for each in run.problems()] == [("files.daemon_path", "ep4")]
    assert run.unknown() == []


def test_the_module_alone_gives_a_small_snapshot(medic, busy, tmp_path):
    playbook = [
        {
            "hosts": "ep1",
            "gather_facts": False,
            "tasks": [
                {"medic.htcondor.condor_node_info": {}, "register": "node"},
                {
                    "copy": {"content": "{{ node.snapshot | to_json }}", "dest": str(tmp_path / "seen")},
                    "delegate_to": "localhost",
                },
            ],
        }
    ]
    assert medic.play(*playbook).rc == 0
    text = (tmp_path / "seen").read_text()
    knobs = json.loads(text)["instances"][0]["sections"]["config"]["data"]["knobs"]
    assert ["UPDATE_COLLECTOR_WITH_TCP", "False", "False", "/etc/condor/config.d/50-test.conf, line 1"] in knobs
    assert len(text) < 50_000
