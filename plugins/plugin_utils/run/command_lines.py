"""A command that is given as one line. No message repeats its arguments, which may hold a password."""

import re
import shlex

from .errors import UsageError

_QUOTED_OR_ESCAPED = re.compile(r"""\\.|'[^']*'|"(?:\\.|[^"\\])*\"""", re.DOTALL)
_EXPANSION = r"`|\$(?=[\w({])"
_SHELL_SYNTAX = re.compile(rf"^\s*!|\|\|?|&&?|>>?|[;<*]|{_EXPANSION}")


def split_command(label: str, line: str) -> list[str]:
    """What only a shell understands would reach the program as an argument, and change its answer in silence."""
    try:
        words = shlex.split(line)
    except ValueError:
        raise UsageError(f"{label} has a quotation mark that is not closed.") from None
    if syntax := _SHELL_SYNTAX.search(_QUOTED_OR_ESCAPED.sub(_what_a_shell_expands, line)):
        raise UsageError(
            f"{label} runs without a shell, so {syntax[0].strip()} would mean nothing. "
            "Use [sh, -c, '...'], or single quotes if it is plain text."
        )
    return words


def _what_a_shell_expands(part: re.Match[str]) -> str:
    is_expanded = part[0].startswith('"') and re.search(rf"(?<!\\)(?:{_EXPANSION})", part[0])
    return "$_" if is_expanded else "_"
