"""What the orders so far have shown, and which orders follow from that."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ...module_utils.model.smoke import (
    ACCESS_POINT,
    CONTAINER,
    FAILED,
    JOB,
    LOGS,
    PASSED,
    STARTER,
    Attempt,
    not_tested,
)
from ...module_utils.model.snapshot import Json
from .planning import Order, Plan, PoolPlan, Target, job_order, order


def _can_send(own: Attempt) -> bool:
    """One is excused if the nodes that it tried were full or at fault themselves."""
    return own["result"] == PASSED or bool(own.get("excused"))


def starter_attempt(results: Json) -> Attempt:
    attempt: Attempt = not_tested(results["error"]) if "error" in results else results["attempts"][0]
    return attempt


def _key(given: Order) -> tuple[str, ...]:
    return (given["host"], *(given["arguments"][name] for name in ("config", "second_daemon", "how")))


class Received(NamedTuple):
    """A job that was meant for a node."""

    sender: Target
    attempt: Attempt


class Results:
    def __init__(self, plan: Plan, done: list[tuple[Order, Json]]) -> None:
        """`done` has each order with the module's results, in the order of the rounds."""
        self.plan = plan
        self._done: dict[tuple[str, ...], list[Json]] = defaultdict(list)
        for given, results in done:
            self._done[_key(given)].append(results)
        self._received: dict[tuple[int, str], list[Received]] = defaultdict(list)
        for pool in plan["pools"]:
            for sender in pool["access_points"]:
                for attempt in (one for results in self.of(sender, JOB) for one in results.get("attempts", [])):
                    self._received[id(pool), attempt["machine"]].append(Received(sender, attempt))

    def of(self, target: Target, how: str) -> list[Json]:
        return self._done.get(_key(order(target, how)), [])

    def first(self, target: Target, how: str) -> Json:
        return next(iter(self.of(target, how)), {"error": "Ansible could not start the task"})

    def own(self, access_point: Target) -> Attempt:
        results = self.first(access_point, JOB)
        own: Attempt = not_tested(results["error"]) if "error" in results else results["own"]
        return own

    def received(self, pool: PoolPlan, machine: str) -> list[Received]:
        """A job that failed through its access point's fault is left out, if that access point's result tells of it."""
        received = []
        for sender, attempt in self._received.get((id(pool), machine), []):
            if attempt.get("fault_at") != ACCESS_POINT:
                received.append(Received(sender, attempt))
            elif self.own(sender)["result"] != FAILED:
                why = f"its job from {sender['host']} failed at the stage {attempt['stage']}: {attempt['cause']}"
                received.append(Received(sender, {**not_tested(why), "machine": machine, "kind": attempt["kind"]}))
        return received

    def failures(self, pool: PoolPlan, machine: str) -> list[Received]:
        return [one for one in self.received(pool, machine) if one.attempt["result"] == FAILED]

    def proof(self, pool: PoolPlan, machine: str) -> Received | None:
        """A container job may have done no more than exit."""
        passed = (one for one in self.received(pool, machine) if one.attempt["result"] == PASSED)
        return next((one for one in passed if one.attempt["kind"] != CONTAINER), None)

    def machines(self, pool: PoolPlan) -> list[str]:
        return [machine for of_pool, machine in self._received if of_pool == id(pool)]

    def second_orders(self) -> Iterator[Order]:
        """Where the first access point is at fault, one that may work tries the nodes again."""
        for pool in self.plan["pools"]:
            working = [sender for sender in pool["access_points"] if _can_send(self.own(sender))]
            if working and working[0] is not pool["access_points"][0]:
                yield job_order(working[0], [node["machine"] for node in pool["nodes"]], list(self.plan["unread"]))

    def last_orders(self, seconds_ago: float) -> Iterator[Order]:
        for pool in self.plan["pools"]:
            for node in pool["nodes"]:
                if failures := [one.attempt for one in self.failures(pool, node["machine"])]:
                    yield order(node, LOGS, failures=failures, seconds_ago=seconds_ago)
                elif not self.proof(pool, node["machine"]):
                    yield order(node, STARTER)
