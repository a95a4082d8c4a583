"""The pool's `agents` section: what the node agents have published, and which hosts serve the pool."""

from typing import Dict, List, Tuple

from ...condor.addresses import parse_endpoint
from ...condor.classads import Ad
from ...condor.identifiers import CLOSED_SLOT
from ...model.agent_attributes import CLOSED_UNTIL, MAX_PACKED, MAX_SITE_STATES, NAMES, SITE_STATES
from ...model.sections.node import Agents
from ...system.deadlines import Background
from ...system.errors import CannotTell
from ..declaring import probe
from ..machine_ads import ads_of_daemons
from ..pool_survey import Survey

_ATTRIBUTES = ["MyType", "Machine", "MyCurrentTime", "LastHeardFrom", *NAMES]
_TIMES = ("MedicTime", "LastHeardFrom")
_LIVE_DAEMONS = (
    'MyType == "Machine" ? (SlotID ?: 1) == 1 && DynamicSlot =!= true && Offline =!= true'
    ' : member(MyType, {"Scheduler", "Negotiator", "Collector"})'
)
_OPEN_BEHIND_A_CLOSED_GATE = f'MyType == "Machine" && DynamicSlot =!= true && {CLOSED_UNTIL} > time() && !{CLOSED_SLOT}'


@probe(subset="agent")
def collect(survey: Survey) -> Agents:
    question = (_ATTRIBUTES, _LIVE_DAEMONS, _TIMES)
    asked = {entry: Background(ads_of_daemons, survey, entry, *question) for entry in survey.collectors}
    newest: Dict[Tuple[str, str], Ad] = {}
    failures: List[str] = []
    for entry, work in asked.items():
        try:
            ads = work.result(survey.deadline, entry)
        except CannotTell as error:
            failures.append(str(error))
            continue
        answered = entry
        for ad in (ad for ad in ads if isinstance(ad.get("Machine"), str)):
            key = (str(ad.get("MyType")), ad["Machine"].lower())
            if key not in newest or _stamp(ad) > _stamp(newest[key]):
                newest[key] = ad
    if len(failures) == len(asked):
        raise CannotTell(failures[0] if failures else "COLLECTOR_HOST is empty")
    if any(ad.get(CLOSED_UNTIL) for ad in newest.values()):
        for ad in survey.query(answered, "-any", ["Machine"], _OPEN_BEHIND_A_CLOSED_GATE):
            newest.get(("Machine", str(ad.get("Machine")).lower()), {})["gate_overridden"] = True
    servers = {machine for kind, machine in newest if kind != "Machine"}
    return {
        "servers": sorted(servers | {parse_endpoint(entry).host for entry in survey.collectors}),
        "ads": [_bounded(ad) for (kind, _), ad in sorted(newest.items()) if kind in ("Machine", "Scheduler")],
    }


def _stamp(ad: Ad) -> Tuple[int, ...]:
    return tuple(value if isinstance(value, int) else 0 for value in map(ad.get, _TIMES))


def _bounded(ad: Ad) -> Ad:
    """Any node can advertise anything, at any length."""
    return {name: value if isinstance(value, int) else str(value)[: _longest(name)] for name, value in ad.items()}


def _longest(name: str) -> int:
    return MAX_SITE_STATES if name == SITE_STATES else MAX_PACKED + 1
