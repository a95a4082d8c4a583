import contextlib

import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.checks.upgrade.target import read_target
from hypothesis import given
from hypothesis import strategies as st


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[(each, "25.0") for each in (25, 25.0, "25", "25.0", " V25.0\r\n", "25.0.x", "HTCondor 25.0 LTS", "'25.0'")],
        *[(each, "25.0.3") for each in ("v25.0.3", "25.0.3-1.el9", "V25_0_3")],
        ("25.1", "25.1"),
        ("25.10", "25.10"),
        ("24.x", "24.12"),
        (25.2, "25.2"),
        (25.11, "25.11"),
        (10.1, "10.1"),
    ],
)
def test_spellings(typed, meant):
    assert str(read_target(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (None, "needs the version"),
        (25.10, "both 25.1 and 25.10"),
        (23.1, "both 23.1 and 23.10"),
        ("27", "end at 26.0"),
        ("26.1", "end at 26.0"),
        ("25.15", "end at 25.14"),
        ("11.0", "no HTCondor 11"),
        ("8.8", "start at 9.0"),
        *[(each, "takes one version") for each in ("latest", "25,0", True, [25], "25.0.3.1", -25)],
    ],
)
def test_refusals_name_their_cause(typed, said):
    with pytest.raises(ValueError, match=said):
        read_target(typed)


@given(st.text("0123456789.vx_- ", max_size=10))
def test_what_is_accepted_reads_back_the_same(text):
    target = None
    with contextlib.suppress(ValueError):
        target = read_target(text)
    assert target is None or read_target(str(target)) == target
