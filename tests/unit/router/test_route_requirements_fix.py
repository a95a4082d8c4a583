"""The recorded CE's batch schedd wants a Project, which the route Local sets and the route Prio does not."""

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.model.steps import Skipped
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import Refused

WAITING = {"router": "/etc/condor-ce/condor_config", "kind": "waiting"}


def test_the_route_gets_a_transform_with_the_given_value(fake_host):
    [entry] = fake_host("ce").prepare("route_requirements", **WAITING, route="Prio", values={"Project": "cms"}).entries
    route, transform, names = entry.settings
    assert route.name == "JOB_ROUTER_ROUTE_Prio"
    assert 'SET Project "cms"' in transform.value
    assert names.name == "JOB_ROUTER_POST_ROUTE_TRANSFORM_NAMES"


def test_a_route_whose_jobs_pass_is_left(fake_host):
    assert fake_host("ce").plan("route_requirements", **WAITING, route="Local", values={}) == []


def test_a_value_is_never_guessed(fake_host):
    with pytest.raises(Refused, match="choose Project with"):
        fake_host("ce").prepare("route_requirements", **WAITING, route="Prio", values={})


def test_a_route_that_has_gone_is_skipped(fake_host):
    with pytest.raises(Skipped, match="there is no route Old"):
        fake_host("ce").prepare("route_requirements", **WAITING, route="Old", values={})
