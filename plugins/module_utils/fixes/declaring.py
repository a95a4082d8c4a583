"""What a fix is: a function that reads a node and returns the change to make. See docs/extending.md."""

import re
from typing import TYPE_CHECKING, Callable, Dict, NamedTuple, Optional, Sequence

from ..model.fixes import ROLLBACK, Fix
from ..system.errors import DeclarationError

if TYPE_CHECKING:
    # The controller needs no engine, and a node often no planner.
    from ..repair.change import Prepare
    from ..repair.planning import Planner


class Declaration(NamedTuple):
    fix: Fix
    order: int
    prepare: "Prepare"
    planner: Optional["Planner"]


DECLARED: Dict[str, Declaration] = {}


def fix(
    name: str,
    *,
    effect: str,
    safe: bool = False,
    order: int = 500,
    planner: Optional["Planner"] = None,
    variables: Sequence[str] = (),
    selectable: bool = True,
    closes_node: bool = False,
    quarantines: bool = False,
    lasting_owner: bool = False,
) -> Callable[["Prepare"], "Prepare"]:
    """Declare a fix. Then run `make generate`.

    effect: what it does to jobs and daemons, as reports print it.
    safe: it runs by default. Any other runs only where medic_fixes names it, which takes a `selectable` one.
    order: on one host, a lower one runs first. A cause comes before what it holds up.
    planner: makes its steps on the controller. By default each finding gives one.
    variables: those that shape its steps, without `medic_`. The printed command repeats them.
    closes_node: its entries come last in the drop-in, so that none overrides them.
    quarantines: a person releases the node by deleting the entry, and earlier job failures then no longer count.
    lasting_owner: fix.reverted reports an owner that is set back. A sandbox, say, changes hands by itself.
    """

    def register(prepare: "Prepare") -> "Prepare":
        module = prepare.__module__.partition(".fixes.")[2]
        if not re.fullmatch(r"[a-z][a-z0-9_]*", name) or name in ("safe", "all", ROLLBACK.name):
            raise DeclarationError(f"{module}: {name!r} is reserved, or is not lower-case words with underscores")
        if name in DECLARED:
            raise DeclarationError(f"{module}: the name {name} is taken by {DECLARED[name].fix.module}")
        if isinstance(variables, str):
            raise DeclarationError(f"{module}: {name} takes a list for `variables`, not a string")
        declared = Fix(
            name,
            module,
            effect,
            safe,
            selectable,
            bool(planner),
            tuple(variables),
            closes_node,
            quarantines,
            lasting_owner,
        )
        DECLARED[name] = Declaration(declared, order, prepare, planner)
        return prepare

    return register
