"""The few changes that are likeliest to be behind a trouble. They go into a finding's evidence as `suspects`."""

import itertools
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from ....module_utils.checks.changes.change import SLACK_SECONDS, TELLING, Change
from ....module_utils.checks.changes.recent import MAX_CHANGED_HOSTS, RecentChanges, words_of
from ....module_utils.checks.views import Fleet, Instance, Pool
from ....module_utils.model.policy import Policy
from ....module_utils.model.snapshot import Json
from ....module_utils.system.grouping import grouped
from ...reports.text import natural
from ...run.dates import timestamp
from ..unknowns import hosts_in
from .troubles import BUT_OTHER_NODES, MANAGERS, OWN_HOSTS, SPOKEN_OF, WHOLE_POOL, Trouble, trouble_of

MAX_SUSPECTS = 3
# Of the findings of one check.
MAX_JOINED = 100
MAX_NOTES = 20
_HOSTS_KEPT = 50
_SPOKEN_OF_WEIGHT, _SAME_SUBJECT_WEIGHT = 5, 1
# Against a change on the finding's own host.
_NAMED_HOST_WEIGHT, _ELSEWHERE_WEIGHT = -0.5, -1.0
# A change that weighs this much less than the likeliest would only distract from it.
_FAR_BEHIND = 3
_EVERYDAY_WORDS = frozenset(
    "ALL AND CONDOR DEFAULT ENABLE FILE FOR FROM HOST JOB JOBS LOG MAX NAME NOT POOL TIME WITH".split()
)


class _Suspect(NamedTuple):
    score: float
    change: Change
    host: str
    # The trouble's words have its name or its value; they have its name.
    is_spoken_of: bool = False
    is_named: bool = False


class _Index:
    """Of a large file, most settings can be suspects only if they are spoken of."""

    def __init__(self, changes: list[Change]) -> None:
        self._changes = changes
        self._weighty = {n for n, change in enumerate(changes) if change.weight + _SAME_SUBJECT_WEIGHT >= TELLING}
        self._by_word = grouped(((w, n) for n, change in enumerate(changes) for w in change.words), itemgetter(0))

    def candidates(self, words: set[str]) -> list[Change]:
        spoken_of = {number for word in self._by_word.keys() & words for _, number in self._by_word[word]}
        return [self._changes[number] for number in sorted(self._weighty | spoken_of)]


def add_suspects(findings: Iterable[Json], fleet: Fleet, policy: Policy) -> None:
    joining = Joining(fleet, policy)
    joined: Counter[str] = Counter()
    for finding in findings:
        trouble = None if finding["explained_by"] or joined[finding["check"]] >= MAX_JOINED else trouble_of(finding)
        if not trouble or not joining.involves_a_change(trouble):
            continue
        joined[finding["check"]] += 1
        if suspects := joining.suspects(trouble, finding["instance"]):
            finding["evidence"] = {**finding["evidence"], "suspects": suspects}


def notes_on_unknowns(report: Json, fleet: Fleet, policy: Policy) -> list[Json]:
    """A setting can also blind the audit. A host that has a finding with suspects needs no note."""
    blind = dict.fromkeys(host for unknown in report["unknown"] for host in hosts_in(unknown))
    told = (suspect for finding in report["findings"] for suspect in finding["evidence"].get("suspects", []))
    named = {host for suspect in told for host in suspect["hosts"]}
    joining, notes = Joining(fleet, policy), []
    for host in itertools.islice((host for host in blind if host not in named), MAX_NOTES):
        for suspect in joining.suspects(Trouble(OWN_HOSTS, [host], "", None))[:1]:
            note = f"What could not be told may have to do with a recent change: {suspect['text']}."
            notes.append({"host": host, "note": note})
    return notes


