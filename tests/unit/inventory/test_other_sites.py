"""Whose machine is it? Each case is the recorded execute point under another name, with a few attributes changed."""

import pytest
from ansible_collections.medic.htcondor.plugins.plugin_utils.inventory import machines

OWN = ["ap.pool.test", "cm.pool.test", "ep1.pool.test"]
HERE, ELSEWHERE = "node.pool.test", "node.other.test"


@pytest.fixture
def listed(recorded):
    ads = [{**ad, "RealUid": 0} for ad in recorded("bundle/inventory-ads.json")]

    def with_machine(name, slot, uid=0, own_machines=(), like="ep1.pool.test", kinds=None):
        more = [
            {**ad, "Machine": name, "RealUid": uid, **(slot if ad["MyType"] == "Machine" else {})}
            for ad in ads
            if ad["Machine"] == like and (kinds is None or ad["MyType"] in kinds)
        ]
        found, warnings = machines.from_ads(ads + more, [], own_machines)
        assert set(OWN) <= set(found)
        return name in found, " ".join(warnings)

    return with_machine


@pytest.mark.parametrize("name", [HERE, ELSEWHERE])
@pytest.mark.parametrize(
    "mark",
    [
        {"IS_GLIDEIN": True},
        {"is_glidein": "True"},
        {"IsAnnex": True},
        {"GLIDEIN_Entry_Name": "site_ce"},
        {"Name": "slot1@glidein_4711_1234@node"},
    ],
)
def test_a_glidein_is_left_out_without_a_word(listed, name, mark):
    assert listed(name, mark) == (False, "")


@pytest.mark.parametrize(
    ("name", "slot", "uid"),
    [(ELSEWHERE, {"GLIDEIN_Site": "X"}, 0), (HERE, {"GLIDEIN_Site": "X"}, 500), (ELSEWHERE, {}, 500)],
)
def test_a_likely_pilot_is_left_out_with_a_warning_until_it_is_claimed(listed, name, slot, uid):
    is_listed, warning = listed(name, slot, uid)
    assert not is_listed
    assert f"{name}. Name any that is yours in own_machines" in warning
    assert listed(name, slot, uid, own_machines=["NODE.*"]) == (True, "")


@pytest.mark.parametrize(
    ("name", "slot", "uid"),
    [(HERE, {"GLIDEIN_Site": "X"}, 0), (HERE, {"IS_GLIDEIN": False}, 0), (HERE, {}, 500), (ELSEWHERE, {}, 0)],
)
def test_the_sites_own_look_alikes_stay(listed, name, slot, uid):
    assert listed(name, slot, uid) == (True, "")


def test_an_own_node_stays_when_a_pilot_lands_on_it(listed):
    assert listed("ep1.pool.test", {"IS_GLIDEIN": True}, uid=500) == (True, "")


def test_an_access_point_that_only_flocks_here_is_left_out(listed):
    assert not listed(ELSEWHERE, {}, like="ap.pool.test", kinds={"Scheduler"})[0]
    assert listed(ELSEWHERE, {}, like="ap.pool.test")[0]
