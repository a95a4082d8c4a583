"""What the agent publishes in its daemon's ad, and how the controller reads it back. docs/agent.md lists it."""

import base64
import json
import re
import zlib
from typing import Any, Dict, List, NamedTuple, Sequence, Tuple

from .findings import CRITICAL, SEVERITIES, WARNING
from .snapshot import Json

FORMAT = 1
# Only a running agent keeps this time in the future, so a crashed or removed agent leaves the node open.
CLOSED_UNTIL = "MedicClosedUntil"
# Such as "raid=passed,gpus=failed", for each of the site's checks that the agent was installed with.
SITE_STATES = "MedicSiteChecks"
MAX_SITE_STATES = 5200
RUN_SECONDS = 30
NAMES = [
    SITE_STATES,
    "MedicFormat",
    "MedicStatus",
    "MedicTime",
    "MedicInterval",
    "MedicVersion",
    "MedicFindings",
    CLOSED_UNTIL,
]
# HTCondor dates the output of all cron jobs that have one prefix in one attribute. With none, the agent would hide
# the silence of the site's own. So the startd adds this one, and says so in the agent's environment.
PREFIX, PREFIX_IS_ADDED = "Medic", "MEDIC_PREFIX_IS_ADDED"
MAX_PACKED = 1200
LONGEST_INTERVAL = 86400
_MAX_UNPACKED = 64 * 1024
_MAX_LINE = 180

# The condor user can never judge these in full, so that alone does not make a node's state unknown.
NEEDS_ROOT = (
    "collector.unreachable",
    "files.credential",
    "files.sandbox_owner",
    "fix.reverted",
    "node.kernel",
    "security.certificate",
    "security.token",
)
_FIELDS = ("check", "severity", "subject", "cause", "summary", "advice")


class Published(NamedTuple):
    instance: str
    findings: List[Json]
    left_out: int
    unknown: List[Tuple[str, str]]


def describe(instance: str, findings: Sequence[Json], unknown: Sequence[Json]) -> Dict[str, Any]:
    """`findings` come worst first."""
    standing = [finding for finding in findings if not finding["explained_by"]]
    doubts = [(doubt["check"], doubt["reason"][:_MAX_LINE]) for doubt in unknown if doubt["check"] not in NEEDS_ROOT]
    severities = {finding["severity"] for finding in standing}
    status = next((level for level in (CRITICAL, WARNING) if level in severities), "unknown" if doubts else "healthy")
    return {
        "MedicFormat": FORMAT,
        "MedicHealthy": status == "healthy",
        "MedicStatus": status,
        "MedicChecks": ",".join(dict.fromkeys(finding["check"] for finding in standing))[:_MAX_LINE],
        "MedicSummary": (standing[0]["summary"] if standing else doubts[0][1] if doubts else "")[:_MAX_LINE],
        "MedicFindings": _pack(instance, standing, doubts[:3]),
    }


def as_lines(attributes: Dict[str, Any]) -> str:
    """Text from the node is cut down to characters that mean nothing in any ClassAd syntax."""

    def literal(value: Any) -> str:
        return json.dumps(re.sub(r'[^ -~]|["\\$]', "?", value) if isinstance(value, str) else value)

    return "".join(f"{name} = {literal(value)}\n" for name, value in attributes.items())


def _pack(instance: str, findings: Sequence[Json], unknown: Sequence[Tuple[str, str]]) -> str:
    """As many findings as fit, the worst first."""
    rows = [[*(found[field] for field in _FIELDS), found["fix"] and found["fix"]["name"]] for found in findings[:20]]
    while True:
        text = json.dumps([instance[:_MAX_LINE], rows, len(findings) - len(rows), unknown], separators=(",", ":"))
        packed = base64.b64encode(zlib.compress(text.encode("ascii"), 9)).decode("ascii")
        if len(packed) <= MAX_PACKED or not (rows or unknown):
            return packed
        if rows:
            rows.pop()
        else:
            unknown = []


def unpack(packed: Any) -> Published:
    """Raises ValueError for anything that an agent would not have written."""
    try:
        text = zlib.decompressobj().decompress(base64.b64decode(packed[: 2 * MAX_PACKED], validate=True), _MAX_UNPACKED)
        instance, rows, left_out, unknown = json.loads(text.decode("ascii"))
        findings = [{**dict(zip(_FIELDS, texts)), "fix": fix} for *texts, fix in rows]
        doubts = [(check_id, reason) for check_id, reason in unknown]
        words = [instance, *(word for pair in doubts for word in pair)]
        words += [finding[field] for finding in findings for field in _FIELDS]
        words += [finding["fix"] for finding in findings if finding["fix"] is not None]
    except (TypeError, KeyError, RecursionError, zlib.error) as error:
        raise ValueError(str(error)) from None
    if not all(isinstance(word, str) for word in words) or not isinstance(left_out, int):
        raise ValueError("a field has the wrong type")
    if any(finding["severity"] not in SEVERITIES for finding in findings):
        raise ValueError("a severity is not known")
    return Published(instance, findings, left_out, doubts)
