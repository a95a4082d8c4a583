"""Writing a file so that a reader never sees half of it."""

import os
import secrets
from pathlib import Path

from .errors import UsageError


def write_atomically(path: Path, content: str | bytes, mode: int = 0o666) -> None:
    """Not with tempfile, whose files only their owner can read, whatever the umask."""
    partial = path.with_name(f".{path.name}.{secrets.token_hex(4)}")
    try:
        with open(os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode), "wb") as file:
            file.write(content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content)
        partial.replace(path)
    except OSError as error:
        partial.unlink(missing_ok=True)
        raise UsageError(f"{path} could not be written: {error.strerror}.") from None
