"""The slots that jobs are compared with: only those attributes that either side of a match reads, as expressions."""

import collections
import functools
import operator
import re
import time
from typing import Dict, Iterable, List, Sequence, Set, Tuple

from ....condor.classads import parse_long
from ....condor.expressions import plain_value, references
from ....condor.identifiers import MAINTENANCE_ATTRIBUTE, QUARANTINE_ATTRIBUTE
from ....condor.resource_limits import for_any_version
from ....system.deadlines import once
from ...ad_columns import Column, Source, read_columns
from ...pool_survey import Survey
from ..slot_rows import OWN_SLOTS, PLACES, SlotRow, fullest_collector, slot_rows
from ..slot_table import Slot
from ..slots import named_slots
from ..unmatchable_slots import unmatchable_slots
from .census import amount
from .conditions import is_constant, lower_names
from .slot_table import UNDEFINED, Row, SlotTable, members

MAX_ATTRIBUTES = 200
_ROUNDS = 6
MACHINES_NAMED = 50
_SIZES = ("cpus", "memory", "disk", "gpus")
_SET_BY_MEDIC = (MAINTENANCE_ATTRIBUTE.lower(), QUARANTINE_ATTRIBUTE.lower())
_ALWAYS = (
    *("machine", "state", "offline", "draining", "partitionableslot", "enteredcurrentactivity"),
    *("daemonlastreconfigtime", "requirements", "start", "withinresourcelimits", *_SET_BY_MEDIC, *_SIZES),
    *(f"totalslot{size}" for size in _SIZES),
)
_CLAIMED = ('"Claimed"', '"Matched"', '"Preempting"')
WITH_NOTHING_RUNNING = {"state": '"Unclaimed"', "activity": '"Idle"', "numdynamicslots": "0", "remoteowner": UNDEFINED}
_GPU_LIST = "availablegpus"


class Slots:
    """Static and partitionable slots, those that are alike as one. A dynamic slot is a part of its parent."""

    def __init__(self, survey: Survey, columns: List[str], counted: Dict[Row, int]) -> None:
        now = list(counted)
        empty = _emptied(columns, now)
        if _GPU_LIST in columns:
            _write_in_gpus(survey, columns, now, empty)
        self.table = table = SlotTable(survey.instance.tools, columns, now, empty)
        self._counts = list(counted.values())
        self._machines = [str(plain_value(name) or "").lower() for name in table.column("machine")]
        self._described: Dict[int, Tuple[int, List[str]]] = {}
        self.online = table.where("offline", "true".__ne__)
        self.unclaimed = self.online & table.where("state", ('"Unclaimed"', '"Owner"', '"Backfill"').__contains__)
        claimed = table.where("state", _CLAIMED.__contains__)
        self.in_use = claimed | table.where_differs("cpus")
        self.draining = table.where("draining", "true".__eq__) | table.where("state", '"Drained"'.__eq__)
        self.out_of_service = (
            self.draining
            | table.where(_SET_BY_MEDIC[0], _is_set)
            | table.where(_SET_BY_MEDIC[1], _is_set)
            # A startd that shuts down writes false there, and one with a broken slot writes why.
            | table.where("requirements", lambda text: text == "false" or text.startswith('"')) & ~claimed
        )
        # By machine.
        self.why_unmatchable = dict(unmatchable_slots(survey).values())
        self.unmatchable = self.on_machines(set(self.why_unmatchable)) & self.online & ~self.out_of_service

    def count(self, slots: int) -> int:
        return self._describe(slots)[0]

    def machines(self, slots: int) -> List[str]:
        """The first few."""
        return self._describe(slots)[1]

    def on_machines(self, machines: Set[str]) -> int:
        return self.table.where("machine", lambda name: name.strip('"').lower() in machines)

    def changed_since(self, moment: float) -> int:
        def is_later(value: str) -> bool:
            return value.isdigit() and int(value) > moment

        return self.table.where("enteredcurrentactivity", is_later) | self.table.where(
            "daemonlastreconfigtime", is_later
        )

    @once
    def having(self, attribute: str) -> int:
        return self.table.where(attribute, UNDEFINED.__ne__)

    @once
    def fewest_cores(self, slots: int) -> float:
        return min(amount(self.table.value(slot, "cpus")) for slot in members(slots))

    def places_for(self, cores: int, slots: int) -> int:
        """How many jobs of so many cores they could hold at once."""

        def places(slot: int) -> int:
            total = self.table.value(slot, "cpus", when_empty=True)
            is_divisible = self.table.value(slot, "partitionableslot") == "true" and total.isdigit()
            return int(total) // max(cores, 1) if is_divisible else 1

        return sum(places(slot) * self._counts[slot] for slot in members(slots))

    def _describe(self, slots: int) -> Tuple[int, List[str]]:
        if slots not in self._described:
            chosen = list(members(slots))
            machines = sorted(set(map(self._machines.__getitem__, chosen)))[:MACHINES_NAMED]
            self._described[slots] = sum(map(self._counts.__getitem__, chosen)), machines
        return self._described[slots]


def read_slots(survey: Survey, wanted: Iterable[str]) -> Slots:
    """Which attributes a policy reads shows only in its text, so more are taken until nothing is missing."""
    columns = _widened(list(_ALWAYS), wanted)
    for rounds_left in reversed(range(_ROUNDS)):
        counted = _counted(survey, columns)
        wider = _widened(columns, _names_in(counted))
        if wider == columns or not rounds_left:
            break
        columns = wider
    return Slots(survey, columns, counted)


