from types import SimpleNamespace

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.config import Config, Knob
from ansible_collections.medic.htcondor.plugins.module_utils.probes.collector.links import LinkFailure, read_ping
from ansible_collections.medic.htcondor.plugins.module_utils.probes.collector.senders import describe_sender
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import CannotTell


def startd_with(**settings):
    base = {"UPDATE_COLLECTOR_WITH_TCP": "False", "COLLECTOR_HOST": "cm1.pool.test, cm2.pool.test"}
    knobs = [Knob(name, value, value, "f, line 1") for name, value in {**base, **settings}.items()]
    return describe_sender(SimpleNamespace(), Config(knobs, "STARTD"))


@pytest.mark.parametrize(
    ("settings", "udp"),
    [
        ({}, ["cm1.pool.test", "cm2.pool.test"]),
        ({"STARTD.UPDATE_COLLECTOR_WITH_TCP": "true"}, []),
        ({"UPDATE_COLLECTOR_WITH_TCP": "True", "STARTD_UPDATE_COLLECTOR_WITH_TCP": "False"}, []),
        ({"UPDATE_COLLECTOR_WITH_TCP": ""}, []),
        ({"TCP_UPDATE_COLLECTORS": "CM2*"}, ["cm1.pool.test"]),
        ({"TCP_UPDATE_COLLECTORS": "cm1 cm2.pool.test:9618"}, ["cm1.pool.test", "cm2.pool.test"]),
        ({"COLLECTOR_HOST": "cm:9618?noUDP cm:9618?sock=collector"}, []),
    ],
)
def test_the_transport(settings, udp):
    assert startd_with(**settings)["udp"] == udp


def test_random_settings():
    sender = startd_with(
        UPDATE_INTERVAL="$RANDOM_INTEGER(230, 370)", COLLECTOR_HOST="$(PICK)", PICK="$RANDOM_CHOICE(a,b)"
    )
    assert (sender["interval"], sender["chosen_at_random"]) == (370, True)


def test_a_ping_that_is_allowed(recorded):
    assert read_ping(0, recorded("audit/ping-allowed.txt")) == ("IDTOKENS", "cm1:21")


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (
            'ADVERTISE_MASTER failed!\nSECMAN:2010:Received "DENIED" from server for user a@b using method IDTOKENS.',
            "authorization",
        ),
        ("ADVERTISE_MASTER failed!\nAUTHENTICATE:1003:Failed to authenticate with any method", "authentication"),
        ("ERROR: failed to make connection to <198.18.0.12:9618>", "refused"),
    ],
)
def test_one_refusal_outweighs_a_level_that_is_allowed(recorded, text, kind):
    with pytest.raises(LinkFailure) as raised:
        read_ping(0, recorded("audit/ping-allowed.txt") + text)
    assert raised.value.kind == kind


@pytest.mark.parametrize("status", [0, -11])
def test_a_silent_ping_is_no_pass(status):
    with pytest.raises(CannotTell):
        read_ping(status, "")
