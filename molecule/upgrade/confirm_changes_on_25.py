"""What the rules say that HTCondor changes, seen on 23.9 and on 25; and the audit of slots that 25 marks broken.

Debian testing moves, so this is in no default run: .venv/bin/pytest molecule/upgrade/confirm_changes_on_25.py
"""

import pytest

import lab
from lab import Host, wait_until
from verifier.medic import Medic
from verifier.scenario import from_lab

_CREDD = "DAEMON_LIST = $(DAEMON_LIST) CREDD\n"
_CLAIMTOBE = "SEC_WRITE_AUTHENTICATION_METHODS = FS, CLAIMTOBE\nCERTIFICATE_MAPFILE = /opt/site/mapfile\n"
PLAN = lab.PoolPlan(
    ["cm", "ap", "ep1", "ep2"],
    host_config={
        "ap": f"{_CREDD}QUEUE_SUPER_USERS = root, condor, bob, carol\n"
        "ALLOW_ADMINISTRATOR_SCHEDD = $(ALLOW_ADMINISTRATOR) carol@$(UID_DOMAIN)\n",
        "cm": f"{_CREDD}CREDD_PORT = 9777\n",
        "ep1": f"{_CREDD}CREDD_PORT = 9620\nCREDD_ARGS = -p $(CREDD_PORT) -f\n",
    },
)
# With status 16 a starter tells the startd that it could not end a job's processes.
_FAILING_STARTER = '#!/bin/sh\n/usr/sbin/condor_starter "$@"\ncase "$*" in *-classad*) exit 0;; esac\nexit 16\n'


@pytest.fixture(scope="module", params=["forky", "trixie"])
def hosts(request):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MEDIC_LAB_SUITE", request.param)
        with lab.running(PLAN, "confirm") as pool:
            yield pool


@pytest.fixture
def as_before(hosts):
    return hosts["cm"].version() < (25,)


def _run_a_job(hosts: lab.Pool, host: str) -> int:
    return hosts["ap"].submit(f'arguments = 0\nrequirements = Machine == "{host}.pool.test"')


def _credd_listens_on(host: Host, port: int) -> bool:
    wait_until(lambda: "CREDD_Addr" in host.run("condor_who -quick").stdout, what="the credd")
    return bool(host.run(f"ss -Hltn sport = {port}").text)


def test_the_credd_leaves_its_port_unless_its_arguments_name_it(hosts, as_before):
    assert _credd_listens_on(hosts["ap"], 9620) == as_before
    assert _credd_listens_on(hosts["cm"], 9777) == as_before
    assert _credd_listens_on(hosts["ep1"], 9620)


def test_toe_is_removed(hosts, as_before):
    query = f"condor_history {_run_a_job(hosts, 'ep1')} -af 'ToE isnt undefined'"
    assert (wait_until(lambda: hosts["ap"].run(query).text, 120) == "true") == as_before


def test_a_super_user_must_be_an_administrator_to_disable_users(hosts, as_before):
    def disables_alice(user: str) -> bool:
        hosts["ap"].run("condor_qusers -disable alice", user=user, check=False)
        enabled = hosts["ap"].run("condor_qusers -af Enabled -constraint 'Owner == \"alice\"'").text
        hosts["ap"].run("condor_qusers -enable alice")
        return enabled in ("false", "0")

    for user in ("alice", "bob", "carol"):
        hosts["ap"].submit("hold = true", user=user)
    assert (disables_alice("bob"), disables_alice("carol")) == (as_before, True)


@pytest.mark.parametrize("setting", ["", "SEC_CLAIMTOBE_INCLUDE_DOMAIN = False"])
def test_a_claimed_name_gains_its_domain(hosts, as_before, setting):
    def identity() -> str:
        ping = "_CONDOR_SEC_CLIENT_AUTHENTICATION_METHODS=CLAIMTOBE condor_ping -type schedd -verbose WRITE"
        said = hosts["ap"].run(ping, user="alice", check=False).stdout
        return said if "CLAIMTOBE" in said.partition("using:")[2] else ""

    hosts["ap"].write("/opt/site/mapfile", 'CLAIMTOBE "^alice$" mapped\n')
    with hosts["ap"].configured(_CLAIMTOBE + setting):
        wait_until(lambda: identity() and ("mapped@" in identity()) == (as_before or bool(setting)))


def test_lost_resources_are_reported_with_the_startds_reason(hosts, as_before, tmp_path):
    def audit_once_it_says(reason: str) -> dict:
        query = "condor_status -startd -af 'join(BrokenReasons)'"
        wait_until(lambda: reason in hosts["cm"].run(query).stdout, 90, "the startd's reason")
        run = Medic(from_lab(hosts), tmp_path)("audit", medic_checks="node.broken_slot")
        (finding,) = run.findings(check="node.broken_slot")
        return finding

    if as_before:
        pytest.skip("23.9 marks no slot broken")
    hosts["ep2"].write("/opt/site/starter", _FAILING_STARTER, mode="755")
    hosts["ep2"].configure("STARTER = /opt/site/starter")
    wait_until(lambda: "site" in hosts["ep2"].run("condor_config_val -startd STARTER").text)
    _run_a_job(hosts, "ep2")
    wait_until(lambda: "1" in hosts["cm"].run("condor_status -af BrokenSlotCpus").lines, 90, "a lost CPU")
    finding = audit_once_it_says("job processes")
    assert finding["host"] == "ep2"
    assert "The startd says: Could not terminate all job processes" in finding["details"]
    assert "condor_restart -peaceful" in finding["advice"]

    # The lab has no LVM, so the startd is made to advertise the reason that a volume would give.
    hosts["ep2"].run("""
        condor_status -startd -long $(hostname -f) |
            sed 's/terminate all job processes/clean up Logical Volume/' >/opt/site/startd.ad
        kill -STOP $(condor_who -quick | sed -n 's/^STARTD_PID = //p')
        condor_advertise UPDATE_STARTD_AD /opt/site/startd.ad
    """)
    assert audit_once_it_says("Logical Volume")["advice"].startswith("No restart is needed")
