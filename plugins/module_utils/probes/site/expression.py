"""A site's check of an expression: is it true in the ad of every slot that the startd has of its own?"""

from typing import List

from ...condor.daemons import daemons
from ...condor.expressions import references
from ...condor.instance import LiveInstance
from ...model.redaction import redact_attribute, redact_setting
from ...model.sections.site import FAILED, PASSED, SiteResult
from ...system.errors import CannotTell

_ATTRIBUTES_SHOWN = 6
_VALUE_CHARACTERS = 200


def evaluate(instance: LiveInstance, expression: str, seconds: float) -> SiteResult:
    names = list(dict.fromkeys(reference.name for reference in references(expression)))[:_ATTRIBUTES_SHOWN]
    subsystems = instance.second_daemons()
    startds = [name for name in instance.daemon_list() if subsystems.get(name, name) == "STARTD"]
    if not startds:
        raise CannotTell("this host has no startd, and so no machine's ad")
    slots = [slot for name in startds for slot in _slots(instance, name, [f"({expression})", *names], seconds)]
    failing = [slot for slot in slots if slot[1] != "true"]
    if not failing:
        return {"state": PASSED}
    slot, verdict, *values = failing[0]
    shown = redact_setting("", expression)
    has = [f"{name} = {redact_attribute(name, value)[:_VALUE_CHARACTERS]}" for name, value in zip(names, values)]
    outcome = verdict if verdict in ("false", "undefined", "error") else "neither true nor false"
    some = f"It holds in {len(slots) - len(failing)} of {len(slots)} slots, and not in {slot}."
    return {
        "state": FAILED,
        "subject": shown,
        "said": f"{shown} is {outcome}" + (f": the machine's ad has {', '.join(has)}." if has else "."),
        "details": [some] if len(failing) < len(slots) else [],
    }


def _slots(instance: LiveInstance, startd: str, columns: List[str], seconds: float) -> List[List[str]]:
    """A row for each slot: its name, and each column's value as HTCondor writes it."""
    daemon = daemons(instance)[startd]
    if daemon.process is None or not daemon.address:
        raise CannotTell(f"the {startd.lower()} is not running, so the machine has no ad")
    place = ["-direct", daemon.address, "-constraint", "DynamicSlot =!= true"]
    output = instance.ask_briefly("condor_status", *place, "-af:Vt", "Name", *columns, seconds=seconds)
    rows = [[value.strip() for value in line.split("\t")] for line in output.stdout.splitlines()]
    if output.status or not rows or min(map(len, rows)) <= len(columns):
        # The tool then repeats the expression, with its strings.
        said = "it does not parse" if columns[0] in output.stderr else output.complaint()
        raise CannotTell(f"condor_status could not evaluate it: {said}")
    return [[row[0].strip('"'), *row[1:]] for row in rows]
