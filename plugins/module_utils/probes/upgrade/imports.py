"""Finding where a script imports the first Python bindings. Nothing is run."""

import ast
import re
import warnings
from typing import Iterator, List, NamedTuple, Optional, Set

OLD_MODULES = ("htcondor", "classad")
NEW_MODULES = ("htcondor2", "classad2")

_CATCHES_IT = {"ImportError", "ModuleNotFoundError", "Exception", "BaseException"}
_STATEMENT = re.compile(r"""(?:^|[;:"'])\s*(?:from\s+([\w.]+)\s+import\b|import\s+([\w., \t]+))""")


class Import(NamedTuple):
    module: str
    line: int
    # `required`; `optional` where the script goes on without it; `replaced` where it takes the new bindings instead.
    need: str


def imports_in(text: str) -> List[Import]:
    """Python 2, newer syntax than this node's, and Python inside a shell script are read line by line."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return list(_walk(ast.parse(text), "required"))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        found = list(_by_line(text))
    has_new = any(statement.module in NEW_MODULES for statement in found)
    return [statement._replace(need="optional") for statement in found] if has_new else found


def _walk(node: ast.AST, need: str) -> Iterator[Import]:
    for module in _modules(node):
        yield Import(module, getattr(node, "lineno", 0), need)
    for child in ast.iter_child_nodes(node):
        yield from _walk(child, _need_within(node, child) or need)


def _need_within(node: ast.AST, child: ast.AST) -> Optional[str]:
    if isinstance(node, ast.If) and _has_new([*node.body, *node.orelse]):
        return "replaced"
    if not isinstance(node, ast.Try):
        return None
    if isinstance(child, ast.ExceptHandler):
        return "replaced" if _has_new(node.body) else None
    handler = next(
        (clause for clause in node.handlers if clause.type is None or _names(clause.type) & _CATCHES_IT), None
    )
    if handler is None or child not in node.body:
        return None
    if _has_new(handler.body):
        return "replaced"
    gives_up = isinstance(handler.body[-1], ast.Raise) or _names(handler.body[-1]) & {"exit", "_exit", "quit"}
    return None if gives_up else "optional"


def _modules(node: ast.AST) -> List[str]:
    names: List[str] = []
    if isinstance(node, ast.Import):
        names = [alias.name for alias in node.names]
    elif isinstance(node, ast.ImportFrom):
        names = ["." * node.level + (node.module or "")]
    elif isinstance(node, ast.Call) and node.args and _names(node.func) & {"__import__", "import_module"}:
        # A literal's text is `s` until Python 3.7, and `value` after.
        fields = dict(ast.iter_fields(node.args[0]))
        names = [text for text in (fields.get("s"), fields.get("value")) if isinstance(text, str)]
    return [name.partition(".")[0] for name in names]


def _has_new(statements: List[ast.stmt]) -> bool:
    return any(module in NEW_MODULES for statement in statements for module in _modules(statement))


def _names(node: ast.AST) -> Set[str]:
    return {getattr(part, "id", "") or getattr(part, "attr", "") for part in ast.walk(node)}


def _by_line(text: str) -> Iterator[Import]:
    for number, line in enumerate(text.split("\n"), 1):
        if not re.match(r"\s*(?:#|echo\b[^|]*$)", line):
            for source, listed in _STATEMENT.findall(line):
                for name in filter(str.strip, (source or listed).split(",")):
                    yield Import(name.split()[0].partition(".")[0], number, "required")
