"""Writing reports so that a reader never sees half of one."""

import json
import os
from pathlib import Path

from ...module_utils.snapshot import Json
from ..errors import UsageError


def write_atomically(path: Path, content: str | bytes, mode: int = 0o666) -> None:
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with open(os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
            file.write(content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content)
        partial.replace(path)
    except OSError as error:
        partial.unlink(missing_ok=True)
        raise UsageError(f"{path} could not be written: {error.strerror}.") from None


def write_reports(report: Json, folder: Path) -> None:
    write_atomically(folder / "report.json", json.dumps(report, indent=1) + "\n")
