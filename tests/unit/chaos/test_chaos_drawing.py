from collections import Counter

import pytest

from chaos.change import WAYS, Change
from chaos.draw import draw, surveyed
from chaos.request import trials
from chaos.safety import objection

DRAWN = [draw(seed) for seed in range(1500)]


def test_the_seeds_of_make_test_chaos_keep_their_meaning():
    assert [str(draw(seed)) for seed in (1, 86, 234, 256)] == [
        "knob ep2 CLASSAD_USER_PYTHON_MODULES 2000000000",
        "daemon cm1 negotiator off",
        "knob ep2 USER_JOB_WRAPPER nosuchname",
        "file ce1 /usr/bin/condor_dagman unreadable",
    ]


def test_every_kind_and_way_is_drawn():
    drawn = {(change.kind, change.how) for change in DRAWN}
    assert drawn >= {(kind, how) for kind, ways in WAYS.items() for how in ways}
    assert Counter(change.kind for change in DRAWN).most_common(1)[0][0] == "knob"


def test_only_what_the_daemons_use_is_drawn():
    for change in DRAWN:
        if change.kind in ("knob", "file", "daemon", "account"):
            assert change.thing in surveyed(change.instances[0])[f"{change.kind}s"]


def test_a_change_can_be_given_by_its_name():
    assert [next(trials(str(change))) for change in DRAWN] == [(change,) for change in DRAWN]


@pytest.mark.parametrize(
    ("text", "seeds"),
    [("7", [[7]]), ("1-3,9", [[1], [2], [3], [9]]), (" 1 - 2, 5 ", [[1], [2], [5]]), ("7+9 4", [[7, 9], [4]])],
)
def test_seeds_as_they_are_typed(text, seeds):
    assert list(trials(text)) == [tuple(map(draw, trial)) for trial in seeds]


def test_a_pair_and_a_control_by_name():
    assert list(trials("none")) == [()]
    assert list(trials("knob ep1,ep2 START 'a + b' restart + daemon ce1/ce job_router off")) == [
        (Change("knob", ("ep1", "ep2"), "START", "a + b", True), Change("daemon", ("ce1/ce",), "job_router", "off"))
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("5-1", "not a seed"),
        ("knob ep1 START", "KIND HOSTS THING HOW"),
        ("knob ep9 START False", "'ep9' is no host"),
        ("network ep1 example.org cut", "'example.org' is no host"),
        ("file ep1 /etc/condor burnt", "use one of removed"),
        ("knob ep1 NUM_CPUS 2000000000", "that many slots"),
        ("knob ep1 enable_kernel_tuning True", "kernel"),
        ("file ep1 /proc/sys/fs/file-max emptied", "kernel"),
        ("file ep1 / removed", "kernel"),
        ("file ep1 /etc/../proc removed", "absolute path"),
        ("file ep1 /usr removed", "log in"),
    ],
)
def test_what_is_refused(text, message):
    with pytest.raises(ValueError, match=message):
        list(trials(text))


def test_nothing_that_is_refused_is_drawn():
    assert [change for change in DRAWN if objection(change)] == []
