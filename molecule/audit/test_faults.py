"""Many faults at once, judged by one audit. The pool is left broken."""

import json
from contextlib import ExitStack
from pathlib import Path

import jsonschema
import pytest

from lab import faults, wait_until
from lab.machine import CHECKOUT

MINE = ("files.*", "collector.[ulsp]*", "node.daemon_down", "node.unreachable", "config.unreadable")
ODD_NAME = "deep/er/{{ 7 * 7 }}\x1b[31m.swp"


def age_on(collector, machine):
    query = (
        f"condor_status -pool {collector.name} {machine}.pool.test -const 'DynamicSlot =!= true' -af 'time() "
        "- LastHeardFrom'"
    )
    return int(collector.run(query).text or 0)


def break_sandboxes(pool):
    ap = pool["ap"]
    running = ap.submit('requirements = Machine == "ep1.pool.test"\nshould_transfer_files = yes', spool=True)
    idle = ap.submit("requirements = false", user="bob", spool=True)
    ap.wait_for_jobs(running)
    wait_until(lambda: pool["ep1"].run("pgrep -u alice sleep", check=False).ok)
    sandbox = "/var/spool/condor/{0}/0/cluster{0}.proc0.subproc0".format
    ap.run(f"install -d -o bob {sandbox(idle)}/deep {sandbox(idle)}/deep/er; ln -s /etc {sandbox(idle)}/link")
    ap.run(f"chown -h bob {sandbox(idle)}/link; chown condor {sandbox(running)}")
    ap.write(f"{sandbox(idle)}/{ODD_NAME}", "", mode="600")
    pool["ep1"].run("chown -R condor /var/lib/condor/execute")


def slow_down_dns(host, collector):
    host.write("/root/slow.py", (Path(__file__).parent / "slow_name_server.py").read_text())
    host.run(f"""
        setsid -f python3 /root/slow.py {collector.address} </dev/null >/dev/null 2>&1
        echo 'nameserver 127.0.0.1' >/etc/resolv.conf
        sed -i 's/^hosts:.*/hosts: files dns/' /etc/nsswitch.conf
    """)
    forget(host, "cm1")


def forget(host, name):
    host.run(f"grep -v ' {name}\\.' /etc/hosts >/tmp/hosts; cat /tmp/hosts >/etc/hosts")


@pytest.fixture(scope="module")
def run(pool, lab_pool, medic, tmp_path_factory):
    cm1, cm2, ep2, ep3, ep4, ep5, ep6, ep7 = (pool[name] for name in "cm1 cm2 ep2 ep3 ep4 ep5 ep6 ep7".split())
    with ExitStack() as stack:
        stack.enter_context(faults.udp_fragment_loss(pool["ep1"], cm2))
        ep2.configure("STARTD.UPDATE_COLLECTOR_WITH_TCP = 1 > 2")
        stack.enter_context(faults.blocked_collector(ep2, cm2))
        slow_down_dns(ep2, cm1)

        stack.enter_context(faults.blocked_collector(ep3, cm2, refuse=True))
        forget(ep3, "cm1")
        ep3.run("condor_off -daemon startd")

        ep4.run("chmod 644 /etc/condor/tokens.d/*; chown condor /etc/condor/passwords.d/POOL")
        ep4.run(
            "mkdir /small; mount -t tmpfs -o size=8m,mode=755,uid=condor tmpfs /small; head -c 7900k /dev/zero "
            ">/small/x"
        )
        ep4.configure("SLOT1_EXECUTE = /small\nSLOT2_EXECUTE = /nowhere", reconfig=False)

        ep5.run("chown root /var/log/condor/StartLog; pkill -KILL -x condor_startd")
        ep6.configure("A = 1\nno operator here", reconfig=False)

        token = cm1.run("condor_token_create -identity stranger@pool.test").stdout
        ep7.run("rm /etc/condor/passwords.d/POOL /etc/condor/tokens.d/*; pkill -STOP -x condor_startd")
        ep7.write("/etc/condor/tokens.d/stranger", token, mode="600")

        break_sandboxes(pool)
        wait_until(lambda: age_on(cm2, "ep1") > 24, 90, "ep1's ad to go stale on cm2")
        wait_until(lambda: "exited with status 4" in ep5.read("/var/log/condor/MasterLog"), 90, "the startd to fail")
        ghost = tmp_path_factory.mktemp("inventory") / "ghost.ini"
        ghost.write_text(f"ghost ansible_host={pool['bare'].address} ansible_port=2\n")
        yield medic("audit", arguments=["-i", str(ghost)], medic_checks=",".join(MINE))


