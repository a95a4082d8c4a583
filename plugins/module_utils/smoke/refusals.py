"""Whether a test job was turned down for a fault, or only lost its slot to other jobs."""

from typing import Optional

from .slots import Machine

_TIMES_TO_BE_SURE = 2
# The job that won a slot has to start, and the collector has to hear of that.
_SECONDS_TO_SHOW = 10


class Refusals:
    """A cycle hands out a partitionable slot once, however much room is left. The next job finds "no match".

    So refusals count only while the machine stays as it was.
    """

    def __init__(self) -> None:
        self._machine: Optional[Machine] = None
        self._times, self._repeated_at = 0, 0.0
        self.had_rivals = False

    @property
    def obstacle(self) -> str:
        return self._machine.obstacle if self._machine else ""

    @property
    def are_repeated(self) -> bool:
        return self._times >= _TIMES_TO_BE_SURE

    def add(self, machine: Machine, now: float) -> None:
        self.compare(machine)
        self._times += 1
        if self._times == _TIMES_TO_BE_SURE:
            self._repeated_at = now

    def compare(self, machine: Machine) -> None:
        is_still_blocked = machine.obstacle and machine.obstacle == self.obstacle
        if self._machine and machine != self._machine and not is_still_blocked:
            self._times, self.had_rivals = 0, True
        self._machine = machine

    def would_a_rival_show(self, now: float) -> bool:
        return now - self._repeated_at >= _SECONDS_TO_SHOW
