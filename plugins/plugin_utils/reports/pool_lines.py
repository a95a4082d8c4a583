"""A pool's account in words, for the terminal and report.md."""

from collections import Counter
from collections.abc import Iterator

from ...module_utils.model.snapshot import Json
from ...module_utils.model.wording import count, listing, size
from .entries import day_and_minute
from .text import fold_hosts, shorten

MAX_POOLS = 5
_MAX_REASONS = 4


def pools_to_show(report: Json) -> list[Json]:
    """The largest first. One with neither slots nor jobs, such as an idle CE, is shown only on its own."""
    pools = report.get("pools", [])
    in_use = [pool for pool in pools if pool["cores"]["total"] or any(pool.get("jobs", {}).values())]
    return sorted(in_use, key=lambda pool: -pool["cores"]["total"]) or pools[:1]


def account_lines(report: Json) -> Iterator[str]:
    pools = pools_to_show(report)
    for pool in pools[:MAX_POOLS]:
        yield from summary_lines(pool)
    if len(pools) > MAX_POOLS:
        yield f"And {count(len(pools) - MAX_POOLS, 'more pool')}, in report.html and report.json"


def summary_lines(pool: Json) -> Iterator[str]:
    yield f"Pool {pool['name']}: {_resources(pool)}"
    if "jobs" in pool:
        yield f"  Jobs: {_jobs(pool)}"
    if pool["cores"]["closed"]:
        yield f"  Closed cores: {_closed(pool['closed'])}"


def detail_lines(pool: Json) -> Iterator[str]:
    for entry in pool["closed"]:
        since = f", since {day_and_minute(entry['since'])}" if entry["since"] else ""
        yield f"  {count(entry['cores'], 'core')} on {fold_hosts(entry['hosts'])}: {entry['reason']}{since}"
        yield f"    {entry['detail']}"
    for entry in pool.get("waiting", []):
        yield f"  {count(entry['jobs'], 'idle job')} on {entry['host']}, such as {entry['example']}: {entry['reason']}"
        yield f"    {entry['detail']}"


def _resources(pool: Json) -> str:
    cores, memory, gpus = pool["cores"], pool["memory"], pool["gpus"]
    if not cores["total"]:
        return "no slots"
    parts = [
        f"{count(cores['total'], 'core')} ({_uses(cores)})",
        f"{size(memory['total'] * 2**20)} ({memory['busy'] / (memory['total'] or 1):.0%} busy)",
    ]
    return ", ".join(parts + [f"{count(gpus['total'], 'GPU')} ({_uses(gpus)})"] * bool(gpus["total"]))


def _uses(amounts: Json) -> str:
    return ", ".join(f"{amounts[use]:,} {use}" for use in ("busy", "free", "closed"))


def _jobs(pool: Json) -> str:
    reasons = by_reason(pool["waiting"], "jobs").most_common()
    why = listing((f"{jobs:,} {reason}" for reason, jobs in reasons), _MAX_REASONS + 1)
    states = (
        f"{jobs:,} {state}" + (f" ({why})" if state == "idle" and why else "") for state, jobs in pool["jobs"].items()
    )
    unread = f"; {listing(pool['unread'], 3)} could not be read" if pool.get("unread") else ""
    return ", ".join(states) + unread


def _closed(entries: list[Json]) -> str:
    def hosts(reason: str) -> str:
        return shorten(
            fold_hosts((host for entry in entries if entry["reason"] == reason for host in entry["hosts"]), 3), 50
        )

    reasons = [(reason, cores) for reason, cores in by_reason(entries, "cores").most_common() if cores]
    if len(reasons) > _MAX_REASONS - 1:
        return ", ".join(f"{cores:,} {reason}" for reason, cores in reasons)
    return ", ".join(f"{cores:,} {reason} ({hosts(reason)})" for reason, cores in reasons)


def by_reason(entries: list[Json], field: str) -> Counter[str]:
    totals: Counter[str] = Counter()
    for entry in entries:
        totals[entry["reason"]] += entry[field]
    return totals


def brief(pool: Json) -> Json:
    """The numbers alone, for the metrics and for AWX."""
    numbers: Json = {field: pool[field] for field in ("name", "cores", "memory", "gpus", "jobs") if field in pool}
    closed = [{"reason": reason, "cores": cores} for reason, cores in by_reason(pool["closed"], "cores").items()]
    waiting = [{"reason": reason, "jobs": jobs} for reason, jobs in by_reason(pool.get("waiting", []), "jobs").items()]
    return {**numbers, "closed": closed, **({"waiting": waiting} if "jobs" in pool else {})}
