"""The text of a saved file, which may be compressed, or the reason why it has none."""

import importlib
import re
import zlib
from pathlib import Path

from ...module_utils.condor.logs import Tail, as_text, read_end
from ...module_utils.model.wording import size
from ...module_utils.system.errors import CannotTell

MAX_UNPACKED_BYTES = 256 * 2**20

# By content, since a browser unpacks SchedLog.gz and keeps the name, or saves it as SchedLog.gz(1).
_COMPRESSIONS = {b"\x1f\x8b": "gzip", b"BZh": "bz2", b"\xfd7zXZ\0": "lzma", b"\x5d\0\0": "lzma"}
_ARCHIVES = {
    rb"PK\x03\x04": "a zip archive or an office document",
    rb"(?s).{257}ustar": "a tar archive",
    rb"7z\xbc\xaf": "a 7z archive",
    rb"Rar!": "a RAR archive",
    rb"\x28\xb5\x2f\xfd": "compressed with zstd",
    rb"\x04\x22\x4d\x18": "compressed with lz4",
    rb"\x1f\x9d": "compressed with compress",
    rb"\x1f\x8b|BZh\d|\xfd7zXZ": "compressed twice",
}
_OTHER_FORMATS = {
    rb"\xff\xfe|\xfe\xff|\0\0\xfe\xff": "not UTF-8 text; save it as UTF-8",
    rb"%PDF-": "a PDF document; save it as plain text",
    rb"\{\\rtf": "rich text; save it as plain text",
    rb"(?i)\s*<(?:!doctype html|html)": "a web page; save it as plain text",
    rb"\x89PNG|\xff\xd8\xff": "a picture; ask for the file itself",
}
_HEAD_BYTES = 512


def read_text(path: Path, budget: int) -> Tail:
    """The last `budget` bytes."""
    if path.is_symlink() or not path.is_file():
        # It names what the path is instead.
        return read_end(str(path), budget)
    head = read_start(path, _HEAD_BYTES)
    for signature, what in _OTHER_FORMATS.items():
        if re.match(signature, head):
            raise CannotTell(f"it is {what}")
    if not _compression(path):
        return read_end(str(path), budget)
    content = read_start(path, MAX_UNPACKED_BYTES + 1)
    if len(content) > MAX_UNPACKED_BYTES:
        raise CannotTell(f"it unpacks to more than {size(MAX_UNPACKED_BYTES)}; unpack it first")
    whole = len(content) <= budget
    return Tail(as_text(content if whole else content[-budget - 1 :].partition(b"\n")[2]), whole)


def _compression(path: Path) -> str:
    with path.open("rb") as file:
        head = file.read(_HEAD_BYTES)
    return next((module for signature, module in _COMPRESSIONS.items() if head.startswith(signature)), "")


def read_start(path: Path, budget: int) -> bytes:
    """The first `budget` bytes, unpacked."""
    compression = _compression(path)
    try:
        # Imported only when needed: a Python may be built without bz2 or lzma.
        module = importlib.import_module(compression or "io")
    except ImportError:
        raise CannotTell(f"this Python has no {compression} module; unpack it first") from None
    with module.open(path, "rb") as file:
        try:
            content: bytes = file.read(budget)
        except (OSError, EOFError, getattr(module, "LZMAError", zlib.error)) as error:
            raise CannotTell(f"it is damaged or cut off: {error}") from None
    for signature, what in _ARCHIVES.items():
        if re.match(signature, content):
            raise CannotTell(f"it is {what}; unpack it first")
    return content
