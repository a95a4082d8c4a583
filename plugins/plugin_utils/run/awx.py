"""What is different in a job of AWX: its page cuts long output, and its files go when it ends."""

import re
import shlex
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from ansible import context

from ...module_utils.model.snapshot import Json
from ...module_utils.model.wording import RUN
from .errors import UsageError
from .project import is_our_playbook

# Each call of display() is one event, and a job's page cuts an event at 1,024 characters.
MAX_PIECE = 900
_COMMAND = re.compile(rf"{RUN}|ansible-playbook ")
_HOW_TO_KEEP = "Name a folder in medic_report_dir that AWX exposes to its jobs (AWX_ISOLATION_SHOW_PATHS)."


def is_awx_job(task_vars: Mapping[str, Any]) -> bool:
    return "awx_job_id" in task_vars


def describe_job(task_vars: Mapping[str, Any], report_dir: str) -> Json:
    """Fields of the run. A job works in its own copy of the project."""
    under_awx = is_awx_job(task_vars)
    return {"under_awx": under_awx, "loses_files": under_awx and Path(report_dir).is_relative_to(Path.cwd())}


def refuse_to_lose(run: Json, what: str) -> None:
    """A playbook of the site's may go on to copy the files elsewhere."""
    if run["loses_files"] and all(map(is_our_playbook, context.CLIARGS["args"])):
        raise UsageError(f"AWX would remove {what} when this job ends. {_HOW_TO_KEEP}")


def about_lost_files(printed: str) -> list[str]:
    """Only for a reader whom the output has sent to one of them."""
    is_referred_to = re.search(r"\breport\.(html|json)\b", printed)
    return [f"AWX removes report.html and report.json when this job ends. {_HOW_TO_KEEP}"] if is_referred_to else []


def pieces(lines: Iterable[str]) -> Iterator[str]:
    piece = ""
    for line in lines:
        # A line break reaches AWX as two characters.
        if piece and len(piece) + piece.count("\n") + len(line) >= MAX_PIECE:
            yield piece
            piece = ""
        piece += f"{line}\n"
    if piece:
        yield piece


def split_long(lines: Iterable[str]) -> Iterator[str]:
    """A command is continued as the shell reads it, so that it can still be pasted."""
    for line in lines:
        command = _COMMAND.search(line, 0, MAX_PIECE)
        start = command.end() if command else 0
        while len(line) > MAX_PIECE:
            cut = max(line.rfind(mark, MAX_PIECE // 2, MAX_PIECE) for mark in " ,") + 1 or MAX_PIECE
            quote = _open_quote(line[start:cut]) if command else ""
            yield line[:cut] + quote + ("\\" if command else "")
            line, start = quote + line[cut:], 0
        yield line


def _open_quote(command: str) -> str:
    for quote in ("", "'", '"'):
        try:
            shlex.split(command + quote)
        except ValueError:
            continue
        return quote
    return ""
