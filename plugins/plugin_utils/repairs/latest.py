"""Which of the journalled runs is the latest, where ids are the site's own and the hosts' clocks may differ."""

import functools
import re
from collections.abc import Mapping
from typing import NamedTuple

from ...module_utils.checks.views import Host, Instance
from ...module_utils.model.sections.repairs import JournalledRun

Places = list[tuple[Instance, JournalledRun]]
_STAMPED_ID = re.compile(r"(\d{8}T\d{6}Z)-[0-9a-f]{6}")
# For a clock that was stepped a little while the host was being read.
_FUTURE_SECONDS = 60


class Timing(NamedTuple):
    name: str
    # The controller's time at the start, which an id of the product's own making holds.
    stamp: str
    # The run's last change by the controller's clock, and by how much that may be off.
    moment: float
    doubt: float
    # The same by each instance's own clock.
    in_journals: dict[tuple[str, str], float]


def changed_at(run: JournalledRun) -> float:
    return run["changed_at"] if "changed_at" in run else run["time"]


def newest_first(runs: Mapping[str, Places]) -> list[Timing]:
    timings = [_timing(name, places) for name, places in runs.items()]
    return sorted(timings, key=functools.cmp_to_key(_compare), reverse=True)


def rivals(latest: Timing, others: list[Timing]) -> list[str]:
    """The runs that may be later than `latest` after all."""
    return [other.name for other in others if not _is_surely_later(latest, other)]


def _compare(one: Timing, other: Timing) -> int:
    if _have_telling_stamps(one, other):
        return 1 if one.stamp > other.stamp else -1
    return (one.moment > other.moment) - (one.moment < other.moment)


def _have_telling_stamps(one: Timing, other: Timing) -> bool:
    return bool(one.stamp and other.stamp and one.stamp != other.stamp)


def _is_surely_later(one: Timing, other: Timing) -> bool:
    shared = one.in_journals.keys() & other.in_journals.keys()
    if any(one.in_journals[place] <= other.in_journals[place] for place in shared):
        return False
    if _have_telling_stamps(one, other):
        return one.stamp > other.stamp
    if shared == other.in_journals.keys() and one.doubt < float("inf"):
        return True
    return one.moment - one.doubt > other.moment + other.doubt


def _timing(name: str, places: Places) -> Timing:
    stamped = _STAMPED_ID.fullmatch(name)
    times = {instance: changed_at(run) for instance, run in places}
    moment, doubt = max(_by_controllers_clock(instance.host, time) for instance, time in times.items())
    in_journals = {(instance.host.name, instance.name): time for instance, time in times.items()}
    return Timing(name, stamped[1] if stamped else "", moment, doubt, in_journals)


def _by_controllers_clock(host: Host, time: float) -> tuple[float, float]:
    """A clock that is right shows a time between the question and the answer."""
    asked, answered = host.document.get("asked_at", host.now), host.document.get("answered_at", host.now)
    if time > host.now + _FUTURE_SECONDS:
        return answered, float("inf")
    if asked <= host.now <= answered:
        return time, 0.0
    return time - (host.now - (asked + answered) / 2), (answered - asked) / 2
