"""Fills the page's templates."""

import base64
import hashlib
import json
from collections.abc import MutableMapping
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from markupsafe import Markup

from ....module_utils.checks.catalogue import all_checks
from ....module_utils.model.snapshot import Json
from ....module_utils.model.steps import warnings_of
from ....module_utils.model.wording import RUN, count, listing
from ...code.bytecode import cached
from ...findings.unknowns import unknown_hosts
from .. import entries, timeline
from ..blame import outcome_of
from ..dependencies import dependency_chapters
from ..pool_lines import pools_to_show
from ..samples import manual_link
from ..text import name_hosts, printable
from . import bars, grids, work
from .evidence import evidence_of

ENTRIES_AT_FIRST = 100
MAX_EVENTS = 200
_TEMPLATES = Path(__file__).parent / "templates"


class _CachedTemplates(FileSystemLoader):
    """Compiling them takes longer than filling them in."""

    def load(self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None) -> Template:
        source, path, _ = self.get_source(environment, name)
        # This file has the options that they are compiled with.
        inputs = b"\0".join([jinja2.__version__.encode(), Path(__file__).read_bytes(), source.encode()])
        code = cached(name, inputs, lambda: environment.compile(source, name, path))
        return environment.template_class.from_code(environment, code, globals or {})


def render(report: Json) -> str:
    environment = Environment(
        loader=_CachedTemplates(_TEMPLATES),
        autoescape=True,
        extensions=["jinja2.ext.do"],
        finalize=lambda value: printable(value) if type(value) is str else value,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        family=grids.family_of, minute=entries.day_and_minute, hosts=name_hosts, number="{:,}".format
    )
    style, script = ((_TEMPLATES / name).read_text(encoding="utf-8") for name in ("report.css", "report.js"))
    events = sorted(report.get("events", []), key=lambda event: (timeline.is_grave(event), event["time"]))[-MAX_EVENTS:]
    return environment.get_template("report.html.j2").render(
        report=report,
        outcome=outcome_of(report),
        headline=_headline(report),
        # The last chapter has the outcome, such as the verdict on an upgrade.
        own_chapters=report["chapters"][::-1],
        work=work,
        warnings_of=warnings_of,
        pools=[(pool, bars.bars_of(pool)) for pool in pools_to_show(report)],
        reasons=bars.REASONS,
        entries=[entries.entry_of(group, report) for group in entries.fold(report["findings"])],
        unknowns=entries.unknown_entries(report),
        family_map=grids.family_map(report),
        reachability=grids.reachability(report),
        events=sorted(events, key=lambda event: event["time"]),
        timeline=timeline,
        appendices=[*entries.appendices(report)[len(report["chapters"]) :], *dependency_chapters(report)],
        catalogue=all_checks(),
        in_doubt={check for check, hosts in unknown_hosts(report).items() if hosts},
        machines=json.dumps(_machines(report)),
        at_first=ENTRIES_AT_FIRST,
        style=Markup(style),
        script=Markup(script),
        style_hash=_digest(style),
        script_hash=_digest(script),
        evidence=evidence_of,
        hosts_sharing=entries.hosts_sharing,
        waiver_line=entries.waiver_line,
        manual_link=manual_link,
        run_label=RUN,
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
    hosts = {host for finding in serious for host in entries.hosts_sharing(finding)} - {""}
    where = f" on {count(len(hosts), 'host')}" if hosts else ""
    return f"{listing(count(number, noun) for number, noun in kinds if number)}{where}."


def _machines(report: Json) -> dict[str, str]:
    """For the filter: the pool's name for each host whose inventory name is not that, or its first label."""
    names = ((host["name"].lower(), host.get("machine", "").lower()) for host in report["hosts"])
    return {name: machine for name, machine in names if machine and name not in (machine, machine.partition(".")[0])}


def _digest(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
