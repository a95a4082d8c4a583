"""Giving a section of a snapshot its type. The data stays plain JSON: only mypy reads the fields."""

from typing import TYPE_CHECKING, Callable, Dict, List, NamedTuple, Optional, TypeVar

from ..system.errors import MISTAKES, require_one_of

if TYPE_CHECKING:
    from typing_extensions import NotRequired as NotRequired
    from typing_extensions import TypedDict as TypedDict
    from typing_extensions import final as final
else:
    # Python 3.6 has none of them, and the real ones cost time at every start.
    NotRequired, TypedDict, final = Optional, dict, lambda kind: kind

# What a section describes, and what a check is called with. A section is of an INSTANCE or a POOL.
INSTANCE, HOST, POOL, FLEET = "instance", "host", "pool", "fleet"


class Section(TypedDict):
    # What the probe could not see. Each becomes an unknown of the checks that need the section.
    gaps: NotRequired[List[str]]
    # Budgets that cut the probe short harmlessly.
    notes: NotRequired[List[str]]


class SectionName(NamedTuple):
    name: str
    per: str


SectionType = TypeVar("SectionType", bound=Section)
# To a decorator, mypy shows a TypedDict that has fields as no Type[Section].
Declared = TypeVar("Declared", bound=type)
SECTIONS: Dict[type, SectionName] = {}


def section(name: str, per: str = INSTANCE) -> Callable[[Declared], Declared]:
    """Declare a section. `name` is its key in stored snapshots, and what a check `needs`."""

    def register(kind: Declared) -> Declared:
        if any(known.name == name for known in SECTIONS.values()):
            MISTAKES.append(f"{kind.__name__}: there is already a section {name}")
        require_one_of((INSTANCE, HOST, POOL), per, f"{kind.__name__}: the section {name} is per")
        SECTIONS[kind] = SectionName(name, per)
        return kind

    return register
