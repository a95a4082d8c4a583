"""One account for each pool, although every slice has asked its collectors about all of it."""

import copy

from ...module_utils.model.resources import Resources
from ...module_utils.model.snapshot import Json
from ..reports.pools import in_order


def merge_pools(parts: list[Json], names: dict[str, str]) -> list[Json]:
    """`parts` come oldest first. `names` has the inventory's name for each machine."""
    same: list[list[Json]] = []
    for pool in (_renamed(pool, names) for part in parts for pool in part.get("pools", [])):
        sharing = [group for group in same if any(set(pool["collectors"]) & set(one["collectors"]) for one in group)]
        same = [group for group in same if group not in sharing]
        same.append([*(one for group in sharing for one in group), pool])
    return sorted(map(_joined, same), key=lambda pool: pool["name"])


def is_pool(pool: object) -> bool:
    lists = ("collectors", "closed", "corrections")
    return (
        isinstance(pool, dict)
        and pool.keys() >= {"name", *Resources._fields}
        and all(isinstance(pool.get(field), list) for field in lists)
    )


def _renamed(pool: Json, names: dict[str, str]) -> Json:
    pool = copy.deepcopy(pool)
    for entry in pool["closed"]:
        entry["hosts"] = [names.get(host, host) for host in entry["hosts"]]
    for entry in pool.get("waiting", []):
        entry["host"] = names.get(entry["host"], entry["host"])
    return pool


def _joined(accounts: list[Json]) -> Json:
    """The latest speaks for the cores, with what the others learnt from their nodes.

    For the jobs it is the latest of those that could read most schedds.
    """
    *earlier, pool = accounts
    for other in reversed(earlier):
        for entry in pool["closed"]:
            _take_detail(entry, other["closed"])
        # Where the pool has shrunk since, it is probably the stale ads that have expired.
        for correction in other["corrections"] if other["cores"]["total"] <= pool["cores"]["total"] else []:
            if _still_applies(correction, pool):
                _correct(pool, correction)
    with_jobs = max(reversed(accounts), key=lambda account: ("jobs" in account, -len(account.get("unread", []))))
    return {
        **pool,
        **{field: with_jobs[field] for field in ("jobs", "waiting", "unread") if field in with_jobs},
        "name": min(account["name"] for account in accounts),
        "collectors": sorted({key for account in accounts for key in account["collectors"]}),
    }


def _take_detail(entry: Json, others: list[Json]) -> None:
    """A slice that audited one of the hosts adds files and lines to the same sentence."""
    for other in others:
        own, theirs = set(entry["hosts"]), set(other["hosts"])
        if other["reason"] == entry["reason"] and (own <= theirs or theirs <= own):
            entry.update(detail=max(entry["detail"], other["detail"], key=len), since=entry["since"] or other["since"])


def _still_applies(correction: Json, pool: Json) -> bool:
    """Not if it has been made, and not if the ads now say something else."""
    is_made = any(own["host"] == correction["host"] for own in pool["corrections"])
    advertised = correction["advertised"]
    has_room = all(pool[name][use] >= amount for name in Resources._fields for use, amount in advertised[name].items())
    are_listed = all(_entry_with(pool, entry["reason"], correction["host"]) for entry in advertised["closed"])
    return has_room and are_listed and not is_made


def _entry_with(pool: Json, reason: str, host: str) -> Json:
    return next((entry for entry in pool["closed"] if entry["reason"] == reason and host in entry["hosts"]), {})


def _correct(pool: Json, correction: Json) -> None:
    advertised, audited = correction["advertised"], correction["audited"]
    for name in Resources._fields:
        for use in pool[name]:
            pool[name][use] += audited[name][use] - advertised[name][use]
    for old in advertised["closed"]:
        if entry := _entry_with(pool, old["reason"], correction["host"]):
            entry.update({name: entry[name] - old[name] for name in Resources._fields})
            entry["hosts"].remove(correction["host"])
    pool["closed"] = in_order([*(entry for entry in pool["closed"] if entry["hosts"]), *audited["closed"]])
    pool["corrections"].append(correction)
