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
    ["cm", "ap", "ep1", "ep-volume", "ep-process"],
    host_config={
        "ap": f"{_CREDD}QUEUE_SUPER_USERS = root, condor, bob, carol\n"
        "ALLOW_ADMINISTRATOR_SCHEDD = $(ALLOW_ADMINISTRATOR) carol@$(UID_DOMAIN)\n",
        "cm": f"{_CREDD}CREDD_PORT = 9777\n",
        "ep1": f"{_CREDD}CREDD_PORT = 9620\nCREDD_ARGS = -p $(CREDD_PORT) -f\n",
    },
)
# The lab has no LVM. These are the statuses with which a starter tells the startd what it could not clean up.
_STARTER_EXITS = {"ep-volume": 15, "ep-process": 16}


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


def test_only_a_slot_that_a_volume_broke_needs_no_restart(hosts, as_before, tmp_path):
    if as_before:
        pytest.skip("23.9 marks no slot broken")
    for name, status in _STARTER_EXITS.items():
        script = f'#!/bin/sh\n/usr/sbin/condor_starter "$@"\ncase "$*" in *-classad*) exit 0;; esac\nexit {status}\n'
        hosts[name].write("/opt/site/starter", script, mode="755")
        hosts[name].configure("STARTER = /opt/site/starter")
        wait_until(lambda name=name: "site" in hosts[name].run("condor_config_val -startd STARTER").text)
        _run_a_job(hosts, name)
    lost = "condor_status -constraint 'BrokenSlotCpus > 0' -af Machine"
    said = "condor_status -startd -constraint 'BrokenReasons isnt undefined' -af Machine"
    wait_until(lambda: all(len(hosts["cm"].run(query).lines) == 2 for query in (lost, said)), 90, "lost CPUs")
    run = Medic(from_lab(hosts), tmp_path)("audit", medic_checks="node.broken_slot")
    advice = {finding["host"]: finding["advice"] for finding in run.findings(check="node.broken_slot")}
    assert advice["ep-volume"].startswith("No restart is needed")
    assert "condor_restart -peaceful" in advice["ep-process"]
    assert "The startd says: Could not terminate all job processes" in run.output
    assert set(advice) == set(_STARTER_EXITS)
