"""Which run rollback.yml takes for the latest."""

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.checks.views import Fleet, Host
from ansible_collections.medic.htcondor.plugins.module_utils.model.snapshot import unreached_host
from ansible_collections.medic.htcondor.plugins.plugin_utils.repairs.rollback import journalled_runs, latest_run
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.errors import UsageError

NOW = 1_000_000
EARLY, LATE = "20261225T100000Z-ffffff", "20261225T110000Z-000000"


def host(name, ages, ahead=0, owner_uid=0):
    """`ages` gives the seconds since each run's last change. The host's clock is `ahead` of the controller's."""
    runs = [{"id": run, "time": 0, "changed_at": NOW + ahead - age} for run, age in (ages or {}).items()]
    section = {"reason": "not trusted"} if ages is None else {"data": {"runs": runs}}
    instance = {"name": "batch", "owner_uid": owner_uid, "sections": {"repairs": section}}
    return Host(name, {"taken_at": NOW + ahead, "asked_at": NOW - 2, "answered_at": NOW + 2, "instances": [instance]})


def latest(hosts):
    fleet = Fleet(hosts)
    return latest_run(fleet, journalled_runs(fleet))


@pytest.mark.parametrize(
    ("hosts", "expected"),
    [
        ([host("a", {})], ""),
        ([host("a", {"site-start": 90, EARLY: 30})], EARLY),
        ([host("a", {"site-start": 90}), host("b", {EARLY: 30})], EARLY),
        ([host("a", {"1st": 30}), host("b", {LATE: 90})], "1st"),
        ([host("a", {"site": 90}, ahead=7200), host("b", {EARLY: 30})], EARLY),
        ([host("a", {"site": 30}, ahead=-7200), host("b", {EARLY: 90})], "site"),
        ([host("a", {EARLY: -7200}), host("b", {LATE: 30})], LATE),
        ([host("a", {"one": 31, "two": 30}, ahead=7200)], "two"),
        ([host("a", {EARLY: 90}), host("b", {"mine": 1}, owner_uid=1000), host("c", None, owner_uid=1001)], EARLY),
    ],
)
def test_the_latest_is_the_last_to_change_anything(hosts, expected):
    assert latest(hosts) == expected


@pytest.mark.parametrize(
    "hosts",
    [
        [host("a", {EARLY: 90}), Host("b", unreached_host("no route", NOW))],
        [host("a", {}), Host("b", unreached_host("no route", NOW))],
        [host("a", {EARLY: 90}), host("b", None)],
        [host("a", {EARLY: 30, LATE: 90})],
        [host("a", {"site": -7200}), host("b", {EARLY: 30})],
        [host("a", {"one": 30}, ahead=7200), host("b", {"two": 31})],
    ],
)
def test_where_it_cannot_be_told_no_other_is_taken(hosts):
    with pytest.raises(UsageError, match="cannot be told"):
        latest(hosts)
