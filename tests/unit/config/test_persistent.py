import pytest

ON = "ENABLE_PERSISTENT_CONFIG = True\n"


@pytest.mark.parametrize(
    ("settings", "is_fault"),
    [
        (ON, True),
        (f"STARTD.{ON}", True),
        (f"{ON}PERSISTENT_CONFIG_DIR =", True),
        (f"{ON}MASTER_CONFIG = /var/lib/condor/master.conf", True),
        (f"{ON}MASTER_CONFIG = /var/lib/condor/master.conf\nSTARTD_CONFIG = /var/lib/condor/startd.conf", False),
        (f"{ON}PERSISTENT_CONFIG_DIR = /var/lib/condor/persistent", False),
        (f"SCHEDD.{ON}", False),
        ("ENABLE_PERSISTENT_CONFIG = False", False),
    ],
)
def test_persistent_configuration_needs_a_place(summaries, settings, is_fault):
    found = summaries("config.bad_value", settings, config_values={"faults": [], "spoilt": []})
    assert ["PERSISTENT_CONFIG_DIR is not set" in summary for summary in found] == [True] * is_fault
