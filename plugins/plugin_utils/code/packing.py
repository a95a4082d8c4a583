"""A call of one of the collection's modules, as the arguments of medic_packed.

Ansible would parse and zip each module's files anew in every run, and add its own for the node to compile.
"""

import base64
import fcntl
import json
import zlib
from pathlib import Path

from ...module_utils.model.snapshot import Json
from ..run.writing import write_atomically
from .node_files import PLUGINS, imported, with_their_imports

_PACKAGE = __name__.rsplit(".", 3)[0]


def packed_call(module: str, arguments: Json, folder: Path) -> Json:
    """`folder` lasts for one run. Base64 keeps the arguments from being read as Python, or as Ansible's markers."""
    return {
        "module": f"{_PACKAGE}.modules.{module}",
        "arguments": base64.b64encode(json.dumps(arguments).encode()).decode(),
        "sources": _packed_once(module, folder),
    }


def sources_of(module: str) -> dict[str, str]:
    """By their full names."""
    text = (PLUGINS / "modules" / f"{module}.py").read_text(encoding="utf-8")
    files = with_their_imports([*imported(text), "system/packed_module"])
    sources = {"ansible.module_utils.basic": files.pop("system/packed_module.py"), f"{_PACKAGE}.modules.{module}": text}
    for path, source in files.items():
        name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        sources[f"{_PACKAGE}.module_utils.{name}"] = source
    return sources


def _packed_once(module: str, folder: Path) -> str:
    """The first of a task's processes packs, and the others wait for it."""
    folder.mkdir(exist_ok=True)
    path = folder / f"{module}.packed"
    with path.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not path.exists():
            # Ansible's time limit may end this task at any moment.
            write_atomically(path, base64.b64encode(zlib.compress(json.dumps(sources_of(module)).encode())))
    return path.read_text()
