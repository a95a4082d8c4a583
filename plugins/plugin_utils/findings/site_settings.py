"""What each kind of host has set, carried from one report to the next.

Where one file is rewritten on every host, nothing in the pool still shows which of its lines are new.
"""

from collections.abc import Mapping
from typing import Any

from ...module_utils.checks.changes.peers import REMEMBERED, Peers, Remembered, role_of
from ...module_utils.checks.views import Fleet
from ...module_utils.model.sections.setting_changes import SettingChanges
from ...module_utils.model.snapshot import Json
from ..run.dates import is_timestamp, seconds_of, timestamp

# Otherwise the first audit after an edit would be the only one to know what it replaced.
_KEPT_AFTER_AN_EDIT = 2 * 86400
_KEPT_UNSEEN = 30 * 86400


def readable(given: Any) -> Json:
    """A report's `settings`. An older one has none."""
    return {str(role): dict(own) for role, own in given.items() if _is_whole(own)} if isinstance(given, Mapping) else {}


def _is_whole(record: Any) -> bool:
    files = record.get("files") if isinstance(record, Mapping) and is_timestamp(record.get("time")) else None
    if not isinstance(files, Mapping) or not all(isinstance(own, Mapping) for own in files.values()):
        return False
    return all(isinstance(value, str | None) for own in files.values() for value in own.values())


def for_the_checks(baseline: Json | None) -> Json:
    """Additions to Policy.options."""
    records = (baseline or {}).get("settings", {}).items()
    return {REMEMBERED: {role: Remembered(seconds_of(own["time"]), own["files"]) for role, own in records}}


def remembered_after(run: Json, baseline: Json | None, fleet: Fleet) -> Json:
    earlier = (baseline or {}).get("settings", {}).items()
    ages = {role: run["started_at"] - seconds_of(own["time"]) for role, own in earlier}
    records = {role: own for role, own in earlier if ages[role] < _KEPT_UNSEEN}
    for pool in fleet.pools:
        for sample, files in Peers(pool.members).common_settings():
            role = role_of(pool, sample[0])
            sections = filter(None, (member.optional(SettingChanges) for member in sample))
            was_edited = any(section["files"] for section in sections)
            # A few hosts of a kind may be unlike the rest.
            is_kept = role in records and (was_edited or run["partial"]) and ages[role] < _KEPT_AFTER_AN_EDIT
            if not is_kept:
                records[role] = {"time": timestamp(min(member.now for member in sample)), "files": files}
    return dict(sorted(records.items()))


def merged(parts: list[Json]) -> Json:
    records = sorted((pair for part in parts for pair in readable(part.get("settings")).items()), key=_time_of)
    return dict(sorted(dict(records).items()))


def _time_of(pair: tuple[str, Json]) -> str:
    return str(pair[1]["time"])
