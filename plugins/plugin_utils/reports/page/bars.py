"""A pool's account as bars."""

from collections.abc import Callable
from typing import NamedTuple

from ....module_utils.model.snapshot import Json
from ....module_utils.model.wording import size

REASONS = {
    "maintenance": "closed for maintenance",
    "quarantine": "in quarantine",
    "gate": "closed by the agent's gate",
    "draining": "draining",
    "shutting_down": "shutting down",
    "policy": "closed by the node's policy",
    "asleep": "asleep",
    "broken": "broken slots",
    "stranded": "no memory or disk left",
    "recent": "just submitted",
    "pool_busy": "waiting their turn",
    "no_such_slot": "no slot could fit",
    "slots_closed": "the slots that fit are closed",
    "concurrency_limit": "concurrency limit",
    "quota": "quota or ceiling",
    "schedd_limit": "the schedd will not start them",
    "not_negotiated": "left out by the negotiator",
    "start_fails": "the start fails",
    "deferred": "asked to start later",
    "elsewhere": "started by another system",
    "not_examined": "not examined",
    "unexplained": "unexplained",
}


class Part(NamedTuple):
    name: str
    amount: str
    # In per cent of the bar.
    start: float
    width: float


class Bar(NamedTuple):
    title: str
    total: str
    parts: list[Part]


def bars_of(pool: Json) -> list[Bar]:
    bars = [_bar("Cores", pool["cores"])]
    if "jobs" in pool:
        bars.append(_bar("Jobs", pool["jobs"]))
    if pool.get("memory", {}).get("total"):
        bars.append(_bar("Memory", pool["memory"], lambda mebibytes: size(mebibytes * 2**20) if mebibytes else "0"))
    if pool.get("gpus", {}).get("total"):
        bars.append(_bar("GPUs", pool["gpus"]))
    return bars


def _bar(title: str, amounts: Json, written: Callable[[float], str] = "{:,}".format) -> Bar:
    uses = {name: amount for name, amount in amounts.items() if name != "total"}
    total, start, parts = sum(uses.values()), 0.0, []
    for name, amount in uses.items():
        width = 100 * amount / (total or 1)
        parts.append(Part(name, written(amount), round(start, 2), round(width, 2)))
        start += width
    return Bar(title, written(total), parts)
