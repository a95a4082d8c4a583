"""maintenance: the closure that maintain.yml puts on a node, and takes off again."""

from typing import List

from ...condor.classads import quote
from ...condor.daemons import loaded_config
from ...condor.identifiers import (
    MAINTENANCE_ATTRIBUTE,
    MAINTENANCE_CAMPAIGN_ATTRIBUTE,
    MAINTENANCE_FAILED_ATTRIBUTE,
    MAINTENANCE_SINCE_ATTRIBUTE,
)
from ...condor.instance import LiveInstance
from ...model.snapshot import Json
from ...repair import reconfig
from ...repair.change import Change, Repair
from ...state.dropin import EXPRESSION, Entry, Setting
from ...system.errors import Refused
from ..closing import Closure, closing_settings, refuse_changed_policy
from ..declaring import fix

NAME, SUBJECT = "maintenance", "START"
WHY = "This node is closed for maintenance. maintain.yml with medic_node_state=open tests it and takes this out."
_PUBLISHED = (
    MAINTENANCE_ATTRIBUTE,
    MAINTENANCE_SINCE_ATTRIBUTE,
    MAINTENANCE_CAMPAIGN_ATTRIBUTE,
    MAINTENANCE_FAILED_ATTRIBUTE,
)


@fix(NAME, effect="the node takes no new jobs; running ones finish", selectable=False, closes_node=True)
def prepare(repair: Repair, arguments: Json) -> Change:
    """Without a `reason`, the node is opened."""
    if not arguments.get("reason"):
        return _opening(repair)
    reason, campaign = quote(arguments["reason"]), quote(arguments["campaign"])
    settings = _settings(repair, reason, str(int(arguments["since"])), campaign, str(bool(arguments["failed"])))
    current = repair.instance
    return Change(
        entries=[Entry(SUBJECT, WHY, settings)],
        examine=lambda candidate: refuse_changed_policy(current, candidate, "Until then this node cannot be closed"),
        puts_back=not repair.subjects(NAME) and _runs_with_a_closure(current),
    )


def _runs_with_a_closure(instance: LiveInstance) -> bool:
    return any(loaded_config(instance, daemon).knob(MAINTENANCE_ATTRIBUTE) for daemon in reconfig.listening(instance))


def _opening(repair: Repair) -> Change:
    if repair.subjects(NAME):
        return Change(removals=[SUBJECT])
    knob = repair.instance.config("STARTD").knob(MAINTENANCE_ATTRIBUTE)
    if knob and knob.value.strip():
        raise Refused(f"the closure is in {knob.file}, not in {repair.dropin_path}. Name that file in medic_dropin")
    if not reconfig.what_lags(repair.instance, [MAINTENANCE_ATTRIBUTE]):
        return Change()
    # A purge of the file has left the running startd closed. What the purge took away is no edit of the site's.
    purged = {setting.name for setting in _settings(repair, *_PUBLISHED)}
    return Change([reconfig.Reload(repair, purged)])


def _settings(repair: Repair, *values: str) -> List[Setting]:
    return [
        *(Setting(name, value, EXPRESSION, "STARTD") for name, value in zip(_PUBLISHED, values)),
        repair.appending("STARTD", "STARTD_ATTRS", " ".join(_PUBLISHED)),
        *closing_settings(repair, Closure("MAINTENANCE")),
    ]
