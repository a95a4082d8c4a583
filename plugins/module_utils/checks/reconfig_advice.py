"""No finding tells its reader to reconfigure a host on which that would stop a daemon."""

import re
from typing import List

from ..snapshot import Json
from .views import Instance

_ADVISES_RECONFIG = re.compile(r"(?i)(?<!not )\breconfigure\b|\bcondor_(?:ce_)?reconfig\b")


def advice_heeding_harm(record: Json, instance: Instance) -> str:
    """A finding's advice, with a warning first where it would have the reader do harm with a reconfig."""
    harms, advice = harms_of_reconfig(instance), str(record["advice"])
    if not harms or not any(map(_ADVISES_RECONFIG.search, [advice, *record["details"]])):
        return advice
    harm = harms[0]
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
    harms: List[Json] = (instance.optional("daemons") or {}).get("reconfig_harms", [])
    return harms
