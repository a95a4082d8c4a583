"""The stored form of what probes saw. docs/architecture.md describes it."""

import json
from typing import Any, Dict, List, Mapping

from .redaction import redact_log, redact_text
from .sections.documents import HostDocument, InstanceDocument, PoolDocument
from .typed import Section

SCHEMA_VERSION = 1

Json = Dict[str, Any]


def present(data: Section) -> Json:
    gaps = {"gaps": [redact_log(gap) for gap in data["gaps"]]} if data.get("gaps") else {}
    return {"state": "present", "data": {**data, **gaps}}


def failed(reason: str) -> Json:
    return {"state": "failed", "reason": redact_log(reason)}


def host_document(taken_at: float, instances: List[InstanceDocument]) -> HostDocument:
    return {
        "schema_version": SCHEMA_VERSION,
        "kind": "host",
        "taken_at": taken_at,
        "sections": {},
        "instances": instances,
    }


def pool_document(taken_at: float, sections: Dict[str, Json]) -> PoolDocument:
    return {"schema_version": SCHEMA_VERSION, "kind": "pool", "taken_at": taken_at, "sections": sections}


def unreached_host(reason: str, taken_at: float) -> HostDocument:
    return {**host_document(taken_at, []), "unreachable": reason}


def to_text(snapshot: Mapping[str, object]) -> str:
    """One line of valid UTF-8 without secrets, whatever bytes the node's files and names hold."""
    return redact_text(_one_line(snapshot))


def outcomes_to_text(outcomes: List[Json]) -> str:
    """`to_text` for what fixes did. An export stays whole, since the site installs it."""
    told = ({**outcome, "reason": redact_log(outcome["reason"]), "export": None} for outcome in outcomes)
    shown = json.loads(to_text({"outcomes": list(told)}))["outcomes"]
    for outcome, whole in zip(shown, outcomes):
        del outcome["export"]
        outcome.update({"export": whole["export"]} if "export" in whole else {})
    return _one_line({"outcomes": shown})


def _one_line(data: Mapping[str, object]) -> str:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return text.encode("utf-8", "surrogateescape").decode("utf-8", "replace")
