import json
import os
import subprocess

import paramiko
import pytest

from lab import faults, wait_until
from lab.machine import CHECKOUT

STRANGERS = [
    {"Machine": "asleep.pool.test", "Offline": True, "OpSys": "LINUX"},
    {"Machine": "DESK7.pool.test", "OpSys": "WINDOWS", "OpSysAndVer": "WINDOWS1000"},
    {"Machine": "{{ 6 * 7 }}.pool.test"},
    {"Machine": "node7.other.test", "IS_GLIDEIN": True, "GLIDEIN_Site": "Other"},
    {"Machine": "-v"},
    {"Machine": "localhost"},
]
REAL = ["ap.pool.test", "cm.pool.test", "ep1.pool.test"]


@pytest.fixture(scope="module")
def strangers(pool):
    ads = [
        {"MyType": "Machine", "Name": f"slot1@stranger{number}", "MyAddress": f"<{pool['ep1'].address}:9>", **ad}
        for number, ad in enumerate(STRANGERS)
    ]
    text = "\n".join("".join(f"{name} = {json.dumps(value)}\n" for name, value in ad.items()) for ad in ads)
    pool["cm"].run("condor_advertise -multiple UPDATE_STARTD_AD -", stdin=text)
    wait_until(lambda: pool["cm"].run("condor_status -af Name").text.count("@stranger") == len(ads))
    yield
    query = 'MyType = "Query"\nTargetType = "Machine"\nRequirements = regexp("@stranger", TARGET.Name)\n'
    pool["cm"].run("condor_advertise INVALIDATE_STARTD_ADS -", stdin=query)


@pytest.fixture
def source(lab_pool, tmp_path):
    def write(**options):
        login = {"ssh_private_key_file": str(lab_pool.key), "ssh_known_hosts": str(lab_pool.known_hosts)}
        path = tmp_path / "pool.yml"
        path.write_text(
            json.dumps({"plugin": "medic.htcondor.pool", "ssh_host": "cm", "ssh_user": "alice", **login, **options})
        )
        return path

    return write


@pytest.fixture
def listed(lab_pool, source):
    def run(**options):
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("ANSIBLE_")}
        argv = lab_pool.command(["ansible-inventory", "-i", str(source(**options)), "--list"], CHECKOUT)
        done = subprocess.run(argv, env=inherited, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=90)
        return done.returncode, json.loads(done.stdout or "{}"), " ".join(done.stderr.split())

    return run


def test_hosts_are_grouped_despite_a_greeting_and_a_dead_collector(pool, strangers, listed):
    pool["cm"].run("cp .bashrc .bashrc.saved; sed -i '1i echo [Welcome]' .bashrc", user="alice")
    try:
        status, groups, said = listed(collectors="cm.pool.test, cm.pool.test:9")
    finally:
        pool["cm"].run("mv .bashrc.saved .bashrc", user="alice")
    assert status == 0, said
    hosts = {name: group.get("hosts", []) for name, group in groups.items()}
    version = pool["cm"].config_value("CONDOR_VERSION").replace(".", "_")
    system = pool["ep1"].config_value("OPSYSANDVER").lower()
    assert sorted(groups["_meta"]["hostvars"]) == sorted([*REAL, "asleep.pool.test", "desk7.pool.test"])
    assert hosts["htcondor"] == hosts[f"htcondor_version_{version}"] == REAL
    assert "ep1.pool.test" in hosts[f"htcondor_os_{system}"]
    assert [hosts[f"htcondor_{role}"] for role in ("access_point", "central_manager", "execute_point")] == [
        [name] for name in REAL
    ]
    assert (hosts["htcondor_offline"], hosts["htcondor_windows"]) == (["asleep.pool.test"], ["desk7.pool.test"])
    assert "left out 3 machines" in said
    assert "collector cm.pool.test:9 could not be asked" in said


def test_an_audit_runs_on_this_inventory(lab_pool, strangers, source, medic):
    login = json.loads(lab_pool.inventory.read_text())["htcondor"]["vars"]
    run = medic("audit", inventory=source(), medic_checks="node.*,files.daemon_path", **login)
    assert run.rc == 0
    assert [(host["name"], host["status"]) for host in run.report["hosts"]] == [(name, "audited") for name in REAL]


def test_a_collector_that_drops_packets_is_an_error(pool, listed):
    with faults.blocked_collector(pool["ap"], pool["cm"]):
        status, _, said = listed(ssh_host="ap", timeout=5)
    assert status != 0
    assert "collector cm.pool.test could not be asked" in said


@pytest.mark.parametrize(
    ("line", "message"),
    [("other {known}", "not found in known_hosts"), ("cm {fresh}", "host key is not the one in known_hosts")],
)
def test_an_unknown_or_changed_host_key_is_refused(lab_pool, listed, tmp_path, line, message):
    fresh = paramiko.ECDSAKey.generate()
    known = lab_pool.known_hosts.read_text().splitlines()[0].partition(" ")[2]
    (tmp_path / "keys").write_text(line.format(known=known, fresh=f"{fresh.get_name()} {fresh.get_base64()}"))
    status, _, said = listed(ssh_known_hosts="keys")
    assert status != 0
    assert message in said


def test_the_next_host_is_tried_and_a_hashed_key_is_found(lab_pool, listed, tmp_path):
    known = lab_pool.known_hosts.read_text().splitlines()[0].partition(" ")[2]
    (tmp_path / "keys").write_text(f"@cert-authority * {known}\r\n{paramiko.HostKeys.hash_host('cm')} {known}\r\n")
    status, groups, said = listed(ssh_host=["ap", "cm"], ssh_known_hosts="keys")
    assert status == 0, said
    assert groups["htcondor"]["hosts"] == REAL


def test_a_key_is_accepted_between_two_others_of_its_type(lab_pool, listed, tmp_path):
    for name in ("old", "new"):
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", tmp_path / name], check=True)
    known = lab_pool.known_hosts.read_text().splitlines()[0].partition(" ")[2]
    keys = [(tmp_path / "old.pub").read_text(), f"{known}\n", (tmp_path / "new.pub").read_text()]
    assert len({key.split()[0] for key in keys}) == 1
    (tmp_path / "keys").write_text("".join(f"cm {key}" for key in keys))
    status, groups, said = listed(ssh_known_hosts="keys")
    assert status == 0, said
    assert groups["htcondor"]["hosts"] == REAL
