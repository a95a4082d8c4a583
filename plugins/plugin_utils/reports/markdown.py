"""report.md, to paste into a ticket. Text from nodes is only ever code, so it can neither link nor mention anyone."""

import itertools
import re

from ...module_utils.model.snapshot import Json
from .blame import outcome_of
from .dependencies import dependency_chapters
from .entries import day_and_minute, last_line
from .pool_lines import detail_lines, pools_to_show, summary_lines
from .terminal import Block, appendix_blocks, finding_blocks, unknown_blocks
from .text import printable, printable_lines, shorten
from .timeline import timeline_blocks

# GitHub refuses a comment of more than 65,536 characters.
MAX_CHARACTERS = 60_000
_SHARES = {"Cores and jobs": 0.1, "Findings": 0.6, "Could not tell": 0.1}


def render(report: Json) -> str:
    parts = [
        f"# HTCondor Medic: {outcome_of(report)}",
        last_line(report).partition(": ")[2] + ".",
        f"Run {_code(report['run_id'])} of `{report['playbook']}.yml`, {day_and_minute(report['started_at'])}.",
    ]
    if report.get("failure"):
        parts.append(f"This run fails: {_code(shorten(report['failure'], 1000))}")
    if lines := [line for pool in pools_to_show(report) for line in (*summary_lines(pool), *detail_lines(pool))]:
        parts += ["## Cores and jobs", _fenced(_within(lines, int(MAX_CHARACTERS * _SHARES["Cores and jobs"])))]
    for title, blocks in (("Findings", finding_blocks(report)), ("Could not tell", unknown_blocks(report))):
        if texts := [_entry(block) for block in blocks]:
            parts += [f"## {title}", *_within(texts, int(MAX_CHARACTERS * _SHARES[title]))]
    chapters = [*timeline_blocks(report, whole=True), *appendix_blocks(report)]
    chapters += [[each["title"], *(f"  {line}" for line in each["lines"])] for each in dependency_chapters(report)]
    room = MAX_CHARACTERS - sum(map(len, parts))
    for title, *lines in chapters:
        shown = _within([line[2:] for line in lines], room // len(chapters) - 200)
        parts += ["## " + re.sub(r"[\\`*_\[\]<>&#@~|]", r"\\\g<0>", printable(title)), _fenced(shown)]
    return "\n\n".join(parts) + "\n"


def _entry(block: Block) -> str:
    heading, *lines = block
    level, _, rest = heading.partition("  ")
    title = f"### {level} {_code(rest)}" if rest else f"### {_code(heading)}"
    return f"{title}\n\n{_fenced([line[2:] for line in lines])}" if lines else title


def _within(texts: list[str], room: int) -> list[str]:
    sizes = itertools.accumulate(len(printable(text.replace("\n", " "))) + 2 for text in texts)
    kept = [text for text, size in zip(texts, sizes, strict=True) if size <= room]
    return kept if len(kept) == len(texts) else [*kept, f"And {len(texts) - len(kept):,} more, in report.html."]


def _code(text: str) -> str:
    ticks = _ticks(text, 1)
    return f"{ticks} {printable(text)} {ticks}" if "`" in text else f"`{printable(text)}`"


def _fenced(lines: list[str]) -> str:
    text = printable_lines(lines)
    fence = _ticks(text, 3)
    return f"{fence}text\n{text}\n{fence}"


def _ticks(text: str, at_least: int) -> str:
    """More backticks than the text has in a row."""
    return "`" * max([at_least, *(len(run) + 1 for run in re.findall("`+", text))])
