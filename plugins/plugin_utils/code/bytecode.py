"""Importing the collection's code from cached bytecode. Ansible's own loader compiles every file on every run.

The cache lies beside the user's collections and plugins, which Ansible trusts as much. A `__pycache__` would not do:
an installed collection may be read-only, and `ansible-galaxy collection verify` objects to added files.
"""

import contextlib
import functools
import hashlib
import marshal
import os
import sys
import time
import zlib
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import MAGIC_NUMBER, spec_from_file_location
from pathlib import Path
from types import CodeType

from ansible import constants

_CACHE = Path(constants.ANSIBLE_HOME, "htcondor-medic", "bytecode")
_KEPT_SECONDS = 30 * 86400
_CHECKSUM_BYTES = 4
_PLUGINS = __name__.rsplit(".", 3)[0]
_OUR_PACKAGES = (f"{_PLUGINS}.module_utils.", f"{_PLUGINS}.plugin_utils.")


def use_cached_bytecode() -> None:
    sys.meta_path.insert(0, _Finder())


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if not path or not name.startswith(_OUR_PACKAGES):
            return None
        stem = f"{path[0]}/{name.rpartition('.')[2]}"
        file = next(filter(os.path.isfile, (f"{stem}.py", f"{stem}/__init__.py")), None)
        return spec_from_file_location(name, file, loader=_CachedLoader(name, file)) if file else None


class _CachedLoader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        return compiled(fullname, self.get_data(self.path), _CACHE)


def compiled(name: str, source: bytes, cache: Path) -> CodeType:
    return cached(name, source, lambda: compile(source, name, "exec", dont_inherit=True, optimize=0), cache)


def cached(name: str, source: bytes, make: Callable[[], CodeType], cache: Path = _CACHE) -> CodeType:
    """A damaged entry is made again, and a cache that cannot be written to only costs time."""
    path = cache / hashlib.sha256(b"\0".join([MAGIC_NUMBER, name.encode(), source])).hexdigest()
    with contextlib.suppress(OSError):
        entry = path.read_bytes()
        if entry == _with_checksum(entry[_CHECKSUM_BYTES:]):
            kept: CodeType = marshal.loads(entry[_CHECKSUM_BYTES:])
            return kept
    code = make()
    with contextlib.suppress(OSError):
        _prepare(cache)
        draft = path.with_suffix(f".{os.getpid()}")
        draft.write_bytes(_with_checksum(marshal.dumps(code)))
        draft.replace(path)
    return code


@functools.cache
def _prepare(cache: Path) -> None:
    """Each version of a file has an entry of its own, so old ones must go."""
    cache.mkdir(mode=0o700, parents=True, exist_ok=True)
    for path in cache.iterdir():
        if path.stat().st_mtime < time.time() - _KEPT_SECONDS:
            path.unlink()


def _with_checksum(content: bytes) -> bytes:
    return zlib.adler32(content).to_bytes(_CHECKSUM_BYTES, "big") + content
