"""What is known of a fix before its file is imported. fixes/declaring.py says what each field means."""

from typing import NamedTuple, Tuple


class Fix(NamedTuple):
    name: str
    module: str
    effect: str
    safe: bool = False
    selectable: bool = True
    has_planner: bool = False
    variables: Tuple[str, ...] = ()
    closes_node: bool = False
    quarantines: bool = False
    lasting_owner: bool = False


# Its steps are planned and rolled out like those of a fix.
ROLLBACK = Fix("rollback", "", "brings back the faults that the run had cured", selectable=False)
