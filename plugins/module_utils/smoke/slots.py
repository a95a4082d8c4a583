"""Which machines have a slot that a test job can take without disturbing anyone."""

from typing import Dict, List, Mapping, NamedTuple, Sequence

from ..condor.classads import quote
from ..condor.expressions import clauses
from ..condor.instance import LiveInstance
from ..condor.tools import SILENCE_SECONDS
from ..model.redaction import redact_setting
from ..probes.router.evaluation import Evaluator, as_boolean
from ..probes.router.offline import OfflineTools, read_ads, settings_of, text_of
from ..system.errors import CannotTell
from ..system.grouping import grouped
from .submitting import PLACE_ATTRIBUTE

FULL, UNMET = "it is full", "it does not meet the test job's requirement"
_CLOSED = "it is closed to the test job by its START"
# In the order in which they are looked for.
_OF_ANY_JOB = {
    "it is asleep": "Offline =?= true",
    "it is draining": "Draining =?= true",
    FULL: 'State =!= "Unclaimed" && State =!= "Owner" || Cpus < 1',
    _CLOSED: 'State =?= "Owner"',
}
_RUNS_BACKFILL = 'BackfillSlot =?= true && State =?= "Claimed"'
_OFFERS = ("TotalGPUs > 0", "HasSingularity", "HasDocker")


class Machine(NamedTuple):
    # Empty where a slot is free.
    obstacle: str
    # One of each type.
    free_slots: List[str]
    has_gpus: bool
    has_singularity: bool
    has_docker: bool
    # With the dynamic ones.
    total_slots: int
    # Since its startd began.
    job_starts: int


GONE = Machine("it has left the pool", [], False, False, False, 0, 0)


class _Slot(NamedTuple):
    machine: str
    name: str
    type: str
    total_slots: int
    job_starts: int
    is_backfilling: bool
    offers: List[bool]
    # The index of the first obstacle, or their number if there is none.
    progress: int


def machines_of(instance: LiveInstance, only: Sequence[str] = ()) -> Dict[str, Machine]:
    """As any job would find them."""
    constraint = f"(DynamicSlot =!= true || {_RUNS_BACKFILL})" + (f" && {_among('Machine', only)}" if only else "")
    questions = (_RUNS_BACKFILL, *_OFFERS, *_OF_ANY_JOB.values())
    digits = ", ".join(f'({question}) =?= true ? "1" : "0"' for question in questions)
    columns = ("Machine", "Name", "SlotTypeID", "TotalSlots", "JobStarts", f"strcat({digits})")
    lines = _ask(instance, constraint, "-af:t", *columns).splitlines()
    slots = (_slot(*line.split("\t")) for line in lines if line.count("\t") == len(columns) - 1)
    return {name: _machine(own) for name, own in grouped(slots, lambda slot: slot.machine).items()}


class Census:
    """The collector's slots, as one kind of test job finds them."""

    def __init__(self, instance: LiveInstance, sample: Mapping[str, str]) -> None:
        self._instance = instance
        self._tools = OfflineTools(instance.tools, settings_of(instance.config("SCHEDD")))
        self.ad_file = instance.tools.scratch_file("".join(f"{name} = {value}\n" for name, value in sample.items()))
        self._job = {name.lower(): value for name, value in sample.items()}
        self._conditions = {_CLOSED: "MY.Start", "it has no room for the test job": "MY.Requirements"}
        own = (clause for clause in clauses(self._job["requirements"]) if PLACE_ATTRIBUTE not in clause)
        for number, clause in enumerate(own):
            self._job[f"medicclause{number}"] = clause
            self._conditions[f"{UNMET} {redact_setting('Requirements', clause)[:200]}"] = f"TARGET.MedicClause{number}"

    def machines(self, names: Sequence[str]) -> Dict[str, Machine]:
        machines = machines_of(self._instance, names)
        free = [slot for machine in machines.values() for slot in machine.free_slots]
        met = self._conditions_met(_among("Name", free), list(self._conditions.values())) if free else {}
        reasons = [*self._conditions, ""]
        return {
            name: machine._replace(obstacle=reasons[max(met.get(slot, 0) for slot in machine.free_slots)])
            if machine.free_slots
            else machine
            for name, machine in machines.items()
        }

    def is_met_on_any(self, obstacle: str, names: Sequence[str]) -> bool:
        """Whether one of these machines, free or not, meets the requirement that is this obstacle."""
        own_slots = f"DynamicSlot =!= true && {_among('Machine', names)}"
        return bool(names) and any(self._conditions_met(own_slots, [self._conditions[obstacle]]).values())

    def _conditions_met(self, constraint: str, conditions: List[str]) -> Dict[str, int]:
        """How many of the conditions each slot meets before the first that it does not."""
        questions = {}
        for ad in read_ads(_ask(self._instance, constraint, "-long")):
            # It is written for a schedd's ad and a job's. A slot's takes the schedd's place.
            pair = Evaluator(self._tools, ad)
            questions[text_of(ad, "name")] = [pair.question(one, self._job) for one in conditions]
        answers = Evaluator(self._tools, {}).answers(one for own in questions.values() for one in own)
        return {
            slot: [*(bool(as_boolean(answers[one])) for one in own), False].index(False)
            for slot, own in questions.items()
        }


def _among(attribute: str, names: Sequence[str]) -> str:
    return f"member({attribute}, {{{', '.join(map(quote, names))}}})"


def _ask(instance: LiveInstance, constraint: str, *arguments: str) -> str:
    output = instance.ask("condor_status", "-constraint", constraint, *arguments, seconds=SILENCE_SECONDS)
    if output.status:
        raise CannotTell(f"the collector did not list its slots: {output.complaint()}")
    return output.stdout


def _slot(machine: str, name: str, slot_type: str, total_slots: str, job_starts: str, digits: str) -> _Slot:
    offers, obstacles = [digit == "1" for digit in digits[1 : 1 + len(_OFFERS)]], digits[1 + len(_OFFERS) :]
    total = int(total_slots) if total_slots.isdigit() else 1
    starts = int(job_starts) if job_starts.isdigit() else 0
    progress = (obstacles + "1").index("1")
    return _Slot(machine.lower(), name, slot_type, total, starts, digits[0] == "1", offers, progress)


def _machine(slots: List[_Slot]) -> Machine:
    obstacle = [*_OF_ANY_JOB, ""][max(slot.progress for slot in slots)]
    if any(slot.is_backfilling for slot in slots):
        obstacle = obstacle or "a job would evict its backfill jobs"
    free = {} if obstacle else {slot.type: slot.name for slot in slots if slot.progress == len(_OF_ANY_JOB)}
    has_gpus, has_singularity, has_docker = map(any, zip(*(slot.offers for slot in slots)))
    total_slots = max(len(slots), *(slot.total_slots for slot in slots))
    job_starts = max(slot.job_starts for slot in slots)
    return Machine(obstacle, list(free.values()), has_gpus, has_singularity, has_docker, total_slots, job_starts)