class Joining:
    def __init__(self, fleet: Fleet, policy: Policy) -> None:
        self._fleet = fleet
        self._changes = RecentChanges(fleet.pools, policy)
        self._indexes: dict[Instance, _Index] = {}
        self._others: dict[tuple[Pool, int], list[Instance]] = {}

    def involves_a_change(self, trouble: Trouble) -> bool:
        own = self._by_name.get(trouble.hosts[0].lower(), [])
        return trouble.reach >= MANAGERS or len(trouble.hosts) > 1 or any(map(self._changes.of, own))

    def suspects(self, trouble: Trouble, instance_name: str = "") -> list[Json]:
        own = [instance for name in trouble.hosts for instance in self._by_name.get(name.lower(), [])]
        own = list(dict.fromkeys(own))[:MAX_CHANGED_HOSTS]
        # A CE's host has two instances.
        beside = [each for each in own if each.host.name == trouble.hosts[0] and instance_name not in ("", each.name)]
        own = [instance for instance in own if trouble.reach > MANAGERS or instance not in beside]
        is_on_a_node = any(map(_only_executes, own))
        reach = WHOLE_POOL if trouble.reach == BUT_OTHER_NODES and not is_on_a_node else trouble.reach
        pools = dict.fromkeys(filter(None, map(self._changes.pools.get, own)))
        others = dict.fromkeys(other for pool in pools for other in self._within_reach(pool, reach))
        nearest = (each for each in own if each.host.name == trouble.hosts[0] and each not in beside)
        involved = dict.fromkeys(others, _ELSEWHERE_WEIGHT) | dict.fromkeys(own, _NAMED_HOST_WEIGHT)
        involved |= dict.fromkeys(nearest, 0)
        changed = [(instance, weight) for instance, weight in involved.items() if self._changes.of(instance)]
        words, subjects = words_of(trouble.text), set(re.findall(r"[A-Z]{3,}", trouble.text.upper())) - _EVERYDAY_WORDS
        weighed = (each for pair in changed for each in self._weighed(*pair, trouble, words, subjects))
        return _likeliest([each for each in weighed if each.score >= TELLING or each.change.is_summary])

    def _weighed(
        self, instance: Instance, weight: float, trouble: Trouble, words: set[str], subjects: set[str]
    ) -> Iterator[_Suspect]:
        if instance not in self._indexes:
            self._indexes[instance] = _Index(self._changes.of(instance))
        for change in self._indexes[instance].candidates(words):
            if trouble.since and change.time > trouble.since + SLACK_SECONDS:
                continue
            if not words.isdisjoint(change.words):
                is_named = change.name in trouble.text
                change = change if is_named else change._replace(reasons=[*change.reasons, "it is mentioned above"])
                yield _Suspect(weight + change.weight + _SPOKEN_OF_WEIGHT, change, instance.host.name, True, is_named)
                continue
            is_on_the_subject = not subjects.isdisjoint(change.name.upper().split("_"))
            is_drastic_there = trouble.seems_the_users and is_on_the_subject and change.is_drastic
            may_have_set_it = trouble.lacks_a_setting and change.facts.get("held_settings")
            if trouble.reach != SPOKEN_OF or is_drastic_there or may_have_set_it:
                score = weight + change.weight + _SAME_SUBJECT_WEIGHT * is_on_the_subject
                yield _Suspect(score, change, instance.host.name)

    @cached_property
    def _by_name(self) -> dict[str, list[Instance]]:
        by_name: dict[str, list[Instance]] = {}
        for instance in self._fleet.instances:
            for name in {instance.host.name.lower(), instance.machine}:
                by_name.setdefault(name, []).append(instance)
        return by_name

    def _within_reach(self, pool: Pool, reach: int) -> list[Instance]:
        if reach >= MANAGERS and (pool, reach) not in self._others:
            managers = [member for member in pool.members if {"COLLECTOR", "NEGOTIATOR"} & set(member.daemon_list)]
            rest = sorted(pool.members, key=lambda member: "SCHEDD" not in member.daemon_list)
            rest = [member for member in rest if reach == WHOLE_POOL or not _only_executes(member)]
            members = dict.fromkeys(managers + rest if reach > MANAGERS else managers)
            self._others[pool, reach] = list(itertools.islice(filter(self._changes.of, members), MAX_CHANGED_HOSTS))
        return self._others.get((pool, reach), [])


def _only_executes(instance: Instance) -> bool:
    return "STARTD" in instance.daemon_list and "SCHEDD" not in instance.daemon_list


def _likeliest(suspects: list[_Suspect]) -> list[Json]:
    """The same change on several hosts is one suspect."""
    suspects = [each for each in suspects if not each.change.is_summary] or suspects
    ranked = sorted(suspects, key=lambda each: (-each.score, -each.change.time))
    spoken_of = [each for each in ranked if each.is_spoken_of and each.change.weight >= TELLING]
    ranked = [each for each in spoken_of if each.is_named] or spoken_of or ranked
    groups = list(grouped(ranked, lambda each: each.change.text).values())[:MAX_SUSPECTS]
    return [_record(group) for group in groups if group[0].score > ranked[0].score - _FAR_BEHIND]


def _record(group: list[_Suspect]) -> Json:
    change, hosts = group[0].change, sorted({each.host for each in group}, key=natural)
    return {
        **change.facts,
        "name": change.name,
        "text": change.text,
        "hosts": hosts[:_HOSTS_KEPT],
        "more_hosts": len(hosts) > _HOSTS_KEPT,
        "changed_at": timestamp(change.time),
        "reasons": list(change.reasons),
    }
