"""What a node remembers of maintain.yml: the work that it is in, the campaigns that it has finished, and its past."""

import contextlib
import json
import os
from typing import Any, List, Mapping, Optional, Tuple

from ..condor.instance import LiveInstance
from ..model.sections.maintenance import Outage, Record
from ..system import safe_files
from ..system.errors import Refused
from . import custody
from .journal import state_directory

SCHEMA_VERSION = 1
PAST_OUTAGES = 50


def record_path(instance: LiveInstance) -> str:
    return f"{state_directory(instance)}/maintenance.json"


def journal_folder(instance: LiveInstance) -> str:
    """Apart from the repairs' journal, so that no rollback finds a closure to undo."""
    return f"{state_directory(instance)}/maintenance"


def read_record(instance: LiveInstance) -> Record:
    custody.refuse_open_way(state_directory(instance), instance.owner.uid)
    path = record_path(instance)
    file = safe_files.read_file(os.path.realpath(path))
    return parse_record(file.content, path) if file else {"outage": None, "finished": {}, "past": []}


def parse_record(content: bytes, path: str) -> Record:
    with contextlib.suppress(ValueError, KeyError, TypeError, RecursionError):
        fields = json.loads(content)
        if fields["schema_version"] > SCHEMA_VERSION:
            raise Refused(f"{path} was written by a newer HTCondor Medic. Use that version")
        record: Record = {
            "outage": fields["outage"],
            "finished": dict(fields["finished"]),
            "past": list(fields["past"]),
        }
        if "failed_elsewhere" in fields:
            record["failed_elsewhere"] = {name: dict(each) for name, each in dict(fields["failed_elsewhere"]).items()}
        if _is_whole(record):
            return record
    raise Refused(f"{path} is damaged, so what was done on this node is not known. Delete it to go on")


def _is_whole(record: Record) -> bool:
    def has(outage: Mapping[str, object], **kinds: Any) -> bool:
        return all(isinstance(outage[name], kind) for name, kind in kinds.items())

    time = (int, float)
    is_open_or_whole = record["outage"] is None or has(
        record["outage"], reason=str, campaign=str, since=time, phase=str
    )
    failures = (failure for each in record.get("failed_elsewhere", {}).values() for failure in each.values())
    return (
        is_open_or_whole
        and all(has(past, reason=str, since=time, until=time) for past in record["past"])
        and all(has(failure, reason=str, since=time) for failure in failures)
    )


def write_record(instance: LiveInstance, record: Record) -> None:
    """The caller holds the journal's lock, which has made the folder."""
    fields = {"schema_version": SCHEMA_VERSION, **record, "past": record["past"][-PAST_OUTAGES:]}
    content = (json.dumps(fields, indent=1) + "\n").encode("ascii")
    file = safe_files.File(content, os.geteuid(), os.getegid(), 0o600)
    safe_files.replace_file(os.path.realpath(record_path(instance)), file)


def outages(instance: LiveInstance) -> List[Tuple[float, Optional[float], str]]:
    """When the host was taken out of service, when it was back, and why. The last one may not have ended."""
    record = read_record(instance)
    current: List[Outage] = [record["outage"]] if record["outage"] else []
    ended: List[Tuple[float, Optional[float], str]] = [(o["since"], o["until"], o["reason"]) for o in record["past"]]
    return [*ended, *((outage["since"], None, outage["reason"]) for outage in current)]
