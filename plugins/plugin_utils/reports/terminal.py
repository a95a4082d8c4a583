"""The report that is printed. report.md is made of the same blocks."""

import textwrap
from collections import Counter
from collections.abc import Iterator

from ...module_utils.model.snapshot import Json
from ...module_utils.model.wording import RUN, count, listing
from ..run import awx
from .entries import Entry, appendices, entry_of, fold, last_line, unknown_entries, waiver_line
from .pool_lines import account_lines
from .text import printable, printable_lines, shorten
from .timeline import timeline_blocks

WIDTH = 120
MAX_ENTRIES = 200
MAX_ENTRIES_OF_A_CHECK = 20
MAX_UNKNOWNS = 50
MAX_APPENDIX_LINES = 50
_MAX_SENTENCE = 2000

# A heading, and the lines under it.
Block = list[str]


def render(report: Json, run: Json, why_failed: str = "") -> str:
    blocks = [*finding_blocks(report), *unknown_blocks(report), *timeline_blocks(report), *appendix_blocks(report)]
    ending = list(account_lines(report))
    if run.get("loses_files"):
        ending += awx.about_lost_files(" ".join(line for block in (*blocks, ending) for line in block))
    else:
        ending.append(f"Reports are in {run['settings']['report_dir']}")
    failure, verdict = [f"This run fails. {why_failed}"] if why_failed else [], [last_line(report)]
    # Many read only the last line, so a run that fails must not end with HEALTHY.
    ending += verdict + failure if report["verdict"] == "healthy" else failure + verdict
    blocks.append(ending)
    return "\n" + "\n\n".join(map(printable_lines, blocks))


def finding_blocks(report: Json) -> Iterator[Block]:
    """One noisy check must not crowd out the others."""
    shown: Counter[tuple[str, str]] = Counter()
    left_out: Counter[str] = Counter()
    for group in fold(report["findings"]):
        kind = (group[0]["check"], group[0]["severity"])
        if shown[kind] < MAX_ENTRIES_OF_A_CHECK and shown.total() < MAX_ENTRIES:
            shown[kind] += 1
            yield list(entry_lines(entry_of(group, report)))
        else:
            left_out[kind[0]] += len(group)
    if left_out:
        checks = listing(f"{number:,} of {check}" for check, number in left_out.most_common())
        yield [f"{count(left_out.total(), 'more finding')} in report.html and report.json", *_wrap(checks)]


def unknown_blocks(report: Json) -> Iterator[Block]:
    every = unknown_entries(report)
    for entry in every[:MAX_UNKNOWNS]:
        yield [f"UNKNOWN  {entry.hosts}  {listing(entry.checks, 4)}", *_wrap(f"Could not tell: {entry.reason}")]
    if len(every) > MAX_UNKNOWNS:
        yield [f"{count(len(every) - MAX_UNKNOWNS, 'more unknown')} in report.html and report.json"]


def appendix_blocks(report: Json) -> Iterator[Block]:
    for chapter in appendices(report):
        # A playbook's own chapter, such as a plan that awaits approval, is never cut short.
        lines = chapter["lines"] if chapter in report["chapters"] else chapter["lines"][:MAX_APPENDIX_LINES]
        more = len(chapter["lines"]) - len(lines)
        lines = [*lines, *([f"And {more:,} more, in report.html."] if more else [])]
        yield [chapter["title"], *(f"  {line}".rstrip() for line in lines)]


def entry_lines(entry: Entry) -> Iterator[str]:
    first = entry.findings[0]
    labels = f"  ({', '.join(entry.labels)})" if entry.labels else ""
    yield f"{entry.level.upper()}  {entry.hosts}  {first['check']}{labels}"
    if entry.is_example:
        yield f"  On {first['host']}, for example:"
    evidence = [*first["details"], *entry.symptoms, *entry.suspects]
    rest = [waiver_line(first)] if first["waived"] else [*evidence, first["advice"]]
    for text in (first["summary"], *rest):
        yield from [f"  {shorten(text, _MAX_SENTENCE)}"] if text.startswith(RUN) else _wrap(text)
    if entry.command:
        yield f"  Fix: {entry.command}"
        yield f"       ({first['fix']['effect']})"


def _wrap(text: str) -> list[str]:
    return textwrap.wrap(
        printable(shorten(text, _MAX_SENTENCE)),
        WIDTH,
        initial_indent="  ",
        subsequent_indent="    ",
        break_long_words=False,
        break_on_hyphens=False,
    )
