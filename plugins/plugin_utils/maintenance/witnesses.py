"""Other nodes remember a failure that the node itself could not record.

Its notice tells the same, but a collector forgets that when it restarts, and may not take it in the first place.
"""

from ...module_utils.model.sections.maintenance import Failure
from .nodes import AWAY, FAILED, NOT_STARTED, Node

WITNESSES = 3


def heed(nodes: list[Node]) -> None:
    """A node's own word counts for more, unless its record still stands where it did when it failed."""
    remembered = _remembered(nodes)
    for node in (node for node in nodes if node.host in remembered and not node.is_excused):
        failure = remembered[node.host]
        is_silent = node.state in (NOT_STARTED, AWAY) and not node.asked_at
        if is_silent or (node.is_resumed and _since(node) == failure["since"]):
            node.end(FAILED, f"in an earlier run: {failure['reason']}")
            node.is_untold, node.failure = True, failure["reason"]


def to_tell(nodes: list[Node]) -> dict[str, dict[str, Failure]]:
    """By host, what it must remember from now on, if that is not what it remembers now."""
    remembered = _remembered(nodes)
    untold = {node.host: _failure(node, remembered.get(node.host)) for node in nodes if node.is_untold}
    heard = {node.host for node in nodes if node.asked_at}
    fit = [node for node in nodes if node.asked_at and not node.at_fault]
    chosen = {node.host for node in sorted(fit, key=lambda node: not node.failed_elsewhere)[:WITNESSES]}
    orders = {}
    for witness in fit:
        kept = {host: failure for host, failure in witness.failed_elsewhere.items() if host not in heard}
        wanted = {**kept, **(untold if witness.host in chosen else {})}
        if wanted != witness.failed_elsewhere:
            orders[witness.host] = wanted
    return orders


def _remembered(nodes: list[Node]) -> dict[str, Failure]:
    return {host: failure for witness in nodes for host, failure in witness.failed_elsewhere.items()}


def _failure(node: Node, earlier: Failure | None) -> Failure:
    if earlier and _since(node) in (0, earlier["since"]):
        return earlier
    return {"since": _since(node), "reason": node.failure or node.reason}


def _since(node: Node) -> float:
    return node.outage["since"] if node.outage else 0
