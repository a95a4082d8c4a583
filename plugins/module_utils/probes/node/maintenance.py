"""The `maintenance` section: whether maintain.yml has closed this node. One that it never touched pays one stat."""

import os
from typing import Optional

from ...condor.identifiers import (
    MAINTENANCE_ATTRIBUTE,
    MAINTENANCE_CAMPAIGN_ATTRIBUTE,
    MAINTENANCE_FAILED_ATTRIBUTE,
    MAINTENANCE_SINCE_ATTRIBUTE,
)
from ...condor.instance import LiveInstance
from ...model.redaction import redact_log
from ...model.sections.maintenance import CLOSING, OPENING, Maintenance, Outage
from ...state.location import state_root
from ..declaring import probe


@probe(subset="config", daemon="STARTD")
def collect(instance: LiveInstance) -> Maintenance:
    config, outage = instance.config("STARTD"), _recorded(instance)
    in_files = _text(config.value(MAINTENANCE_ATTRIBUTE))
    if not in_files and (outage is None or outage["phase"] in (CLOSING, OPENING)):
        return {"closure": None}
    recorded: Outage = outage or {"reason": "", "campaign": "", "since": 0, "phase": ""}
    return {
        "closure": {
            "reason": redact_log(in_files or recorded["reason"]),
            "campaign": _text(config.value(MAINTENANCE_CAMPAIGN_ATTRIBUTE)) or recorded["campaign"],
            "since": config.number(MAINTENANCE_SINCE_ATTRIBUTE, recorded["since"]),
            "revisited": recorded.get("revisited", 0),
            "failed": "failure" in recorded or bool(config.flag(MAINTENANCE_FAILED_ATTRIBUTE, False)),
            "in_files": bool(in_files),
            "jobs": sum(process.name == "condor_starter" for process in instance.processes),
        }
    }


def _recorded(instance: LiveInstance) -> Optional[Outage]:
    if instance.personal or not os.access(state_root(instance), os.R_OK | os.X_OK):
        return None
    from ...state.maintenance import read_record

    return read_record(instance)["outage"]


def _text(literal: str) -> str:
    return literal[1:-1].replace('\\"', '"')
