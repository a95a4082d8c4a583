"""The report's `tests`, and the faults that become findings."""

from collections.abc import Iterator

from ...module_utils.model.smoke import (
    ACCESS_POINT,
    CONTAINER,
    FAILED,
    GPU,
    JOB,
    LOGS,
    NODE,
    NOT_TESTED,
    PASSED,
    PLAIN,
    ROUTE,
    STARTER,
    Attempt,
    Fault,
    Test,
    not_tested,
)
from .planning import PoolPlan, Target
from .results import Received, Results, starter_attempt

_EXTRAS = {GPU: "a GPU", CONTAINER: "a container"}


def entry_of(host: str, subject: str, how: str, attempt: Attempt, remarks: list[str] | None = None) -> Test:
    account = f"ran as {attempt['account']}" if attempt.get("account") else "ran"
    told = {PASSED: account, FAILED: f"{attempt['stage']}: {attempt['cause']}", NOT_TESTED: attempt["cause"]}
    reason = "; ".join([told[attempt["result"]], *(remarks or [])])
    test: Test = {"host": host, "subject": subject, "how": how, "result": attempt["result"], "reason": reason}
    if attempt["result"] == FAILED:
        test["stage"], test["lines"] = attempt["stage"], attempt["lines"]
    if attempt["result"] == NOT_TESTED and attempt.get("excused"):
        test["excused"] = True
    return test


class Verdicts:
    def __init__(self, results: Results) -> None:
        self._results = results
        self.tests: list[Test] = []
        self.faults: list[Fault] = []
        plan = results.plan
        self._hosts = {node["machine"]: node["host"] for pool in plan["pools"] for node in pool["nodes"]}
        for pool in plan["pools"]:
            for node in pool["nodes"]:
                self._judge_node(pool, node)
            for access_point in pool["access_points"]:
                self._judge_access_point(pool, access_point)
        for entrypoint in plan["entrypoints"]:
            self._judge_routes(entrypoint)
        self._judge_unread()

    def _judge_node(self, pool: PoolPlan, node: Target) -> None:
        results, machine = self._results, node["machine"]
        if failures := results.failures(pool, machine):
            told = next((logs["attempts"] for logs in results.of(node, LOGS) if "attempts" in logs), None)
            attempts: list[Attempt] = told or [one.attempt for one in failures]
            for attempt, (sender, _) in zip(attempts, failures, strict=True):
                asking = f", which asked for {_EXTRAS[attempt['kind']]}" if attempt["kind"] in _EXTRAS else ""
                job = [f"It was job {attempt['job']} from {sender['host']}{asking}."] if "job" in attempt else []
                self._blame(node, NODE, {**attempt, "lines": [*attempt["lines"], *job]}, pool)
            self.tests.append(entry_of(node["host"], NODE, JOB, attempts[0]))
        elif proof := results.proof(pool, machine):
            extras = list(_extras(results.received(pool, machine)))
            self.tests.append(entry_of(node["host"], NODE, JOB, proof.attempt, extras))
        else:
            attempt = starter_attempt(results.first(node, STARTER))
            self._blame(node, NODE, attempt)
            missed = self._why_no_job(pool, machine)
            if attempt["result"] == PASSED and not missed.get("excused"):
                # It had a slot for the job, so a starter that works proves too little.
                self.tests.append(entry_of(node["host"], NODE, JOB, missed, ["a stand-alone starter works"]))
            else:
                why = f"no real job, since {missed['cause']}"
                self.tests.append(entry_of(node["host"], NODE, STARTER, attempt, [why]))

    def _why_no_job(self, pool: PoolPlan, machine: str) -> Attempt:
        plain = [one.attempt for one in self._results.received(pool, machine) if one.attempt["kind"] == PLAIN]
        why = "no access point could send one" if pool["access_points"] else "this run has no access point of its pool"
        return plain[-1] if plain else not_tested(why, excused=True)

    def _judge_access_point(self, pool: PoolPlan, access_point: Target) -> None:
        attempt = self._results.own(access_point)
        daemon = access_point["second_daemon"]
        subject, through = (
            (f"{ACCESS_POINT} {daemon}", [f"It was sent through {daemon}."]) if daemon else (ACCESS_POINT, [])
        )
        self._blame(access_point, subject, {**attempt, "lines": [*attempt["lines"], *through]}, pool)
        remarks = [
            f"it failed on {machine}, outside this run: {one.attempt['cause']}"
            for machine in self._results.machines(pool)
            for one in self._results.failures(pool, machine)
            if one.sender is access_point and machine not in self._hosts
        ]
        # With no node of the run to take the blame, nothing else would make the run fail.
        attempt = {**attempt, "excused": False} if remarks else attempt
        self.tests.append(entry_of(access_point["host"], subject, JOB, attempt, remarks[:3]))

    def _judge_routes(self, entrypoint: Target) -> None:
        ran = self._results.first(entrypoint, ROUTE)
        attempts: list[Attempt] = [not_tested(ran["error"])] if "error" in ran else ran["attempts"] or [ran["own"]]
        if all(attempt.get("excused") for attempt in attempts):
            attempts = [{**attempt, "excused": False} for attempt in attempts]
        for attempt in sorted(attempts, key=lambda attempt: attempt.get("route", "")):
            subject = f"route {attempt['route']}" if attempt.get("route") else "routes"
            self._blame(entrypoint, subject, attempt)
            test = entry_of(entrypoint["host"], subject, ROUTE, attempt)
            self.tests.append({**test, "reason": f"{subject}: {test['reason']}"})

    def _judge_unread(self) -> None:
        """Such a host may still have run a job, if the collector knows it."""
        pools = self._results.plan["pools"]
        strangers = ((pool, machine) for pool in pools for machine in self._results.machines(pool))
        by_name = {name: pair for pair in strangers for name in (pair[1].partition(".")[0], pair[1])}
        for host, why in self._results.plan["unread"].items():
            pool, machine = by_name.get(host.lower(), (pools[0], ""))
            node: Target = {"host": host, "instance": "batch", "config": "", "machine": machine, "second_daemon": ""}
            if self._results.failures(pool, machine) or self._results.proof(pool, machine):
                self._judge_node(pool, node)
            else:
                self.tests.append(entry_of(host, NODE, JOB, not_tested(why)))

    def _blame(self, target: Target, subject: str, attempt: Attempt, pool: PoolPlan | None = None) -> None:
        if attempt["result"] != FAILED:
            return
        if pool and "negotiator" in attempt:
            named = [one for one in pool["negotiators"] if one["machine"] == attempt["negotiator"]]
            target = next(iter(named or pool["negotiators"]), target)
        self.faults.append(
            {
                "host": target["host"],
                "instance": target["instance"],
                "subject": subject,
                "stage": attempt["stage"],
                "cause": attempt["cause"],
                "lines": attempt["lines"],
                "ran_on": self._hosts.get(attempt.get("machine", ""), "") if subject != NODE else "",
            }
        )


def _extras(received: list[Received]) -> Iterator[str]:
    attempts = {one.attempt["kind"]: one.attempt for one in received}
    for kind, words in _EXTRAS.items():
        if kind in attempts:
            has_passed = attempts[kind]["result"] == PASSED
            yield f"also with {words}" if has_passed else f"not with {words}, since {attempts[kind]['cause']}"
