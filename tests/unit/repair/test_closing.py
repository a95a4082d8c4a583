"""What the startd makes of a closure is tried by the `closing` scenario."""

import itertools
from pathlib import Path
from types import SimpleNamespace

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.condor.config import Config, Knob
from ansible_collections.medic.htcondor.plugins.module_utils.fixes.closing import refuse_changed_policy
from ansible_collections.medic.htcondor.plugins.module_utils.state.dropin import HEADER, Dropin, Entry, Setting, render
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import Refused

RELEASED = (Path(__file__).parents[2] / "formats/dropin-1-closed.conf").read_text()
QUARANTINE = ("quarantine", "START")


def block(fix):
    return render(fix, Entry("START", "a test", [Setting("START", "true", "expression")]))


def fixes_in(dropin):
    return [line.split()[2] for line in dropin.text.splitlines() if line.startswith("# BEGIN")]


def test_closures_come_last_whatever_the_order_of_the_changes():
    for order in itertools.permutations(["agent", "quarantine", "setting", "tcp_updates"]):
        dropin = Dropin()
        for fix in order:
            dropin = dropin.with_block((fix, "START"), block(fix))
        assert fixes_in(dropin) == ["setting", "tcp_updates", "agent", "quarantine"]


def test_a_setting_goes_before_the_first_releases_quarantine():
    assert fixes_in(Dropin(RELEASED).with_block(("setting", "START"), block("setting"))) == ["setting", "quarantine"]


def test_an_overridden_quarantine_of_the_first_release_moves_last_or_goes():
    overridden = Dropin(RELEASED + block("setting"))
    assert fixes_in(overridden.with_block(QUARANTINE, block("quarantine"))) == ["setting", "quarantine"]
    assert overridden.with_block(QUARANTINE, None).text == HEADER + block("setting")


def node(settings):
    knobs = [Knob(name, value, value, "/etc/condor/config.d/site, line 1") for name, value in settings.items()]
    return SimpleNamespace(config=lambda daemon: Config(knobs, daemon))


@pytest.mark.parametrize(
    "settings",
    [
        {"RANK": "ifThenElse(MY.Start, 1, 0)"},
        {"STARTD_ATTRS": "Site, Accepting", "Accepting": "START"},
        {"SLOT_TYPE_2_STARTD_ATTRS": "Accepting", "SLOT_TYPE_2_Accepting": "!Requirements"},
    ],
)
def test_a_value_in_the_ad_that_would_change_is_refused(settings):
    with pytest.raises(Refused, match=list(settings)[-1]):
        refuse_changed_policy(node(settings), node(settings), "")


@pytest.mark.parametrize(
    "settings",
    [
        {"CONTINUE": "START", "PREEMPT": "!Requirements", "IS_OWNER": "START =?= false"},
        {"RANK": "TARGET.Requirements"},
        {"STARTD_ATTRS": "START Note", "START": "StartJobs", "Note": '"we start at nine"'},
    ],
)
def test_a_policy_that_closing_leaves_alone_is_not_refused(settings):
    assert refuse_changed_policy(node(settings), node(settings), "") is None
