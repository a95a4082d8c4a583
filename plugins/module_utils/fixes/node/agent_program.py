"""The agent's file as one node runs it: the archive from the controller, with bytecode for this node's Python.

Python cannot cache what it compiles from an archive, and compiling would be half the cost of every run.
"""

import hashlib
import importlib.util
import io
import marshal
import sys
import zipfile

_BYTECODE_FOLDER = importlib.util.MAGIC_NUMBER.hex()
# That of a .pyc file, with no time or size of its source.
_HEADER = importlib.util.MAGIC_NUMBER + bytes(12 if sys.version_info >= (3, 7) else 8)


def make_program(archive: bytes, version: str) -> bytes:
    """The archive's __main__ looks for bytecode in the folder named after its Python's magic number."""
    buffer = io.BytesIO(archive)
    with zipfile.ZipFile(buffer, "a") as program:
        for name in (member for member in program.namelist() if member != "__main__.py"):
            bytecode = _HEADER + marshal.dumps(compile(program.read(name), name, "exec"))
            program.writestr(zipfile.ZipInfo(f"{_BYTECODE_FOLDER}/{name}c"), bytecode, zipfile.ZIP_DEFLATED)
    return _heading(version, buffer.getvalue()) + buffer.getvalue()


def is_current(content: bytes, version: str) -> bool:
    """Compiling twice need not give the same bytes, so an installed file is judged by its own heading."""
    body = content.split(b"\n", 2)[-1]
    return content == _heading(version, body) + body


def _heading(version: str, body: bytes) -> bytes:
    digest = hashlib.sha256(body).hexdigest()
    return f"#!{sys.executable}\n# HTCondor Medic agent {version} {_BYTECODE_FOLDER} {digest}\n".encode()