def kinds(run, host):
    return {
        each["subject"]: each["evidence"]["kind"] for each in run.findings(check="collector.unreachable", host=host)
    }


def test_the_run_fails_after_writing_a_valid_report(run):
    assert run.rc == 2
    jsonschema.validate(run.report, json.loads((CHECKOUT / "meta/schemas/report.schema.json").read_text()))
    assert not run.problems(host="cm*")


def test_lost_updates_name_the_setting(run):
    (lost,) = run.problems(check="collector.*", host="ep1")
    assert (lost["check"], lost["subject"], lost["fix"]["name"]) == (
        "collector.lost_updates",
        "cm2.pool.test",
        "tcp_updates",
    )
    assert "UPDATE_COLLECTOR_WITH_TCP = False (/etc/condor/config.d/50-udp.conf:1)" in run.output


def test_a_blocked_port_is_not_blamed_on_udp(run):
    assert kinds(run, "ep2") == {"cm2.pool.test": "timeout"}
    assert not run.findings(check="collector.lost_updates", host="ep2", subject="*cm2*")
    assert run.problems(check="collector.udp_updates", host="ep2", subject="STARTD.UPDATE_COLLECTOR_WITH_TCP")


def test_ways_of_being_unreachable_are_told_apart(run):
    assert kinds(run, "ep3") == {"cm1.pool.test": "name", "cm2.pool.test": "refused"}
    for finding in run.findings(check="collector.unreachable", host="ep3"):
        assert any(line.startswith("CONDOR_HOST = ") for line in finding["details"])
    assert set(kinds(run, "ep4").values()) == {"authentication"}
    assert set(kinds(run, "ep7").values()) == {"authorization"}


def test_slow_dns(run):
    assert [(each["host"], each["subject"]) for each in run.problems(check="collector.slow_dns")] == [
        ("ep2", "cm1.pool.test")
    ]


def test_credentials_are_the_cause_of_failed_authentication(run):
    assert len(run.findings(check="files.credential", host="ep4", severity="critical")) == 2
    assert not run.problems(check="collector.unreachable", host="ep4")


def test_slot_directories(run):
    assert run.problems(check="files.disk_space", host="ep4", subject="/small")
    assert run.problems(check="files.daemon_path", host="ep4", subject="/nowhere")


def test_a_dead_daemon_is_a_symptom_of_its_log(run):
    (cause,) = run.problems(host="ep5")
    assert cause["subject"] == "/var/log/condor/StartLog"
    assert "exited with status 4" in str(cause["evidence"]["symptoms"]) or "signal 9" in str(
        cause["evidence"]["symptoms"]
    )


def test_daemons_that_are_off_or_frozen(run):
    assert [each["severity"] for each in run.findings(check="node.daemon_down", host="ep3")] == ["info"]
    assert "does not answer" in run.problems(check="node.daemon_down", host="ep7", subject="STARTD")[0]["summary"]


def test_an_unreadable_configuration_makes_the_rest_unknown(run):
    (finding,) = run.findings(host="ep6")
    assert (finding["evidence"]["file"], finding["evidence"]["line"]) == ("/etc/condor/config.d/50-test.conf", 2)
    assert run.unknown(host="ep6", check="files.daemon_path")


def test_sandboxes(run):
    locked_out, foreign = run.problems(check="files.sandbox_owner", host="ap")
    assert (locked_out["severity"], locked_out["evidence"]["locked_out"]) == ("critical", True)
    assert foreign["subject"].endswith(ODD_NAME)
    assert foreign["evidence"]["count"] == 1
    assert "{{ 7 * 7 }}\\x1b[31m" in run.output
    assert run.problems(check="files.sandbox_owner", host="ep1", subject="/var/lib/condor/execute/dir_*")


def test_an_unreachable_host_is_a_warning(run):
    assert [each["host"] for each in run.findings(check="node.unreachable", severity="warning")] == ["ghost"]
