import pytest
from made_up_hosts import host

STRONG = "SEC_DEFAULT_AUTHENTICATION = REQUIRED\nALLOW_DAEMON = condor@*\n"


@pytest.mark.parametrize(
    ("settings", "subjects"),
    [
        (STRONG + "ALLOW_WRITE = *", []),
        ("ALLOW_DAEMON = condor@*\nSEC_DEFAULT_INTEGRITY = REQUIRED\nALLOW_WRITE = *", []),
        ("ALLOW_DAEMON = *.pool.test\nALLOW_WRITE = 10.0.0.0/8", []),
        ("ALLOW_DAEMON = condor@*\nALLOW_WRITE = *\nDENY_WRITE = *@unmapped", []),
        (STRONG + "ALLOW_READ = *\nSEC_READ_AUTHENTICATION_METHODS = ANONYMOUS, CLAIMTOBE", []),
        ("ALLOW_DAEMON = condor@*\nALLOW_WRITE = */*", ["ALLOW_WRITE"]),
        ("ALLOW_DAEMON = condor@*\nALLOW_ADMINISTRATOR_STARTD = *", ["ALLOW_ADMINISTRATOR_STARTD"]),
        (STRONG + "ALLOW_WRITE = *\nSTARTD.SEC_WRITE_AUTHENTICATION = OPTIONAL", ["ALLOW_WRITE"]),
        (STRONG + "SEC_DEFAULT_AUTHENTICATION_METHODS = fs,claimtobe", ["SEC_DEFAULT_AUTHENTICATION_METHODS"]),
        (
            STRONG + "ALLOW_WRITE = *\nSEC_WRITE_AUTHENTICATION_METHODS = ANONYMOUS",
            ["SEC_WRITE_AUTHENTICATION_METHODS"],
        ),
    ],
)
def test_open_access(found, settings, subjects):
    assert found("security.open_access", host(settings), field="subject") == subjects


@pytest.mark.parametrize(
    ("settings", "severities"),
    [
        ("ALLOW_DAEMON = a@b\nALLOW_ADVERTISE_STARTD =", ["warning"]),
        ("ALLOW_DAEMON_COLLECTOR = a@b", []),
        ("ALLOW_WRITE = a@b\nLEGACY_ALLOW_SEMANTICS = true", []),
        ("ALLOW_WRITE = a@b", ["warning"]),
        ("ALLOW_DAEMON = a@b\nDENY_ADVERTISE_STARTD = *", ["warning"]),
    ],
)
def test_a_level_is_judged_after_fallback(found, settings, severities):
    assert found("security.open_access", host(f"ALLOW_NEGOTIATOR = a@b\n{settings}", "MASTER COLLECTOR")) == severities


def test_a_level_that_nothing_sets_is_marked_so(found):
    manager = host("ALLOW_NEGOTIATOR = a@b\nALLOW_WRITE = a@b", "MASTER COLLECTOR")
    assert [each["is_set"] for each in found("security.open_access", manager, field="evidence")] == [False]


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("ALLOW_ADVERTISE_SCHEDD =", "falls back to ALLOW_DAEMON"),
        ("COLLECTOR.ALLOW_ADVERTISE_STARTD =", "falls back to ALLOW_DAEMON"),
        ("ALLOW_NEGOTIATOR_COLLECTOR =", "falls back to ALLOW_NEGOTIATOR"),
        ("ALLOW_DEFAULT = *@pool.test\nALLOW_ADMINISTRATOR =", "falls back to ALLOW_DEFAULT"),
        ("ALLOW_WRITE = *\nALLOW_READ =", "also comes with ALLOW_WRITE"),
        ("DENY_DAEMON = old.pool.test\nDENY_ADVERTISE_STARTD =", "does not lift the denial"),
        ("ALLOW_CONFIG =", None),
        ("ALLOW_ADVERTISE_SCHEDD = condor@ap", None),
    ],
)
def test_an_empty_level(summaries, settings, words):
    found = summaries("security.open_access", STRONG + "ALLOW_NEGOTIATOR = condor@*\n" + settings, "MASTER COLLECTOR")
    assert [words in summary for summary in found] == ([True] if words else [])
