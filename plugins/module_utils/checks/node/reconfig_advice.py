"""No finding tells its reader to reconfigure a host on which that would stop a daemon."""

import re
from typing import List

from ...model.fix_index import FIXES
from ...model.harms import warning_of
from ...model.sections.config import ConfigValues
from ...model.sections.node import Daemons
from ...model.snapshot import Json
from ..views import Instance

_ADVISES_RECONFIG = re.compile(r"(?i)(?<!not )\breconfigure\b|\bcondor_(?:ce_)?reconfig\b")


def advise_no_harm(instance: Instance, records: List[Json]) -> None:
    """`records` are the findings of one instance. Those that would have the reader do harm get a warning first."""
    fatal = [record for record in records if record["evidence"].get("kills_daemon")]
    warning = _warning(instance)
    for record in records if warning else []:
        if record not in fatal and _leads_to_a_reconfig(record):
            rest = _without_reconfig(record["advice"])
            record["advice"] = f"Do not reconfigure this host now: it {warning} {rest}".rstrip()


def _leads_to_a_reconfig(record: Json) -> bool:
    fix = record["fix"]
    by_its_fix = fix and fix["host"] == record["host"] and "reconfig" in FIXES[fix["name"]].effect
    return by_its_fix or any(map(_ADVISES_RECONFIG.search, [record["advice"], *record["details"]]))


def _warning(instance: Instance) -> str:
    """From the snapshot, since the checks that report these may have been skipped."""
    section, values = instance.optional(Daemons), instance.optional(ConfigValues)
    if section and section.get("reconfig_harms"):
        return warning_of(section["reconfig_harms"][0])
    if not values or not values["faults"]:
        return ""
    # A node that has no bad value need not compile the table of knobs.
    from ..config.bad_values import fatal_settings

    knob = next(iter(fatal_settings(instance)), None)
    return f"could end a daemon, because {knob} has a bad value. Correct that." if knob else ""


def _without_reconfig(advice: str) -> str:
    """What is left to do besides. A command that is to be pasted later stays whole."""
    if "&& condor_reconfig" in advice:
        return f"Only then: {advice}"
    advice = re.sub(r",? (?:and|then) (?:reconfigure(?: the \w+)?|run condor_reconfig)(?=\.|$)", "", advice)
    sentences = re.split(r"(?<=\.) +(?=[A-Z])", advice)
    return " ".join(sentence for sentence in sentences if "condor_reconfig" not in sentence)
