"""What the other hosts of a pool have set."""

import os
from collections import Counter
from typing import Dict, FrozenSet, Iterator, List, NamedTuple, Optional, Set, Tuple

from ...condor.config import Knob, plain_name
from ...model.redaction import REMOVED
from ...model.sections.setting_changes import SettingChanges
from ...system.grouping import grouped
from ..config.knobs import is_known
from ..config.site_settings import is_written_by_site, site_knobs
from ..views import Instance, Pool

MAX_PEERS = 50
# The key in Policy.options of what the baseline remembers, by role.
REMEMBERED = "remembered_settings"
_REMEMBERED_CHARACTERS = 200

# By file and name. None where the value is not known: the hosts differed, or it may not be reported.
SettingsOfFiles = Dict[str, Dict[str, Optional[str]]]


class Remembered(NamedTuple):
    time: float
    files: SettingsOfFiles


def spelling(raw: str) -> str:
    return " ".join(raw.lower().split())


def file_of(knob: Knob) -> str:
    return os.path.normpath(knob.file or "")


def _daemons(instance: Instance) -> FrozenSet[str]:
    return frozenset(instance.daemon_list) - {"SHARED_PORT"}


def role_of(pool: Pool, instance: Instance) -> str:
    return " ".join([pool.name, *sorted(_daemons(instance))])


class Peers:
    """A host's peers run the same daemons. Of a large group, a sample speaks for all."""

    def __init__(self, members: List[Instance]) -> None:
        self._groups = {
            daemons: {
                member: {knob.name.upper(): knob for knob in site_knobs(member)}
                for member in alike[:: len(alike) // MAX_PEERS + 1]
            }
            for daemons, alike in grouped(members, _daemons).items()
        }
        self._old_lines = self._lines_of_old_files()
        self._contested = {daemons: _names_that_differ(list(group.values())) for daemons, group in self._groups.items()}

    def _settings_of_peers(self, instance: Instance) -> List[Dict[str, Knob]]:
        return [own for peer, own in self._groups.get(_daemons(instance), {}).items() if peer is not instance]

    def usual_settings(self, instance: Instance, own: Dict[str, Knob]) -> Dict[str, Tuple[Optional[Knob], int]]:
        """Where most peers agree on something else than `own` has: their setting, and how many they are."""
        peers, usual = self._settings_of_peers(instance), {}
        for name in self._contested[_daemons(instance)] | _names_that_differ([own, peers[0]]) if peers else ():
            knobs = [settings.get(name) for settings in peers]
            values = [knob and spelling(knob.raw) for knob in knobs]
            [(value, number)] = Counter(values).most_common(1)
            if 2 * number > len(peers) and value != (spelling(own[name].raw) if name in own else None):
                theirs = knobs[values.index(value)]
                # One peer's new line is that peer's change.
                if number > 1 or not theirs or self.have_long_had(theirs):
                    usual[name] = theirs, number
        return usual

    def common_settings(self) -> Iterator[Tuple[List[Instance], SettingsOfFiles]]:
        """For each kind of host, the sample and what most of it has."""
        for group in self._groups.values():
            files: SettingsOfFiles = {}
            written = (knob for own in group.values() for knob in own.values() if is_written_by_site(knob))
            for name, knobs in grouped(written, lambda knob: knob.name.upper()).items():
                [(raw, number)] = Counter(knob.raw for knob in knobs).most_common(1)
                is_kept = 2 * number > len(group) and _may_be_reported(name, raw)
                files.setdefault(file_of(knobs[0]), {})[name] = raw if is_kept else None
            yield list(group), files

    def have_long_had(self, knob: Knob) -> bool:
        """Some host, of any kind, has this value from a file of the same name that was not written lately."""
        return (knob.name.upper(), spelling(knob.raw), _file_name(knob)) in self._old_lines and REMOVED not in knob.raw

    def _lines_of_old_files(self) -> Set[Tuple[str, str, str]]:
        old: Set[Tuple[str, str, str]] = set()
        for member, settings in (pair for group in self._groups.values() for pair in group.items()):
            section = member.optional(SettingChanges)
            if section:
                edited = {file["path"] for file in section["files"]}
                kept = ((name, knob) for name, knob in settings.items() if file_of(knob) not in edited)
                old.update((name, spelling(knob.raw), _file_name(knob)) for name, knob in kept)
        return old


def _may_be_reported(name: str, raw: str) -> bool:
    """These go into every report. A site's own macro could hold a secret that looks like a number or a host."""
    return is_known(plain_name(name)) and REMOVED not in raw and len(raw) <= _REMEMBERED_CHARACTERS


def _names_that_differ(hosts: List[Dict[str, Knob]]) -> Set[str]:
    first, *others = ({(name, knob.raw) for name, knob in settings.items()} for settings in hosts)
    return {name for other in others for name, _ in first ^ other}


def _file_name(knob: Knob) -> str:
    return os.path.basename(knob.file or "")
