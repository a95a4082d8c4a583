import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.agent.gate import state_after
from ansible_collections.medic.htcondor.plugins.module_utils.checks.engine import Judgement

GATED, OTHER = {"check": "site.gated", "severity": "warning"}, {"check": "site.other", "severity": "critical"}


@pytest.mark.parametrize(
    ("findings", "unknown", "before", "after"),
    [
        ([GATED], [], 0, 3),
        ([OTHER], [OTHER], 0, 0),
        ([], [], 2, 1),
        # Unknown is no pass: it neither counts towards opening nor ends the wait after a start.
        ([], [GATED], 2, 2),
        ([], [GATED], 0, None),
    ],
)
def test_only_a_gated_check_closes_the_node_and_only_a_pass_opens_it(findings, unknown, before, after):
    state = state_after(Judgement(findings, unknown), False, ["site.gated"], before, 1000, 300)
    assert state.get("MedicRunsToOpen") == after
    assert (state.get("MedicClosedUntil", 0) > 1000) == bool(after)
