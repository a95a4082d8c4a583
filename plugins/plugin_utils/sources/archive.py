"""The container of a support bundle: a tar.gz whose members are read into memory, never onto the disk."""

import gzip
import io
import tarfile
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path

from ...module_utils.model.wording import size
from ..run.errors import UsageError

MAX_BYTES = 256 * 2**20
MAX_UNPACKED_BYTES = 1024 * 2**20
MAX_MEMBER_BYTES = 128 * 2**20
MAX_MEMBERS = 100_000

_BLOCK = 2**20
_LEVEL = 6


def packed_size(name: str, content: bytes) -> int:
    """No less than a member adds to an archive."""
    return len(zlib.compress(content, _LEVEL)) + len(content) // 1000 + 2 * len(name.encode()) + 200


def pack(top: str, files: Mapping[str, bytes], modified: float) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=_LEVEL) as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(f"{top}/{name}")
            member.size, member.mode, member.mtime = len(content), 0o600, int(modified)
            archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()


class _Bounded(gzip.GzipFile):
    """tarfile reads a header of any stated length at one go, so the limits are kept below it."""

    def read(self, wanted: int | None = -1) -> bytes:
        if wanted is None or not 0 <= wanted <= MAX_MEMBER_BYTES:
            raise tarfile.ReadError("a header is of impossible size")
        if self.tell() > MAX_UNPACKED_BYTES:
            raise UsageError(f"it unpacks to more than {size(MAX_UNPACKED_BYTES)}")
        return super().read(wanted)


def members(path: Path) -> Iterator[tuple[str, bytes]]:
    """Each file's name and content. Only an archive that has been read to its end is known to be whole."""
    if not path.is_file():
        raise UsageError("it is not a regular file")
    if path.stat().st_size > MAX_BYTES:
        raise UsageError(f"it is larger than {size(MAX_BYTES)}")
    try:
        with _Bounded(path) as stream, tarfile.open(fileobj=stream, mode="r:") as archive:
            for number, member in enumerate(archive):
                _require_plain(member, number)
                content = archive.extractfile(member)
                if content is not None:
                    yield member.name, content.read()
            # The checksum comes last.
            while stream.read(_BLOCK):
                pass
    except EOFError:
        raise UsageError("it is cut off; copy it again") from None
    except (gzip.BadGzipFile, tarfile.TarError, zlib.error, ValueError, RecursionError) as error:
        raise UsageError(
            f"it is damaged, or is no tar.gz ({error}). For saved logs, name the folder that holds them"
        ) from None


def _require_plain(member: tarfile.TarInfo, number: int) -> None:
    if number >= MAX_MEMBERS:
        raise UsageError(f"it has more than {MAX_MEMBERS:,} members")
    if member.name.startswith("/") or ".." in member.name.split("/"):
        raise UsageError(f"its member {member.name[:200]} points outside the archive")
    if member.issparse() or not (member.isfile() or member.isdir()):
        raise UsageError(f"its member {member.name[:200]} is a link or a special file")
    if member.size > MAX_MEMBER_BYTES:
        raise UsageError(f"its member {member.name[:200]} is larger than {size(MAX_MEMBER_BYTES)}")
