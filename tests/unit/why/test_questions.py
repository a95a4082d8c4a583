"""What people type as medic_job and medic_machine."""

import pytest
from ansible_collections.medic.htcondor.plugins.plugin_utils.run.errors import UsageError
from ansible_collections.medic.htcondor.plugins.plugin_utils.why.question import (
    host_named,
    read_job,
    refuse_bad_question,
)


@pytest.mark.parametrize(
    ("given", "job", "schedd"),
    [
        ("12.10", "12.10", ""),
        ("12", "12", ""),
        ("12.", "12", ""),
        ("012.000", "12.0", ""),
        ("'12.0'\r\n", "12.0", ""),
        ("AP1 : 12.0", "12.0", "AP1"),
        ("second@ap1.example.org.:12", "12", "second@ap1.example.org"),
        ("ap1.example.org#12.0", "12.0", "ap1.example.org"),
        ("ap1.example.org#12.0#1700000000", "12.0", "ap1.example.org"),
    ],
)
def test_the_spellings_of_a_job(given, job, schedd):
    question = read_job(given)
    assert (question["job"], question["schedd"], bool(question["global_id"])) == (job, schedd, given.count("#") == 2)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({}, "needs a question"),
        ({"job": "1.0", "machine": "ep1"}, "one question at a time"),
        ({"job": "1.0", "compare": "ep1"}, "needs medic_machine"),
        ({"job": "1.0,2.0"}, "takes one job"),
        ({"job": "1 || true"}, "takes one job"),
        ({"job": "-all:1"}, "takes one job"),
        ({"machine": 'ep1" || "'}, "takes one host"),
        ({"machine": "ep1", "compare": "EP1"}, "itself"),
    ],
)
def test_a_wrong_question_is_refused(settings, message):
    with pytest.raises(UsageError, match=message):
        refuse_bad_question({"job": None, "machine": None, "compare": None, **settings})


def test_a_host_is_found_with_or_without_its_domain():
    inventory = ["ep1", "ep10.example.org", "ep2.a.org", "ep2.b.org"]
    assert [host_named("x", name, inventory) for name in ("EP1.a.org", "ep10", "ep2.b.org", "ep3")] == [
        *("ep1", "ep10.example.org", "ep2.b.org", "")
    ]
    with pytest.raises(UsageError, match=r"ep2\.a\.org and ep2\.b\.org"):
        host_named("x", "ep2", inventory)
