import pytest
from ansible_collections.medic.htcondor.plugins.module_utils.smoke.submitting import keeps_its_place


@pytest.mark.parametrize(
    ("attributes", "is_kept"),
    [
        ({"Requirements": "(MY.MedicTestPlace && (true)) && (TARGET.Disk >= RequestDisk)"}, True),
        ({"Requirements": "Before && HasCvmfs", "Before": "MY.MedicTestPlace && Requirements"}, True),
        ({"Requirements": "true", "Before": "MY.MedicTestPlace"}, False),
        ({"Requirements": "MY.MedicTestPlace || IsOverflow"}, False),
        ({"Requirements": "!MY.MedicTestPlace"}, False),
    ],
)
def test_only_requirements_that_still_demand_a_free_slot_are_safe(attributes, is_kept):
    assert keeps_its_place({"MedicTestPlace": 'TARGET.State == "Unclaimed"', **attributes}) == is_kept
