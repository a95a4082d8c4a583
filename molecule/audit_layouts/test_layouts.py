"""The hosts are rebuilt once, and stay so. They are audited before any test breaks one."""

import tarfile

import pytest

from lab import faults, wait_until

PORT = 9700
HIGH_AVAILABILITY = f"""
    SHARED_PORT_PORT = {PORT}
    HAD_USE_SHARED_PORT = True
    HAD_LIST = cm1.pool.test:{PORT}, cm2.pool.test:{PORT}
    HAD_USE_PRIMARY = True
    HAD_CONNECTION_TIMEOUT = 2
    HAD_CONTROLLEE = NEGOTIATOR
    MASTER_NEGOTIATOR_CONTROLLER = HAD
    # Or the master starts a stopped negotiator again after 10 s. condor_off would only stop HAD.
    MASTER_NEGOTIATOR_BACKOFF_CONSTANT = 3600
    DAEMON_LIST = MASTER COLLECTOR NEGOTIATOR HAD
    PREFER_IPV4 = True
"""
TARBALL = "/opt/condor/etc/condor_config"
EXECUTE = {
    "ep-rpm": "/var/lib/condor/execute",
    "ep-ids": "/var/lib/condor/execute",
    "ep-tarball": "/opt/condor/local/execute",
    "ep-rootless": "/var/lib/condor/execute",
}
CONDOR_FOLDERS = "/var/log/condor /var/lib/condor /var/spool/condor /run/condor /run/lock/condor"


def start(host, prefix="", user="root"):
    host.run(f"{prefix}condor_master </dev/null >/dev/null 2>&1", user=user)


def build_tarball(host):
    """The programs leave the search path, and /etc/condor/condor_config goes."""
    host.run(f"""
        mkdir -p /opt/condor/{{bin,sbin,etc}}
        install -d -o condor -g condor /opt/condor/local/{{,log,lock,run,spool,execute}}
        mv /usr/bin/condor_* /opt/condor/bin/; mv /usr/sbin/condor_* /opt/condor/sbin/; rm /etc/condor/condor_config
        printf '%s\\n' 'RELEASE_DIR = /opt/condor' 'LOCAL_DIR = /opt/condor/local' 'LIBEXEC = /usr/libexec/condor' \\
          'ETC = /etc/condor' 'LOCAL_CONFIG_DIR = /etc/condor/config.d' >{TARBALL}
    """)
    start(host, f"CONDOR_CONFIG={TARBALL} /opt/condor/sbin/")


@pytest.fixture(scope="module")
def rebuilt(pool, lab_pool):
    managers = [pool["cm1"], pool["cm2"]]
    for number, host in enumerate(pool.hosts.values(), 1):
        host.stop_condor()
        host.configure(f"COLLECTOR_HOST = cm1.pool.test:{PORT}, cm2.pool.test:{PORT}", name="40-port", reconfig=False)
        if host.name in ("cm1", "ep-ipv6"):
            host.run(f"ip address add fd00:198::{number}/64 dev eth0 nodad")
    for host in managers:
        host.configure(HIGH_AVAILABILITY, reconfig=False)
        start(host)
        wait_until(lambda host=host: host.run(f"condor_status -pool {host.name}:{PORT} -collector", check=False).text)

    pool["ep-rpm"].configure("SPOOL = /var/lib/condor/spool", reconfig=False)
    pool["ep-rpm"].run("mv /var/spool/condor /var/lib/condor/spool; chmod 700 /etc/condor/{tokens,passwords}.d")
    pool["ep-rpm"].run(f"echo {managers[0].address} condor.pool.test >>/etc/hosts")
    pool["ep-rpm"].configure(f"COLLECTOR_HOST = condor.pool.test:{PORT}", name="40-port", reconfig=False)
    start(pool["ep-rpm"])
    pool["ep-ids"].configure("CONDOR_IDS = 4242.4242", reconfig=False)
    pool["ep-ids"].run(f"groupadd -g 4242 batch; useradd -u 4242 -g 4242 batch; chown -R batch: {CONDOR_FOLDERS}")
    start(pool["ep-ids"])
    build_tarball(pool["ep-tarball"])
    pool["ep-rootless"].run(f"chown -R condor: /etc/condor/{{tokens,passwords}}.d {CONDOR_FOLDERS}")
    pool["ep-rootless"].run("cd /; runuser -u condor -- condor_master </dev/null >/dev/null 2>&1")
    pool["ep-ipv6"].configure(f"COLLECTOR_HOST = [fd00:198::1]:{PORT}", reconfig=False)
    start(pool["ep-ipv6"])

    def advertised(kind):
        return managers[0].run(f"condor_status -pool cm1:{PORT} {kind} -af Machine", check=False).lines

    wait_until(lambda: len(set(advertised("-startd"))) == 5, 120, "every startd")
    wait_until(lambda: advertised("-negotiator") == ["cm1.pool.test"], 120, "the primary's negotiator")


@pytest.fixture(scope="module")
def healthy(medic, rebuilt):
    return medic("audit")


def test_every_layout_is_healthy(healthy):
    assert (healthy.problems(), healthy.unknown()) == ([], [])
    instances = {host["name"]: [each["name"] for each in host["instances"]] for host in healthy.report["hosts"]}
    assert instances["ep-tarball"] == [TARBALL]
    assert not healthy.findings(check="node.daemon_down")


def test_an_alias_or_another_address_of_the_collector_makes_no_second_pool(medic, rebuilt):
    run = medic("bundle", limit="cm1,ep-rpm,ep-ipv6")
    with tarfile.open(next(run.report_dir.glob("*.tar.gz"))) as bundle:
        assert sum("snapshots/pools/" in name for name in bundle.getnames()) == 1


@pytest.mark.parametrize(("inserted", "verdict"), [("/dev/null", "healthy"), ("/etc/condor/gone.sub", "warning")])
def test_a_dag_is_tried_where_the_daemons_have_no_root(pool, medic, healthy, inserted, verdict):
    with pool["ep-rootless"].configured(f"use ROLE : Submit\nDAGMAN_INSERT_SUB_FILE = {inserted}", reconfig=False):
        run = medic("audit", limit="ep-rootless", medic_checks="schedd.submit_fails")
    assert run.report["verdict"] == verdict


def test_a_fault_is_found_in_every_layout(pool, medic, healthy):
    for name, path in EXECUTE.items():
        pool[name].run(f"chown {'condor' if name == 'ep-ids' else 'root'} {path}")
    with faults.firewall(pool["cm1"], f"ip6 saddr fd00:198::7 tcp dport {PORT} reject with tcp reset"):
        run = medic("audit")
    assert {each["host"]: each["subject"] for each in run.problems(check="files.daemon_path")} == EXECUTE
    assert run.problems(check="collector.unreachable", host="ep-ipv6")[0]["evidence"]["kind"] == "refused"


def test_a_negotiator_is_down_only_when_no_peer_runs_it(pool, medic, healthy):
    for name in ("cm2", "cm1"):
        pool[name].run("pkill -STOP -x condor_had; pkill -TERM -x condor_negotiat || true")
    for name in ("cm1", "cm2"):
        wait_until(lambda name=name: not pool[name].run("pgrep -x condor_negotiat", check=False).ok)
        wait_until(lambda name=name: not pool[name].run(f"condor_status -pool {name}:{PORT} -negotiator -af Name").text)
    run = medic("audit", limit="cm1,cm2", medic_checks="node.daemon_down")
    (finding,) = run.findings(subject="NEGOTIATOR")
    assert (finding["severity"], finding["fix"]) == ("critical", None)
