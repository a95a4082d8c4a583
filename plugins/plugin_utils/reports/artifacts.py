"""What a run leaves for AWX's notifications and for later jobs of a workflow.

Artifacts come back as variables, so no text in them may look like Jinja.
"""

import base64
import json
import re
import zlib
from typing import Any

from ...module_utils.model.snapshot import Json
from ..findings.blindness import describe_blindness
from ..run.errors import UsageError
from ..run.variables import MAX_DOCUMENT_BYTES
from .entries import last_line
from .pool_lines import account_lines, brief, pools_to_show
from .text import JINJA_MARK, printable, printable_lines, shorten

SUMMARY, PLAN, SLICE_PREFIX = "htcondor_medic_report", "htcondor_medic_plan", "htcondor_medic_slice_"
PLAN_TEXT = "htcondor_medic_plan_text"
MAX_FINDINGS = 100
MAX_POOLS = 10
MAX_BYTES = 48_000
_MAX_TEXT = 300


def artifacts_of(report: Json, sliced: bool, why_failed: str = "") -> Json:
    artifacts: Json = {SUMMARY: {**_summary(report), "failure": inert(why_failed)}}
    if report.get("plan") is not None:
        artifacts[PLAN] = exact(report["plan"])
        lines = (line for chapter in report["chapters"] for line in chapter["lines"])
        artifacts[PLAN_TEXT] = _without_jinja(printable_lines(lines))
    if sliced:
        # Artifacts of one name overwrite each other.
        name = SLICE_PREFIX + re.sub(r"\W", "_", report["run_id"])
        artifacts[name] = base64.b64encode(zlib.compress(json.dumps(report).encode())).decode()
    return artifacts


def unpack_slice(name: str, packed: str) -> str:
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(base64.b64decode(packed), MAX_DOCUMENT_BYTES).decode()
    except (ValueError, zlib.error) as error:
        raise UsageError(f"The artifact {name} is damaged: {error}.") from None
    if not unpacker.eof:
        raise UsageError(f"The artifact {name} is cut off, or holds more than {MAX_DOCUMENT_BYTES >> 20} MiB.")
    return text


def inert(value: Any) -> Any:
    """For reading: short, printable, and with a space inside each of Jinja's opening marks."""
    if isinstance(value, dict):
        return {key: inert(item) for key, item in value.items()}
    if isinstance(value, list):
        return [inert(item) for item in value]
    return _without_jinja(shorten(printable(value), _MAX_TEXT)) if isinstance(value, str) else value


def _without_jinja(text: str) -> str:
    return JINJA_MARK.sub(r"\g<0> ", text)


def exact(document: Json) -> Json | str:
    """For applying: the document itself if that is safe, and else JSON text whose escapes hide Jinja's marks."""
    text = json.dumps(document)
    # JSON's own braces are never followed by one of the marks, so every match lies within a string.
    escaped = JINJA_MARK.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
    return document if escaped == text else escaped


def _summary(report: Json) -> Json:
    """What is new comes first, since the list may be cut short."""
    ordered = sorted(
        report["findings"],
        key=lambda finding: (
            finding["waived"] or finding["severity"] == "info",
            bool(finding["explained_by"]),
            finding["status"] == "ongoing" and not finding["escalated"],
        ),
    )
    fields = ("id", "check", "severity", "host", "subject", "summary", "status", "first_seen", "escalated", "waived")
    findings, size = [], 0
    for finding in ordered[:MAX_FINDINGS]:
        entry = inert({field: finding[field] for field in (*fields, "explained_by")})
        size += len(json.dumps(entry))
        if size > MAX_BYTES:
            break
        findings.append(entry)
    return {
        **{field: report[field] for field in ("schema_version", "run_id", "playbook", "started_at", "verdict")},
        "counts": report["counts"],
        "summary": last_line(report),
        "blind": inert(describe_blindness(report["blind"])),
        "account": inert(list(account_lines(report))),
        "pools": inert([brief(pool) for pool in pools_to_show(report)[:MAX_POOLS]]),
        "findings": findings,
        "omitted": len(ordered) - len(findings),
    }
