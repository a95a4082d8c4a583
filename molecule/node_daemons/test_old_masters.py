"""What 9.0 lacks is hidden from real daemons: its master gives no addresses, and its `-summary` asks no daemon."""

import pytest

from lab import wait_until

WITHOUT_ADDRESSES = '#!/bin/sh\n/usr/bin/condor_who.new "$@" | grep -v _Addr\n'


@pytest.fixture
def old(ep):
    ep.run("mv /usr/bin/condor_who /usr/bin/condor_who.new")
    ep.host.write("/usr/bin/condor_who", WITHOUT_ADDRESSES, mode="755")
    ep.host.configure("CONDOR_VERSION = 9.0.17", reconfig=False)
    ep.restart()
    yield ep
    ep.run("pkill -CONT -x condor_startd; mv /usr/bin/condor_who.new /usr/bin/condor_who")


def test_its_daemons_are_asked_and_its_fixes_work(old):
    assert old.verdicts() == {}
    assert old.setting()["status"] == "done"
    with old.host.configured("UPDATE_INTERVAL = 77", name="60-edit", reconfig=False):
        assert list(old.verdicts()) == [("config.not_loaded", "UPDATE_INTERVAL")]


def test_slots_are_not_taken_from_under_a_job(ap, old):
    ap.host.wait_for_jobs(ap.host.submit(), timeout=150)
    wait_until(lambda: old.run("pgrep -x condor_starter", check=False).ok, what="the starter")
    assert "could evict jobs" in old.setting("NUM_SLOTS", "1")["reason"]
