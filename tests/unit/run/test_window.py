import pytest
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.dates import seconds_of, timestamp
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.errors import UsageError
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.window import read_since

# A Wednesday.
NOW = seconds_of("2027-01-06T12:00:00Z")
SPELLINGS = {
    "2027-01-06T10:30:00Z": [
        "90m",
        "90 MIN",
        "1h30m",
        "1.5h",
        "1,5 hours",
        "1 hour and 30 minutes",
        "PT1H30M",
        "5400s",
    ],
    "2027-01-05T12:00:00Z": [
        "24h",
        " 24 H\r\n",
        "1d",
        "a day ago",
        "last 24 hours",
        "-24h",
        "P1D",
        "'24h'",
        "1799150400",
    ],
    "2026-12-30T12:00:00Z": ["7d", "1w", "last week", "7days"],
    "2027-01-05T00:00:00Z": ["2027-01-05", "20270105", "5 Jan 2027", "January 5th, 2027", "yesterday", "since Tuesday"],
    "2027-01-05T18:00:00Z": [
        *("2027-01-05T18:00", "2027-01-05 18:00:00", "2027-01-05T18:00:00Z", "2027-01-05 19:00 +01:00", "18:00", "6pm"),
        *("yesterday at 6 p.m.", "2027-01-05 6:00 PM", "01/05/27 18:00:00", "Tue Jan  5 18:00:00 UTC 2027"),
        *("2027-01-05 18:00:00+00:00", "2027-01-05 18:00 UTC"),
    ],
    "2027-01-06T03:00:00Z": ["03:00", "3am", "today 3:00"],
}


@pytest.mark.parametrize(("start", "text"), [(start, text) for start, texts in SPELLINGS.items() for text in texts])
def test_a_window_as_people_type_it(start, text):
    assert timestamp(read_since(text, NOW)) == start


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("24", "has no unit"),
        ("0h", "would hold nothing"),
        ("2027-02-01", "in the future"),
        ("01/02/2026", "ambiguous"),
        ("3 fortnights", "neither a length"),
        ("2026-02-30", "neither a length"),
        ("2027-01-05 25:00", "neither a length"),
        ("Jan 5", "with its year"),
    ],
)
def test_a_wrong_window_names_its_cause(text, cause):
    with pytest.raises(UsageError, match=cause):
        read_since(text, NOW)


def test_iso_8601_has_months_before_its_t_and_minutes_after_it():
    assert [NOW - read_since(text, NOW) for text in ("P1M", "PT1M", "P1DT1M")] == [30 * 86400, 60, 86460]
