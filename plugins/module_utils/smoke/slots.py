"""Which machines have a slot that a test job can take without disturbing anyone."""

from typing import Dict, List, Mapping, NamedTuple, Sequence

from ..condor.classads import quote
from ..condor.instance import LiveInstance
from ..condor.tools import SILENCE_SECONDS
from ..model.redaction import redact_setting
from ..probes.jobs.requirements import clauses_of
from ..system.errors import CannotTell
from ..system.grouping import grouped
from .submitting import PLACE_ATTRIBUTE

# In the order in which they are looked for.
_OBSTACLES = {
    "it is asleep": "Offline =?= true",
    "it is draining": "Draining =?= true",
    "it is full": 'State =!= "Unclaimed" && State =!= "Owner" || Cpus < 1',
    "it is closed to the test job by its START": 'State =?= "Owner" || (Start && true) =!= true',
    "it has no room for the test job": "(Requirements && true) =!= true",
}
_RUNS_BACKFILL = 'BackfillSlot =?= true && State =?= "Claimed"'
_OFFERS = ("TotalGPUs > 0", "HasSingularity", "HasDocker")


class Machine(NamedTuple):
    # Empty where a slot is free for the job.
    obstacle: str
    free_slots: int
    has_gpus: bool
    has_singularity: bool
    has_docker: bool


class _Slot(NamedTuple):
    machine: str
    is_backfilling: bool
    offers: List[bool]
    # The index of the first obstacle, or their number if there is none.
    progress: int


class Census:
    """The collector's slots, as one kind of test job sees them."""

    def __init__(self, instance: LiveInstance, sample: Mapping[str, str]) -> None:
        self._instance = instance
        self.ad_file = instance.tools.scratch_file("".join(f"{name} = {value}\n" for name, value in sample.items()))
        self._obstacles = dict(_OBSTACLES)
        for clause in (clause for clause in clauses_of(sample) if PLACE_ATTRIBUTE not in clause.text):
            unmet = f"it does not meet the test job's requirement {redact_setting('', clause.text)[:200]}"
            self._obstacles[unmet] = f"(({clause.question}) && true) =!= true"

    def machines(self, only: Sequence[str] = ()) -> Dict[str, Machine]:
        constraint = f"(DynamicSlot =!= true || {_RUNS_BACKFILL})"
        if only:
            constraint += f" && member(Machine, {{{', '.join(map(quote, only))}}})"
        questions = (_RUNS_BACKFILL, *_OFFERS, *self._obstacles.values())
        digits = ", ".join(f'({question}) =?= true ? "1" : "0"' for question in questions)
        arguments = ("-target", self.ad_file, "-constraint", constraint, "-af:t", "Machine", f"strcat({digits})")
        output = self._instance.ask("condor_status", *arguments, seconds=SILENCE_SECONDS)
        if output.status:
            raise CannotTell(f"the collector did not list its slots: {output.complaint()}")
        slots = (_slot(*line.split("\t")) for line in output.stdout.splitlines() if line.count("\t") == 1)
        return {name: self._machine(own) for name, own in grouped(slots, lambda slot: slot.machine).items()}

    def _machine(self, slots: List[_Slot]) -> Machine:
        reasons = [*self._obstacles, ""]
        obstacle = reasons[max(slot.progress for slot in slots)]
        if any(slot.is_backfilling for slot in slots):
            obstacle = obstacle or "a job would evict its backfill jobs"
        free = sum(not reasons[slot.progress] for slot in slots)
        return Machine(obstacle, free, *map(any, zip(*(slot.offers for slot in slots))))


def _slot(machine: str, digits: str) -> _Slot:
    offers, obstacles = digits[1 : 1 + len(_OFFERS)], digits[1 + len(_OFFERS) :]
    return _Slot(machine.lower(), digits[0] == "1", [digit == "1" for digit in offers], (obstacles + "1").index("1"))
