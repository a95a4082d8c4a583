"""What a campaign does next. These functions only decide; they ask and change no node.

Ansible has no loop that waits, so a campaign goes in rounds: count, close, wait, and work on those that are empty.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..reports.text import natural
from .capacity import Capacity
from .nodes import AWAY, EXECUTE_POINT, PENDING, WAITING, Node, is_recent

# roles/maintain/tasks/rounds.yml includes itself, and Python's stack bears only so much of that.
MAX_ROUNDS = 1000


@dataclass
class Progress:
    deadline: float = 0.0
    rounds: int = 0
    # Since tasks last ran.
    idle_rounds: int = 0
    # This run's tasks have been through on an execute node.
    has_canary: bool = False
    is_last_round: bool = False
    shown_at: float = 0.0
    uncounted_since: float = 0.0
    # The hosts whose tasks have begun, in that order.
    order: list[str] = field(default_factory=list)
    # Why the run fails, apart from its nodes' own faults.
    why_failed: str = ""


def in_order(nodes: list[Node], capacities: Mapping[str, Capacity], upgrading: bool) -> list[Node]:
    """Empty nodes first, then those that will be empty soonest. Unless it upgrades, an execute node is the canary."""

    def key(node: Node) -> tuple[object, ...]:
        role = node.role if upgrading else -node.role
        is_closed = node.state == WAITING
        busy = _is_busy(node, capacities)
        return role, not node.is_resumed, not is_closed, busy, busy and node.seconds_until_empty(), natural(node.host)

    return sorted((node for node in nodes if node.state in (PENDING, WAITING, AWAY)), key=key)


def _is_busy(node: Node, capacities: Mapping[str, Capacity]) -> bool:
    if node.state == WAITING or is_recent(node) or node.pool not in capacities:
        return bool(node.jobs)
    return node.host in capacities[node.pool].busy


def whose_turn(ordered: list[Node], progress: Progress, upgrading: bool) -> list[Node]:
    """Of the central managers and access points, one at a time."""
    if upgrading and ordered:
        ordered = [node for node in ordered if node.role == ordered[0].role]
    execute_points = [node for node in ordered if node.role == EXECUTE_POINT]
    servers = sorted((node for node in ordered if node.role != EXECUTE_POINT), key=lambda node: node.state != WAITING)
    may_go = progress.has_canary or not execute_points or any(node.is_resumed for node in servers)
    return [*execute_points, *servers[: 1 if may_go else 0]]


def to_close(turn: list[Node], capacities: Mapping[str, Capacity], progress: Progress) -> list[Node]:
    """A node that is out already, as in quarantine, needs no room."""
    room = {pool: capacity.room for pool, capacity in capacities.items()}
    pending = [node for node in turn if node.state == PENDING]
    stuck = {node.pool for node in blocked(pending, capacities)}
    chosen = []
    for node in pending:
        if not node.executes:
            chosen.append(node)
        elif node.pool in room and node.pool not in stuck:
            needs_room = node.host not in capacities[node.pool].out
            if room[node.pool] >= needs_room:
                room[node.pool] -= needs_room
                chosen.append(node)
    # An empty node is closed only if its tasks can follow at once. A busy one needs the time anyway.
    empty = [node for node in chosen if not _is_busy(node, capacities)]
    if progress.is_last_round or (not progress.has_canary and any(node.is_ready for node in turn)):
        held_back = empty
    else:
        held_back = [] if progress.has_canary else empty[1:]
    names = {node.host for node in held_back}
    return [node for node in chosen if node.host not in names]


def blocked(nodes: list[Node], capacities: Mapping[str, Capacity]) -> list[Node]:
    """The nodes whose turn can never come."""
    pending = (node for node in nodes if node.state == PENDING and node.executes and node.pool in capacities)
    return [
        node
        for node in pending
        if capacities[node.pool].is_full_for_good and node.host not in capacities[node.pool].out
    ]


def to_begin(turn: list[Node], progress: Progress) -> list[Node]:
    ready = [node for node in turn if node.is_ready]
    servers = [node for node in ready if node.role != EXECUTE_POINT]
    return servers[:1] or (ready if progress.has_canary else ready[:1])


def seconds_to_wait(progress: Progress, whole_wait: float, awaits_room: bool) -> float:
    """A round ends as soon as a node is empty. Otherwise the pool is counted again, at most some 200 times a run."""
    longest = max(30.0, whole_wait / 200)
    return min(longest, 2.0 ** min(progress.idle_rounds, 20)) if awaits_room else longest
