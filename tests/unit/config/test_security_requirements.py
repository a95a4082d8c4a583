import pytest
from made_up_hosts import host, links

NO_FAULTS = {"faults": [], "spoilt": []}


@pytest.mark.parametrize(
    ("value", "taken_for"),
    [
        *[
            ("ON", "OPTIONAL"),
            ("off", "OPTIONAL"),
            ("Needed", "NEVER"),
            ("FORCE", "NEVER"),
            ("PROHIBITED", "PREFERRED"),
        ],
        *((value, "") for value in ("required", "REQUIERD", "Require", "True", "no", "none", "PREFERED", "Opt", "")),
    ],
)
def test_a_word_that_is_taken_for_another(summaries, value, taken_for):
    found = summaries("config.bad_value", f"STARTD.SEC_DEFAULT_ENCRYPTION = {value}", config_values=NO_FAULTS)
    assert [summary.rpartition(" takes for ")[2] for summary in found] == ([f"{taken_for}."] if taken_for else [])


def unreachable(run_checks, on_the_manager="", on_the_node="", hung_up=True):
    refused = links("refused")
    refused["collectors"][0]["failure"]["hung_up"] = hung_up
    hosts = {
        "cm": host(on_the_manager, "MASTER COLLECTOR", "cm", config_values=NO_FAULTS),
        "ep1": host(on_the_node, collectors=refused, config_values=NO_FAULTS),
    }
    findings = run_checks("config.bad_value collector.unreachable", hosts).findings
    [finding] = (each for each in findings if each["check"] == "collector.unreachable")
    return finding


@pytest.mark.parametrize("hung_up", [True, False])
@pytest.mark.parametrize(
    "settings",
    [
        {"on_the_manager": "SEC_DEFAULT_AUTHENTICATION_METHODS = nosuchname"},
        {"on_the_manager": "SEC_DEFAULT_INTEGRITY = needed"},
        {"on_the_node": "SEC_DEFAULT_INTEGRITY = needed"},
    ],
)
def test_a_collector_hangs_up_where_the_ends_cannot_agree(run_checks, settings, hung_up):
    assert bool(unreachable(run_checks, **settings, hung_up=hung_up)["explained_by"]) == hung_up


def test_a_hang_up_lists_what_this_host_will_never_do(run_checks):
    finding = unreachable(run_checks, on_the_node="SEC_DEFAULT_INTEGRITY = NEVER\nSEC_DEFAULT_ENCRYPTION = REQUIRED")
    assert [line.partition(" (")[0] for line in finding["details"][1:]] == ["SEC_DEFAULT_INTEGRITY = NEVER"]
    assert "hangs up" in finding["summary"] and not finding["explained_by"]
