"""The one reading of a collector's slots that the account of cores and the reasons of idle jobs share."""

import threading
from typing import Dict, NamedTuple

from ...model.agent_attributes import CLOSED_UNTIL
from ...system.deadlines import Background, Deadline, once
from ...system.errors import CannotTell
from ..ad_columns import Column, Source, Table, read_columns
from ..pool_survey import Survey

# A dynamic slot's ad can outlive the slot. What it holds is missing from its parent, so nothing is lost without it.
OWN_SLOTS = "DynamicSlot =!= true && Absent =!= true"
_SECONDS_FOR_THE_OTHERS = 5


class SlotRow(NamedTuple):
    """Each as the text that condor_status prints."""

    Machine: str
    State: str
    Activity: str
    PartitionableSlot: str
    BackfillSlot: str
    IS_GLIDEIN: str
    GLIDEIN_Site: str
    Cpus: str
    Memory: str
    GPUs: str
    Disk: str
    TotalSlotCpus: str
    TotalSlotMemory: str
    TotalSlotGPUs: str
    BrokenSlotCpus: str
    BrokenSlotMemory: str
    BrokenSlotGPUs: str
    OfflineGPUs: str
    MyCurrentTime: str
    DaemonStartTime: str
    DaemonLastReconfigTime: str
    EnteredCurrentState: str
    ExpectedMachineGracefulDrainingCompletion: str
    Offline: str
    SlotBrokenReason: str
    SlotBrokenCode: str
    MedicMaintenance: str
    MedicMaintenanceSince: str
    MedicQuarantine: str
    Draining: str
    DrainReason: str
    LastDrainStartTime: str
    PreemptingUser: str
    # Only idle jobs need these, but nearly all of them do.
    EnteredCurrentActivity: str
    TotalSlotDisk: str
    Arch: str
    OpSys: str
    FileSystemDomain: str
    HasFileTransfer: str
    # As they are written.
    Requirements: str
    Start: str
    WithinResourceLimits: str
    # See _WORKED_OUT.
    start_without_a_job: str
    last_up: str
    closed_gate: str
    assigned_gpus: str


# The last three differ from slot to slot, and are left undefined where they do not matter.
_WORKED_OUT = {
    "start_without_a_job": "Start",
    "last_up": "Offline ? MonitorSelfTime : undefined",
    "closed_gate": f'{CLOSED_UNTIL} > time() ? (MedicSummary ?: "") : undefined',
    "assigned_gpus": 'OfflineGPUs != "" ? AssignedGPUs : undefined',
}
_AS_WRITTEN = ("Requirements", "Start", "WithinResourceLimits")
_COLUMNS = [Column(_WORKED_OUT.get(field, field), field in _AS_WRITTEN) for field in SlotRow._fields]
# Where a row has each attribute, by its name in lower case.
PLACES = {field.lower(): place for place, field in enumerate(SlotRow._fields) if field not in _WORKED_OUT}


@once
def slot_rows(survey: Survey) -> Dict[str, Table]:
    """By each collector that answers. The one that knows most slots is first: another may have just restarted."""
    has_more = {entry: threading.Event() for entry in survey.collectors}
    asked = {
        entry: Background(read_columns, survey, Source(entry, OWN_SLOTS), _COLUMNS, None, has_more[entry])
        for entry in survey.collectors
    }
    tables: Dict[str, Table] = {}
    reasons = []
    for entry, work in asked.items():
        try:
            if tables:
                tables[entry] = _one_more(survey, entry, work, has_more[entry])
            else:
                tables[entry] = work.result(Deadline(survey.deadline.left() + 1), entry)
        except CannotTell as error:
            reasons.append(str(error))
    if not tables:
        raise CannotTell(reasons[0] if reasons else "no collector is configured")
    return dict(sorted(tables.items(), key=lambda pair: -sum(map(len, pair[1].values()))))


def _one_more(survey: Survey, entry: str, work: "Background[Table]", has_more: threading.Event) -> Table:
    """A silent collector is soon given up. One that sends a large pool may be the only one that knows all of it."""
    try:
        return work.result(Deadline(survey.deadline.left(_SECONDS_FOR_THE_OTHERS)), entry)
    except CannotTell:
        if not has_more.is_set():
            raise
    return work.result(Deadline(survey.deadline.left() / 2), entry)


def fullest_collector(survey: Survey) -> str:
    return next(iter(slot_rows(survey)))
