"""The run as a whole: what it was asked, how far it has got, and the orders for each round."""

import json
import time
from dataclasses import asdict
from functools import cached_property

from ...module_utils.model.snapshot import Json
from ...module_utils.model.wording import duration
from ..reports.text import fold_hosts
from ..run.workspace import Workspace
from . import nodes, rounds, witnesses
from .capacity import Capacity, measure
from .nodes import AWAY, BYSTANDER, CLOSED, DONE, EXECUTE_POINT, FAILED, NOT_STARTED, PENDING, WAITING, WORKING, Node

CENSUSES, ORDERS = "censuses", "orders"
# How long the collectors may be silent, as after a reboot of their own.
UNCOUNTED_SECONDS = 120
_PROGRESS_SECONDS = 60
_SNAPSHOT_SECONDS = 300


class Campaign:
    """For the tasks that run once. `save` keeps what they have changed."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.run, self.request = workspace, workspace.run, workspace.get("maintenance")
        self.nodes = nodes.load_all(workspace)
        self._as_loaded = {node.host: asdict(node) for node in self.nodes}
        self.progress = rounds.Progress(**workspace.get("progress", {}))
        self.pools: Json = workspace.get("maintained-pools")
        self.upgrading = bool(self.request["target"])
        self.lines: list[str] = []

    def save(self) -> None:
        for node in (node for node in self.nodes if asdict(node) != self._as_loaded[node.host]):
            node.save(self.workspace)
        self.workspace.put("progress", asdict(self.progress))
        self.workspace.put("maintained-pools", self.pools)

    def having(self, *states: str) -> list[Node]:
        return [node for node in self.nodes if node.state in states]

    @cached_property
    def capacities(self) -> dict[str, Capacity]:
        """Of the pools whose collectors have answered in this round."""
        found = {}
        for name, answer in self.workspace.load_all(CENSUSES).items():
            if "census" in answer:
                own = [node for node in self.nodes if node.pool == name or node.host in self.pools[name]["unreached"]]
                found[name] = measure(
                    answer["census"], own, self.pools[name], self.run, self.request["campaign"], time.time()
                )
        return found

    def ordered(self) -> list[Node]:
        return rounds.in_order(self.nodes, self.capacities, self.upgrading)

    def choose_counters(self) -> None:
        """For each pool, the host that asks its collectors. One that has failed to is passed over."""
        counters: list[Json] = []
        for number, (name, pool) in enumerate(self.pools.items()):
            members = (node for node in self.nodes if node.pool == name and not node.why_down)
            fit = sorted(members, key=lambda node: (node.host in pool["unfit"], node.at_fault, node.role))
            untold = (node for node in self.nodes if node.pool == name and node.is_untold)
            failed = {node.machine: node.failure or node.reason for node in untold}
            for node in fit[:1]:
                counters.append({"number": number, "host": node.host})
                pool.update(counter=node.host, config=node.config, failed=failed, number=number)
        self.workspace.put("work-counters", counters)

    def plan_round(self) -> bool:
        """Give each node its orders. False if the campaign is over for this run."""
        progress, now = self.progress, time.time()
        progress.deadline = progress.deadline or now + self.run["settings"]["wait"]
        self.heed_the_pool()
        self._keep_the_order()
        if self.is_stopped() or progress.is_last_round or not self.ordered():
            return False
        progress.rounds += 1
        progress.is_last_round = progress.rounds > 1 and (
            now >= progress.deadline or progress.rounds >= rounds.MAX_ROUNDS
        )
        turn = rounds.whose_turn(self.ordered(), progress, self.upgrading)
        # Until it is known what became of them, no other node is risked.
        away = self.having(AWAY)
        closing = [] if away else rounds.to_close(turn, self.capacities, progress)
        waiting = away or [node for node in turn if node.state == WAITING]
        is_stuck = self._is_stuck()
        if not closing and (progress.is_last_round or (is_stuck and not waiting)):
            return False
        awaits_room = any(
            set(each.out) - each.lasting - {node.host for node in waiting} for each in self.capacities.values()
        )
        seconds = rounds.seconds_to_wait(
            progress, self.run["settings"]["wait"], awaits_room or (not waiting and not closing)
        )
        until = min(now + seconds, progress.deadline)
        orders = {node.host: {"until": until, "close": None} for node in waiting}
        orders.update({node.host: {"until": until, "close": self.room_for(node)} for node in closing})
        self.give("turn", {host: {**order, "round": progress.rounds} for host, order in orders.items()})
        self.workspace.put("work-batch", [])
        self._note_waiting(now)
        if not orders:
            time.sleep(max(0.0, until - now))
        return True

    def plan_the_end(self) -> None:
        waiting = self.having(WAITING) if self.is_stopped() else []
        only_waiting, to_tell = {node.host for node in waiting if not node.is_resumed}, witnesses.to_tell(self.nodes)
        hosts = sorted({*only_waiting, *to_tell, *(node.host for node in self.nodes if node.is_untold)})
        self.give(
            "stand-down", {host: {"reopen": host in only_waiting, "remember": to_tell.get(host)} for host in hosts}
        )

    def give(self, worklist: str, orders: Json) -> None:
        for host, order in orders.items():
            self.workspace.store(ORDERS, host, json.dumps(order))
        self.workspace.put(f"work-{worklist}", list(orders))

    def room_for(self, node: Node) -> Json:
        capacity = self.capacities.get(node.pool)
        return {
            "allowed": capacity.allowed if capacity else 0,
            "known_out": capacity.known_out(node.host) if capacity else [],
        }

    def heed_the_pool(self) -> None:
        """What only the collectors know: this campaign's nodes that do not answer, or that failed and were not told."""
        for name, capacity in self.capacities.items():
            for node in (node for node in self.nodes if not node.is_excused):
                is_unreached = not node.machine and node.state == NOT_STARTED
                if is_unreached and node.host in capacity.ours:
                    node.pool, node.machine = name, capacity.machine_of[node.host]
                    node.end(AWAY, node.reason)
                if node.host in capacity.failed and node.state in (AWAY, WAITING, NOT_STARTED, BYSTANDER):
                    node.end(FAILED, f"in an earlier run ({capacity.out[node.host]})")
                    node.is_untold = True
            elsewhere = capacity.failed - {node.host for node in self.nodes} - capacity.without_ad
            if elsewhere:
                self.progress.why_failed = f"The campaign has failed on {fold_hosts(elsewhere)}, outside this run."
        for name, answer in self.workspace.load_all(CENSUSES).items():
            if "error" in answer:
                self.pools[name]["unfit"].append(self.pools[name]["counter"])

    def _keep_the_order(self) -> None:
        for following in self.ordered()[:1] if self.upgrading else []:
            left = [node.host for node in self.having(NOT_STARTED) if node.at_fault and node.role < following.role]
            if left:
                self.progress.why_failed = f"An upgrade must finish {fold_hosts(left)} first."

    def is_old(self) -> bool:
        """The first audit's snapshots no longer tell how the hosts are."""
        return bool(time.time() - self.run["started_at"] > _SNAPSHOT_SECONDS)

    def is_stopped(self) -> bool:
        return bool(self.having(FAILED) or self.progress.why_failed)

    def _is_stuck(self) -> bool:
        progress = self.progress
        uncounted = [node for node in self.having(PENDING) if node.executes and node.pool not in self.capacities]
        progress.uncounted_since = (progress.uncounted_since or time.time()) if uncounted else 0.0
        is_patient = uncounted and time.time() - progress.uncounted_since < UNCOUNTED_SECONDS
        return bool(self.why_stuck()) and not is_patient

    def why_stuck(self) -> str:
        for node in rounds.blocked(self.nodes, self.capacities):
            capacity, remedy = self.capacities[node.pool], "Bring one back, as with medic_node_state=open"
            return f"{capacity.describe(capacity.lasting)}. {remedy}, or raise medic_max_closed."
        for node in self.having(PENDING):
            if node.executes and node.pool not in self.capacities:
                error = (self.workspace.load(CENSUSES, node.pool) or {}).get("error", "no host can ask its collectors")
                return f"The nodes that are out of service could not be counted, so no more is closed: {error}."
        return ""

    def _note_waiting(self, now: float) -> None:
        waiting = self.having(WAITING)
        is_idle = self.progress.idle_rounds or (self.progress.rounds == 1 and any(node.jobs for node in waiting))
        if is_idle and now - self.progress.shown_at >= _PROGRESS_SECONDS:
            self.progress.shown_at = now
            counts = f"{len(self.having(DONE)):,} done, {len(waiting):,} closed, {len(self.having(PENDING)):,} to go"
            self.lines.append(f"Waiting, for at most {duration(self.progress.deadline - now)} more: {counts}")
            self.lines += [f"  {node.host}: {node.reason}" for node in waiting[:10]]
            full = (each for each in self.capacities.values() if not waiting and not each.room)
            self.lines += [f"  {each.describe(set(each.out))}" for each in full]

    def choose_batch(self) -> list[Node]:
        """No tasks begin after medic_wait. The first round is the campaign's start, however long it took."""
        is_late = self.progress.rounds > 1 and time.time() >= self.progress.deadline
        if is_late or self.progress.is_last_round or self.is_stopped():
            return []
        turn = rounds.whose_turn(self.ordered(), self.progress, self.upgrading)
        return rounds.to_begin(turn, self.progress)

    def tally(self, batch: list[str]) -> None:
        for node in self.having(WORKING):
            node.end(FAILED, "it stopped answering during the tasks, or they ended its play")
            node.is_untold = True
            self.lines.append(f"{node.host}: FAILED: {node.reason}")
        ended = [node for node in self.having(DONE, FAILED) if node.host in batch]
        self.progress.order += [node.host for node in ended]
        self.progress.has_canary |= any(node.state == DONE and node.role == EXECUTE_POINT for node in ended)
        self.progress.idle_rounds = 0 if ended else self.progress.idle_rounds + 1

    def plan_by_hand(self) -> None:
        """Closing by hand is all or nothing: it must not be a way to close the pool by leaving out --limit."""
        wanted, closing = self.having(PENDING), self.run["settings"]["node_state"] == CLOSED
        for name in {node.pool for node in wanted if closing}:
            capacity = self.capacities.get(name)
            new = {node.host for node in wanted if node.pool == name and not node.outage and not node.why_down}
            if capacity is None:
                self.progress.why_failed = self.why_stuck() if new else self.progress.why_failed
            elif len(new - set(capacity.out)) > capacity.room:
                self.progress.why_failed = (
                    f"{fold_hosts(new)} cannot be closed: {capacity.describe(set(capacity.out))}. "
                    "Name fewer nodes with --limit, or raise medic_max_closed."
                )
        if not self.progress.why_failed:
            self.give("by-hand", {node.host: {"close": self.room_for(node)} for node in wanted})
