"""Real jobs from one access point: to the nodes that it is given, and to some node for its own sake."""

import hashlib
import os
import time
from collections import deque
from typing import Deque, Dict, List, NamedTuple, Optional, Sequence, Set

from ..condor.classads import quote
from ..condor.identifiers import is_host_name
from ..model.smoke import ACCESS_POINT, CONTAINER, FAILED, GPU, PASSED, PLAIN, Attempt, failed, not_tested, passed
from ..model.typed import TypedDict
from ..system.errors import CannotTell, reason_for
from .complaints import with_settings
from .image import SHELL_PROGRAM, shell_image
from .negotiators import Negotiators
from .slots import FULL, UNMET, Census, Machine, machines_of
from .submitting import Queue, Stopped, keeps_its_place
from .watching import Logs, Sent, Watch

# So many machines show whether an access point's jobs fit the pool.
_SAMPLE = 50
# An access point is not at fault because one node is.
_NODES_FOR_AN_ACCESS_POINT = 3
# A job that fails at these stages has shown all that its access point can do.
_AFTER_ITS_PART = ("gpu", "site script")
_MOST_OTHERS = 1000
_ABSENT = failed("match", "the collector has no ad of its startd")


class Sending(TypedDict):
    # The access point's own result.
    own: Attempt
    attempts: List[Attempt]
    # The pool's machines that it was not given.
    others: List[str]


class _Kind(NamedTuple):
    commands: Dict[str, str]
    census: Census


class _Node(NamedTuple):
    name: str
    # It gets one job of each.
    kinds: List[str]


def _kinds_for(machine: Machine) -> List[str]:
    offered = {PLAIN: True, GPU: machine.has_gpus, CONTAINER: machine.has_singularity or machine.has_docker}
    return [kind for kind, is_offered in offered.items() if is_offered]


def _take(nodes: Deque[_Node], jobs: int) -> List[_Node]:
    """The first nodes, as far as they need no more jobs than that."""
    taken = []
    while nodes and len(nodes[0].kinds) <= jobs:
        jobs -= len(nodes[0].kinds)
        taken.append(nodes.popleft())
    return taken


