"""Each instance's recent changes, of every kind."""

import re
from typing import Callable, Dict, Iterable, Iterator, List, Optional, Sequence, Set

from ...model.policy import Policy
from ...model.sections.setting_changes import SettingChanges
from ...model.sections.timeline import Complaints
from ..views import Instance, Pool
from .change import TELLING, Change
from .files import changed_files
from .peers import REMEMBERED, Peers, Remembered, role_of
from .settings import changed_settings, has_edits

# Beside the settings.
SOURCES: Sequence[Callable[[Instance], Iterable[Change]]] = (changed_files,)

# For the `uses` of a check that reads the changes.
SECTIONS_OF_CHANGES = ("setting_changes", "config_loaded", "complaints", "changed_files", "timeline")
# That one finding is joined to, or that one check looks at.
MAX_CHANGED_HOSTS = 100
_COMPLAINED_OF_WEIGHT = 3
_WORD = re.compile(r"[\w/.@+-]+")


class RecentChanges:
    """Nothing is worked out for an instance until it is asked for."""

    def __init__(self, pools: Iterable[Pool], policy: Policy) -> None:
        self._remembered: Dict[str, Remembered] = policy.options.get(REMEMBERED, {})
        self.pools = {member: pool for pool in pools for member in pool.members}
        self._changes: Dict[Instance, List[Change]] = {}
        self._peers: Dict[Optional[Pool], Peers] = {}

    def of(self, instance: Instance) -> List[Change]:
        if instance not in self._changes:
            changes = self._changed_settings(instance) if has_edits(instance) else []
            changes += (change for source in SOURCES for change in source(instance))
            self._changes[instance] = _with_complaints(instance, changes) if changes else []
        return self._changes[instance]

    def _changed_settings(self, instance: Instance) -> List[Change]:
        pool = self.pools.get(instance)
        if pool not in self._peers:
            self._peers[pool] = Peers(pool.members if pool else [])
        remembered = self._remembered.get(role_of(pool, instance)) if pool else None
        return list(changed_settings(instance, self._peers[pool], remembered))


def first_change(pool: Pool) -> float:
    """When the earliest of the recent changes was made. 0 if there is none."""
    sections = filter(None, (member.optional(SettingChanges) for member in pool.members))
    edits = [file["written"] for section in sections for file in section["files"]]
    others = (change for member in pool.members for source in SOURCES for change in source(member))
    return min([*edits, *(change.time for change in others if change.weight >= TELLING)], default=0)


def _with_complaints(instance: Instance, changes: List[Change]) -> List[Change]:
    section = instance.optional(Complaints)
    said = [(complaint, words_of(complaint["message"])) for complaint in section["complaints"]] if section else []

    def weighed(change: Change) -> Change:
        for complaint, words in said:
            if complaint["last"] >= change.time - 1 and not words.isdisjoint(change.words):
                reasons = [*change.reasons, f"{complaint['log']} has since complained of it"]
                return change._replace(weight=change.weight + _COMPLAINED_OF_WEIGHT, reasons=reasons)
        return change

    return list(map(weighed, changes))


def words_of(text: str) -> Set[str]:
    """With the folders of each path, since a setting often names one."""
    words = {word.rstrip("./") for word in _WORD.findall(text)}
    return words | {part for word in words for part in _parts(word)}


def _parts(word: str) -> Iterator[str]:
    if word.startswith("/"):
        yield from (word[: slash.start()] for slash in re.finditer("(?<=.)/", word))
    elif word.isupper():
        yield word.rpartition(".")[2]
