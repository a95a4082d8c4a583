"""The stored form of what probes saw. docs/architecture.md describes it."""

import json
from typing import Any, Dict

from .redaction import redact_text

SCHEMA_VERSION = 1

Json = Dict[str, Any]


def present(data: Json) -> Json:
    """`data["gaps"]` lists what a probe could not see; `data["notes"]` lists budgets that cut it short harmlessly."""
    return {"state": "present", "data": data}


def failed(reason: str) -> Json:
    return {"state": "failed", "reason": reason}


def document(kind: str, taken_at: float, **fields: Any) -> Json:
    return {"schema_version": SCHEMA_VERSION, "kind": kind, "taken_at": taken_at, "sections": {}, **fields}


def unreached_host(reason: str, taken_at: float) -> Json:
    return document("host", taken_at, unreachable=reason, instances=[])


def to_text(snapshot: Json) -> str:
    """One line of valid UTF-8 without secrets, whatever bytes the node's files and names hold."""
    text = json.dumps(snapshot, ensure_ascii=False, separators=(",", ":"))
    return redact_text(text.encode("utf-8", "surrogateescape").decode("utf-8", "replace"))
