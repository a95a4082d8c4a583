import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.config import Knob
from ansible_collections.medic.htcondor.plugins.module_utils.probes.config.dropin_effects import state_of
from ansible_collections.medic.htcondor.plugins.module_utils.state.dropin import TEXT, Setting
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.dependencies import (
    dependency_chapters,
    signing_keys,
)


def host(name, keys=(), tokens=()):
    signing = {"issuer": "pool", "keys": list(keys), "tokens": [{"issuer": "pool", "key": key} for key in tokens]}
    return {"name": name, "status": "audited", "instances": [{"signing": signing}]}


def test_a_key_lists_who_depends_on_it_and_who_was_not_read():
    hosts = [host("cm", ["NEW", "OLD"]), host("ep1", tokens=["OLD"]), host("ep2", tokens=["NEW", "OLD"])]
    hosts.append({"name": "ep3", "status": "unreachable", "instances": []})
    keys = signing_keys(hosts)
    assert [(key["name"], key["tokens_on"], key["only_key_of"]) for key in keys] == [
        ("NEW", ["ep2"], []),
        ("OLD", ["ep1", "ep2"], ["ep1"]),
    ]
    [chapter] = dependency_chapters({"hosts": hosts, "signing_keys": keys, "partial": False})
    assert "Not read, so they may depend on any key: ep3" in chapter["lines"]


@pytest.mark.parametrize(
    ("entry", "in_force", "site", "was_edited", "state"),
    [
        ("True", "True", "False", False, "overrides"),
        ("True", "True", "0", True, "beats_edit"),
        ("True", "True", "TRUE", True, "needless"),
        ("True", "False", "False", True, "loses"),
        ("1", "1", None, False, "adds"),
        ("$(X) b", "a b", "a", True, "extends"),
        ("$(X) b", "a b b", "a b", True, "needless"),
    ],
)
def test_what_an_entry_does_to_the_sites_value(entry, in_force, site, was_edited, state):
    now, without = (value and Knob("X", value, value, "/site, line 1") for value in (in_force, site))
    assert state_of(Setting("X", entry, TEXT), now, without, was_edited) == state