def _widened(columns: List[str], names: Iterable[str]) -> List[str]:
    """The commonest names come first, so that one user's odd ones cannot crowd them out."""
    plain = collections.Counter(name for name in names if re.fullmatch(r"[a-z_]\w*", name, re.ASCII))
    wanted = [name for name, _ in plain.most_common()]
    return list(dict.fromkeys([*columns, *wanted]))[:MAX_ATTRIBUTES]


def _names_in(rows: Iterable[Row]) -> List[str]:
    expressions = [text for column in zip(*rows) for text in set(column) if not is_constant(text)]
    found = [each for text in expressions for each in references(text)]
    names = {each.name.lower() for each in found if each.scope != "target" and not each.name.startswith("GPUs_")}
    # The slots' own limits name each kind of resource that they have.
    resources = {each.name.lower()[len("request") :] for each in found if each.name.lower().startswith("request")}
    is_needed = (name for name in names if name not in (_GPU_LIST, "currenttime"))
    return sorted([*is_needed, *(f"totalslot{name}" for name in resources & names)])


def _counted(survey: Survey, columns: Sequence[str]) -> Dict[Row, int]:
    """How many slots have each row, by machine. The collector is asked only for what the shared reading lacks."""
    table = slot_rows(survey)[fullest_collector(survey)]
    lacking = tuple(name for name in columns if name not in PLACES)
    places = {**PLACES, **{name: len(SlotRow._fields) + place for place, name in enumerate(lacking)}}
    of_the_columns = operator.itemgetter(*map(places.__getitem__, columns))
    more = _more_of_each_slot(survey, lacking) if lacking and table else {}
    counted: Dict[Row, int] = collections.Counter()
    for row, names in table.items():
        # A slot that has gone meanwhile is left out.
        rests = collections.Counter(more[name] for name in names if name in more) if lacking else {(): len(names)}
        for rest, slots in rests.items():
            counted[of_the_columns(row + rest)] += slots
    at, bracketed = columns.index("withinresourcelimits"), functools.lru_cache(maxsize=None)(for_any_version)
    return {(*row[:at], bracketed(row[at]), *row[at + 1 :]): counted[row] for row in sorted(counted)}


@once
def _more_of_each_slot(survey: Survey, attributes: Tuple[str, ...]) -> Dict[str, Row]:
    collector = fullest_collector(survey)
    names = [name for alike in slot_rows(survey)[collector].values() for name in alike]
    columns = [Column(attribute, as_written=True) for attribute in attributes]
    table = read_columns(survey, Source(collector, OWN_SLOTS), columns, names)
    return {name: row for row, alike in table.items() for name in alike}


@once
def pilots(survey: Survey) -> Set[str]:
    """The machines on which a glidein runs."""
    return {slot.machine for slot in _every_slot(survey) if slot.pilot}


@once
def unused_for(survey: Survey, seconds: int) -> Set[str]:
    """The machines on which no slot has had a job for so long."""
    slots, moment = _every_slot(survey), time.time() - seconds

    def is_unused(slot: Slot) -> bool:
        return slot.state in ("Owner", "Unclaimed") and 0 < slot.entered <= moment and slot.emptied <= moment

    return {slot.machine for slot in slots} - {slot.machine for slot in slots if not is_unused(slot)}


def _every_slot(survey: Survey) -> List[Slot]:
    return [slot for _, slot in named_slots(slot_rows(survey)[fullest_collector(survey)])]


def _is_set(value: str) -> bool:
    return value not in (UNDEFINED, "false", '""')


def _emptied(columns: List[str], slots: List[Row]) -> List[Row]:
    """Each slot with nothing running on it."""
    at = {name: place for place, name in enumerate(columns)}
    totals = [(place, at[f"totalslot{name}"]) for name, place in at.items() if f"totalslot{name}" in at]
    fixed = [(at[name], text) for name, text in WITH_NOTHING_RUNNING.items() if name in at]

    def emptied(slot: Row) -> Row:
        is_claimed = slot[at["state"]] in _CLAIMED
        is_divided = slot[at["partitionableslot"]] == "true" and slot[at["cpus"]] != slot[at["totalslotcpus"]]
        if not is_claimed and not is_divided:
            return slot
        values = list(slot)
        for place, text in fixed:
            values[place] = text
        for place, total in totals:
            if slot[total] != UNDEFINED:
                values[place] = slot[total]
        if is_claimed and slot[at["requirements"]] == "false" and slot[at["draining"]] != "true":
            # While a claim begins or ends, the startd advertises no more than this.
            values[at["requirements"]] = "START"
        return tuple(values)

    return list(map(emptied, slots))


def _write_in_gpus(survey: Survey, columns: List[str], now: List[Row], empty: List[Row]) -> None:
    """AvailableGPUs names one nested ad for each GPU, under a name that no other machine has."""
    with_gpus = survey.status(fullest_collector(survey), "-constraint", f"{OWN_SLOTS} && TotalSlotGPUs > 0", "-long")
    ads = map(lower_names, parse_long(with_gpus))
    gpus = {(ad.get("machine"), ad.get(_GPU_LIST)): ad for ad in ads}
    machine, place = columns.index("machine"), columns.index(_GPU_LIST)
    for number, row in enumerate(now):
        ad = gpus.get((row[machine], row[place]), {})
        free = [ad.get(each.name.lower(), "[]") for each in references(row[place])]
        every = [text for name, text in ad.items() if name.startswith("gpus_") and text.startswith("[")]
        for rows, devices in ((now, free), (empty, every)):
            rows[number] = (*rows[number][:place], "{" + ",".join(devices) + "}", *rows[number][place + 1 :])
