"""No finding tells its reader to reconfigure a host on which that would stop a daemon."""

import re
from typing import List

from ...model.sections.config import ConfigValues
from ...model.sections.node import Daemons
from ...model.snapshot import Json
from ..views import Instance

_ADVISES_RECONFIG = re.compile(r"(?i)(?<!not )\breconfigure\b|\bcondor_(?:ce_)?reconfig\b")


def advise_no_harm(instance: Instance, records: List[Json]) -> None:
    """`records` are the findings of one instance. Those that would have the reader do harm get a warning first."""
    fatal = [record for record in records if record["evidence"].get("kills_daemon")]
    harms = harms_of_reconfig(instance) or [_harm_of_value(name) for name in _fatal_settings(instance)]
    for record in records if harms else []:
        if record not in fatal and any(map(_ADVISES_RECONFIG.search, [record["advice"], *record["details"]])):
            record["advice"] = _with_warning(record["advice"], harms[0])


def _fatal_settings(instance: Instance) -> List[str]:
    """From the snapshot, since the check that reports them may have been skipped."""
    if not (instance.optional(ConfigValues) or {}).get("faults"):
        return []
    # A node that has no bad value need not compile the table of knobs.
    from ..config.bad_values import fatal_settings

    return list(fatal_settings(instance))


def _harm_of_value(knob: str) -> Json:
    return {"effect": "end a daemon", "reason": f"{knob} has a bad value", "cure": "Correct that.", "certain": False}


def _with_warning(advice: str, harm: Json) -> str:
    warning = f"it {'would' if harm['certain'] else 'could'} {harm['effect']}, because {harm['reason']}"
    return f"Do not reconfigure this host now: {warning}. {harm['cure']} {_without_reconfig(advice)}".rstrip()


def _without_reconfig(advice: str) -> str:
    """What is left to do besides. A command that is to be pasted later stays whole."""
    if "&& condor_reconfig" in advice:
        return f"Only then: {advice}"
    advice = re.sub(r",? (?:and|then) (?:reconfigure(?: the \w+)?|run condor_reconfig)(?=\.|$)", "", advice)
    sentences = re.split(r"(?<=\.) +(?=[A-Z])", advice)
    return " ".join(sentence for sentence in sentences if "condor_reconfig" not in sentence)


def harms_of_reconfig(instance: Instance) -> List[Json]:
    harms: List[Json] = (instance.optional(Daemons) or {}).get("reconfig_harms", [])
    return harms
