"""What a fix is: a function that looks at a node and returns the change to make. See docs/adding-a-fix.md."""

from typing import TYPE_CHECKING, Callable, List, NamedTuple, Optional, Sequence

from ..model.snapshot import Json
from ..system.errors import CannotTell

if TYPE_CHECKING:
    from ..condor.instance import LiveInstance
    from .context import Repair
    from .operations import Operation

TEXT, BOOLEAN, INTEGER, NUMBER, EXPRESSION = "text", "boolean", "integer", "number", "expression"

# How a step ended.
PLANNED, DONE, PARTIAL, UNCHANGED, EXPORTED = "planned", "done", "partial", "unchanged", "exported"
SKIPPED, REFUSED, OVERRIDDEN, NOT_RUN = "skipped", "refused", "overridden", "not_run"
INVALID, FAILED = "invalid", "failed"
STOPS_ROLLOUT = (INVALID, FAILED)
IN_EFFECT = (PLANNED, DONE, PARTIAL, UNCHANGED, EXPORTED)


class Refused(CannotTell):
    """The step is left for a person, and the run goes on. The text says why, and what to do."""

    status = REFUSED


class Skipped(Refused):
    """Things are no longer as they were when the step was planned."""

    status = SKIPPED


class Overridden(Refused):
    status = OVERRIDDEN


class Invalid(Refused):
    """The candidate configuration would do harm. The rollout stops."""

    status = INVALID


class Setting(NamedTuple):
    """`value` may have several lines, and may hold `$(NAME)` to build on what the site has set."""

    name: str
    value: str
    kind: str
    # The daemon that must end up with the value. By default the name's prefix, else the master.
    daemon: str = ""
    # The condition of an `if` around the setting, such as `defined JOB_ROUTER_ROUTE_Prio`.
    only_if: str = ""

    @property
    def reader(self) -> str:
        return (self.daemon or self.name.rpartition(".")[0] or "MASTER").upper()


class Entry(NamedTuple):
    """One block of the drop-in. It replaces the same fix's entry for the same subject."""

    subject: str
    why: str
    settings: Sequence[Setting]
    # Taken out again once the step is verified.
    temporary: bool = False


class Change(NamedTuple):
    """In the order of its fields. `Change()` means that there is nothing to do."""

    operations: Sequence["Operation"] = ()
    entries: Sequence[Entry] = ()
    removals: Sequence[str] = ()
    # Given the instance as it would be with the entries. It raises Refused or Invalid.
    examine: Optional[Callable[["LiveInstance"], None]] = None
    after_reconfig: Sequence["Operation"] = ()
    # Says what is still wrong, or nothing. It is asked again until `verify_seconds` are over.
    verify: Optional[Callable[["Repair"], str]] = None
    verify_seconds: float = 30.0
    # The parts that are left for a person.
    left: Sequence[str] = ()
    # What the user should know, though it stops nothing. `examine` may add to it.
    warnings: Sequence[str] = ()


Fix = Callable[["Repair", Json], Change]


def shown_as_diff(outcome: Json) -> str:
    return str(outcome["diff"]) or "".join(f"{change}\n" for change in outcome["changes"])


def warnings_of(outcome: Json) -> List[str]:
    restarts = [
        f"only a restart of the {daemon.lower()} applies {', '.join(names)}. None is made, since it could end jobs"
        for daemon, names in outcome.get("needs_restart", {}).items()
    ]
    return [*outcome.get("warnings", []), *restarts]
