"""What a starter says when it cannot reach a job's files on a shared file system."""

import os
import re
from typing import Iterator, NamedTuple

_COMPLAINT = re.compile(
    r"(?:Failed to open '(?P<file>/[^'\n]{1,1000})' as standard (?P<stream>\w+)"
    r"|Cannot access (?:initial working directory|specified [iI]wd) [\"']?(?P<folder>/[^\"':\n]{0,1000})"
    r"|Failed to execute '(?P<program>/[^'\n]{1,1000})')"
    r"[^\n]{0,1500}?(?P<error>No such file or directory|Permission denied)"
)
_FOLDER_OF_A_START = re.compile(r"Cannot access (?:initial working directory|specified [iI]wd) [\"']?(/[^\"':\n]*)")


class Unopened(NamedTuple):
    # What had to be there: the input, the program, the job's own folder, or that of the output.
    path: str
    denied: bool
    is_program: bool


def unopened_in(text: str) -> Iterator[Unopened]:
    for found in _COMPLAINT.finditer(text):
        folder = _FOLDER_OF_A_START.search(found.group())
        path = folder.group(1) if folder else found.group("file") or found.group("program")
        path = os.path.dirname(path) if found.group("stream") in ("output", "error") else path
        is_denied = found.group("error") == "Permission denied"
        yield Unopened(os.path.normpath(path), is_denied, bool(found.group("program")) and not folder)
