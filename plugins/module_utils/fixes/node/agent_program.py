"""The agent's file as one node runs it: the archive from the controller, with bytecode for this node's Python.

Python cannot cache what it compiles from an archive, and compiling would be half the cost of every run.
Its importer for archives also reads each file twice, so the bytecode is in one member, for an importer of our own.
"""

import hashlib
import importlib.util
import io
import marshal
import re
import sys
import zipfile
import zlib

_BYTECODE_VERSION = importlib.util.MAGIC_NUMBER.hex()


def make_program(archive: bytes, version: str) -> bytes:
    """The archive's __main__ looks for bytecode in the member named after its Python's magic number."""
    buffer = io.BytesIO(archive)
    with zipfile.ZipFile(buffer, "a") as program:
        modules = {}
        for path in (member for member in program.namelist() if member != "__main__.py"):
            name = re.sub(r"(?:/__init__)?\.py$", "", path).replace("/", ".")
            code = compile(program.read(path), path, "exec")
            modules[name] = path.endswith("/__init__.py"), zlib.compress(marshal.dumps(code))
        program.writestr(zipfile.ZipInfo(_BYTECODE_VERSION), marshal.dumps(modules))
    return _heading(version, buffer.getvalue()) + buffer.getvalue()


def is_current(content: bytes, version: str) -> bool:
    """Compiling twice need not give the same bytes, so an installed file is judged by its own heading."""
    body = content.split(b"\n", 2)[-1]
    return content == _heading(version, body) + body


def _heading(version: str, body: bytes) -> bytes:
    digest = hashlib.sha256(body).hexdigest()
    return f"#!{sys.executable}\n# HTCondor Medic agent {version} {_BYTECODE_VERSION} {digest}\n".encode()
