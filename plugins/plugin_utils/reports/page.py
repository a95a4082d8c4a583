"""report.html: one file that loads nothing, and that can be read without its script."""

import base64
import hashlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from ...module_utils.model.snapshot import Json
from ...module_utils.model.wording import count, listing
from . import entries, grids
from .text import printable, shorten

ENTRIES_AT_FIRST = 100
MAX_EVIDENCE_LINES = 60
_MAX_LINE = 1000
_TEMPLATES = Path(__file__).parent / "templates"
_NESTED = (dict, list, tuple)


def render(report: Json) -> str:
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=True,
        extensions=["jinja2.ext.do"],
        finalize=lambda value: printable(value) if type(value) is str else value,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    style, script = ((_TEMPLATES / name).read_text(encoding="utf-8") for name in ("report.css", "report.js"))
    return environment.get_template("report.html.j2").render(
        report=report,
        headline=_headline(report),
        family_map=grids.family_map(report),
        reachability=grids.reachability(report),
        entries=[entries.entry_of(group, report) for group in entries.fold(report["findings"])],
        unknowns=entries.unknown_entries(report),
        appendices=entries.appendices(report),
        at_first=ENTRIES_AT_FIRST,
        style=Markup(style),
        script=Markup(script),
        style_hash=_digest(style),
        script_hash=_digest(script),
        evidence=_evidence,
        waiver_line=entries.waiver_line,
        day_and_minute=entries.day_and_minute,
        count=count,
        listing=listing,
    )


def _headline(report: Json) -> str:
    counts = report["counts"]
    if report["verdict"] == "healthy":
        but = f", apart from {count(counts['waived'], 'waived finding')}" if counts["waived"] else ""
        return f"{count(counts['checks'], 'check')} found nothing wrong on {count(counts['audited'], 'host')}{but}."
    if report["verdict"] == "unknown":
        return "Nothing wrong was found, but not everything could be checked."
    serious = [finding for finding in report["findings"] if finding["severity"] != "info" and not finding["waived"]]
    kinds = ((counts["critical"], "critical finding"), (counts["warning"], "warning"))
    hosts = {finding["host"] for finding in serious} - {""}
    where = f" on {count(len(hosts), 'host')}" if hosts else ""
    return f"{listing(count(number, noun) for number, noun in kinds if number)}{where}."


def _evidence(finding: Json) -> Markup:
    lines = list(_evidence_lines(finding["evidence"]))
    if len(lines) > MAX_EVIDENCE_LINES:
        lines[MAX_EVIDENCE_LINES:] = [f"and {count(len(lines) - MAX_EVIDENCE_LINES, 'more line')} in report.json"]
    lines.append(f"finding id: {finding['id']}")
    # Nearly all evidence is short and plain, and one look at the whole is much quicker than one at each line.
    whole = "".join(lines)
    if len(whole) > _MAX_LINE or not whole.isprintable():
        lines = [printable(shorten(line, _MAX_LINE)) for line in lines]
    return Markup.escape("\n".join(lines))


def _evidence_lines(evidence: Json) -> Iterator[str]:
    for name, value in evidence.items():
        if not isinstance(value, _NESTED):
            yield f"{name}: {value}"
        elif name == "symptoms":
            yield from (f"symptom on {symptom['host']} ({symptom['check']}): {symptom['summary']}" for symptom in value)
        elif isinstance(value, dict) or " " not in "".join(map(str, value)):
            yield f"{name}: {_in_one_line(value)}"
        else:
            yield f"{name}:"
            yield from (f"  {_in_one_line(item)}" for item in value)


def _in_one_line(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join([f"{name}={item}" for name, item in value.items()])
    return ", ".join(map(str, value)) if isinstance(value, _NESTED) else str(value)


def _digest(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