class Sender:
    def __init__(self, queue: Queue) -> None:
        self._queue = queue
        self._kinds: Dict[str, _Kind] = {}
        self._unavailable: Dict[str, str] = {}
        self._attempts: List[Attempt] = []
        self._others: List[str] = []

    def send(self, machines: Sequence[str], names: Sequence[str]) -> Sending:
        """`names` are of hosts that could not be asked what they are. Each is tested if the collector knows it."""
        try:
            own = self._send(list(machines), {name.lower() for name in names})
        except Stopped as stop:
            own = stop.attempt
        except CannotTell as error:
            own = not_tested(reason_for(error))
        finally:
            self._queue.clear()
        return {"own": own, "attempts": self._attempts, "others": self._others[:_MOST_OTHERS]}

    def _send(self, machines: List[str], names: Set[str]) -> Attempt:
        census = self._kind(PLAIN).census
        negotiators = Negotiators(self._queue.instance)
        filtered = negotiators.filtering(census.ad_file)
        if filtered:
            return filtered
        pool = {name: machine for name, machine in machines_of(self._queue.instance).items() if is_host_name(name)}
        machines = list(dict.fromkeys(filter(is_host_name, machines)))
        machines += [name for name in pool if {name, name.partition(".")[0]} & names and name not in machines]
        self._others = sorted(set(pool) - set(machines))
        watch = Watch(self._queue, negotiators)
        most_idle = negotiators.jobs_per_cycle(sum(machine.total_slots for machine in pool.values()))
        self._test(watch, self._unhindered(machines, pool), most_idle)
        for name in [] if self._own_result() else self._spare_nodes(pool):
            if not self._own_result():
                self._test(watch, deque([_Node(name, [PLAIN])]), most_idle)
        return self._own_result() or self._unproven(pool)

    def _spare_nodes(self, pool: Dict[str, Machine]) -> List[str]:
        """Each access point has its own order, so that they do not all ask for one node at once."""
        own_name = self._queue.instance.config().value("FULL_HOSTNAME")
        free = [name for name in self._others if not pool[name].obstacle]
        free.sort(key=lambda name: hashlib.sha256(f"{own_name} {name}".encode()).digest())
        willing = self._kind(PLAIN).census.machines(free[:_SAMPLE]) if free else {}
        return [name for name in free if name in willing and not willing[name].obstacle][:_NODES_FOR_AN_ACCESS_POINT]

    def _first(self, result: str, fault_at: str = "") -> Optional[Attempt]:
        fitting = (attempt for attempt in self._attempts if attempt["result"] == result)
        return next((attempt for attempt in fitting if fault_at in ("", attempt.get("fault_at"))), None)

    def _own_result(self) -> Optional[Attempt]:
        came_back = [passed() for attempt in self._attempts if attempt["stage"] in _AFTER_ITS_PART]
        return self._first(PASSED) or next(iter(came_back), None) or self._first(FAILED, ACCESS_POINT)

    def _unproven(self, pool: Dict[str, Machine]) -> Attempt:
        config = self._queue.instance.config("SCHEDD")
        shadow = config.value("SHADOW")
        if not (os.path.isfile(shadow) and os.access(shadow, os.X_OK)):
            return with_settings(failed("shadow", f"{shadow} is missing, or cannot be run", (), ACCESS_POINT), config)
        if self._first(FAILED):
            return not_tested("it took the test jobs, but none of them ran to its end", excused=True)
        late = next((attempt for attempt in self._attempts if not attempt.get("excused")), None)
        no_slot = not_tested("it took a test job, but no node had a slot for it", excused=True)
        return late or self._unfit(pool) or no_slot

    def _unfit(self, pool: Dict[str, Machine]) -> Optional[Attempt]:
        """Only a busy or a closed pool excuses an access point, and not one that its jobs do not fit."""
        free = [name for name, machine in pool.items() if not machine.obstacle]
        full = [name for name, machine in pool.items() if machine.obstacle == FULL]
        if not free or len(full) > _SAMPLE:
            return None
        census = self._kind(PLAIN).census
        obstacles = {machine.obstacle: name for name, machine in census.machines(free[:_SAMPLE]).items()}
        for obstacle, name in obstacles.items():
            if obstacle.startswith(UNMET) and not census.is_met_on_any(obstacle, full):
                return not_tested(f"no node took its test job, not even {name}, which is free: {obstacle}")
        return None

    def _unhindered(self, names: List[str], pool: Dict[str, Machine]) -> Deque[_Node]:
        """The machines that have a free slot. For the others, why not is noted."""
        nodes: Deque[_Node] = deque()
        for name in names:
            if name not in pool:
                self._note(_ABSENT, name, PLAIN)
            elif pool[name].obstacle:
                self._note(not_tested(pool[name].obstacle, excused=True), name, PLAIN)
            else:
                nodes.append(_Node(name, _kinds_for(pool[name])))
        return nodes

    def _test(self, watch: Watch, unsent: Deque[_Node], most_idle: int) -> None:
        """Only an idle job costs the negotiator anything, so each that starts or ends makes room for another."""
        while unsent or watch.waiting:
            reason_to_stop = watch.silence or self._own_failure()
            if reason_to_stop and not watch.waiting:
                raise Stopped(reason_to_stop)
            batch = [] if reason_to_stop else _take(unsent, most_idle - len(watch.idle))
            if batch:
                self._submit(watch, batch)
            if watch.waiting:
                self._attempts += watch.look()

    def _own_failure(self) -> Optional[Attempt]:
        own = self._own_result()
        return own if own and own["result"] == FAILED else None

    def _submit(self, watch: Watch, batch: List[_Node]) -> None:
        pool = self._kind(PLAIN).census.machines([node.name for node in batch])
        for node in (node for node in batch if node.name not in pool):
            self._note(_ABSENT, node.name, PLAIN)
        kinds = (PLAIN, GPU, CONTAINER)
        wanted = {kind: [node.name for node in batch if node.name in pool and kind in node.kinds] for kind in kinds}
        free = {kind: self._free(kind, names, pool) for kind, names in wanted.items() if names}
        logs, now = Logs(self._queue), time.monotonic()
        for kind, names in ((kind, names) for kind, names in free.items() if names):
            commands, census = self._kind(kind)
            for job, name in zip(self._queue.submit(commands, names), names):
                watch.add(Sent(job, name, kind, census, logs, now, "executable" in commands))
        if any(free.values()):
            self._queue.announce()

    def _note(self, attempt: Attempt, machine: str, kind: str) -> None:
        self._attempts.append({**attempt, "machine": machine, "kind": kind})

    def _free(self, kind: str, names: List[str], pool: Dict[str, Machine]) -> List[str]:
        """Those of the machines that can take this kind of job now. For the others, why not is noted."""
        if kind != PLAIN and kind not in self._unavailable:
            try:
                pool = self._kind(kind).census.machines(names)
            except Stopped as stop:
                self._unavailable[kind] = stop.attempt["cause"]
        free = []
        for name in (name for name in names if name in pool):
            obstacle = self._unavailable.get(kind) or pool[name].obstacle
            if kind == CONTAINER and not self._queue.request["image"] and not pool[name].has_singularity:
                obstacle = "Docker needs an image: set medic_test_image"
            if obstacle:
                self._note(not_tested(obstacle, excused=True), name, kind)
            else:
                free.append(name)
        return free

    def _kind(self, kind: str) -> _Kind:
        if kind not in self._kinds:
            commands = self._commands(kind)
            sample = self._queue.sample(commands)
            if not keeps_its_place(sample):
                raise Stopped(not_tested("a job transform replaces Requirements, so a test job could preempt another"))
            self._kinds[kind] = _Kind(commands, Census(self._queue.instance, sample))
        return self._kinds[kind]

    def _commands(self, kind: str) -> Dict[str, str]:
        if kind == PLAIN:
            return {}
        if kind == GPU:
            return {"request_gpus": "1", "arguments": GPU}
        if self._queue.request["image"]:
            image = self._queue.request["image"]
            return {"universe": "container", "container_image": image, "transfer_container": "false"}
        folder = self._queue.folder
        return {
            "universe": "container",
            "container_image": shell_image(folder),
            "executable": folder.file("medic-exit", SHELL_PROGRAM, self._queue.user),
            "+MedicTestArch": quote(self._queue.instance.config().value("ARCH")),
        }
