"""Which files of module_utils a program needs on a node."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

PLUGINS = Path(__file__).resolve().parents[2]
_SOURCE = PLUGINS / "module_utils"
# Parsing the files would take thirty times as long.
_IMPORT = re.compile(r"^ *from (\.+|[\w.]+\.module_utils\.)([\w.]*) import (\([^)]*|.*)", re.MULTILINE)


def with_their_imports(modules: Iterable[str], left_out: tuple[str, ...] = ()) -> dict[str, str]:
    """The text of each file by its path, such as probes/host.py for the module probes/host."""
    found: dict[str, str] = {}
    wanted, seen = set(modules), {"", "."}
    while wanted:
        module = wanted.pop()
        seen.add(module)
        name = next((path for path in (f"{module}.py", f"{module}/__init__.py") if (_SOURCE / path).is_file()), "")
        if name and not name.startswith(left_out):
            found[name] = (_SOURCE / name).read_text(encoding="utf-8")
            wanted |= {posixpath.dirname(module), *imported(found[name], name)} - seen
    return dict(sorted(found.items()))


def imported(source: str, path: str = "") -> Iterator[str]:
    """The modules that a file imports, and those of its imported names that could be modules."""
    for start, rest, names in _IMPORT.findall(source):
        package = posixpath.join(path, *[".."] * len(start)) if start.startswith(".") else ""
        module = posixpath.normpath(posixpath.join(package, *rest.split(".")))
        yield module
        if (_SOURCE / module).is_dir():
            yield from (posixpath.normpath(f"{module}/{name}") for name in re.findall(r"\w+", names))
