"""A default that is a copy of a setting, as CLAIM_PARTITIONABLE_LEFTOVERS is of NEGOTIATOR_USE_SLOT_WEIGHTS."""

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.config import Config, Knob
from ansible_collections.medic.htcondor.plugins.module_utils.probes.config import values

SITE = "/etc/condor/config.d/50-local.conf, line 4"


@pytest.mark.parametrize(
    ("name", "heir", "origin", "readers"),
    [
        ("NEGOTIATOR_USE_SLOT_WEIGHTS", "CLAIM_PARTITIONABLE_LEFTOVERS", "<Default>", {"NEGOTIATOR", "SOME", "STARTD"}),
        ("PREFER_IPV4", "IGNORE_TARGET_PROTOCOL_PREFERENCE", "<Default>", {"ALL"}),
        ("NEGOTIATOR_USE_SLOT_WEIGHTS", "CLAIM_PARTITIONABLE_LEFTOVERS", SITE, {"NEGOTIATOR"}),
    ],
)
def test_a_setting_has_the_readers_of_the_defaults_that_copy_it(name, heir, origin, readers):
    config = Config([Knob(name, "2.5.1", "2.5.1", SITE), Knob(heir, "2.5.1", f"$({name})", origin)], "STARTD")
    kinds = {knob.name: kind for knob, kind in values._settings(config, ())}
    assert (kinds[name].name, set(kinds[name].readers)) == ("boolean", readers)
