"""How a step of a repair can end, and how its outcome is shown."""

import re
from typing import Dict, Iterable, List, NamedTuple, Optional

from ..system.errors import Refused
from .snapshot import Json

PLANNED, DONE, PARTIAL, UNCHANGED, EXPORTED = "planned", "done", "partial", "unchanged", "exported"
SKIPPED, REFUSED, OVERRIDDEN, NOT_RUN = "skipped", "refused", "overridden", "not_run"
INVALID, FAILED = "invalid", "failed"
STOPS_ROLLOUT = (INVALID, FAILED)
COMPLETE = (PLANNED, DONE, UNCHANGED, EXPORTED)


class Skipped(Refused):
    """Things are no longer as they were when the step was planned."""


class Overridden(Refused):
    """Another setting would beat the drop-in's."""


class Invalid(Refused):
    """The candidate configuration would do harm. The rollout stops."""


class OwnerChange(NamedTuple):
    """Plans, journals and reports hold it as a line of `changes`, and a reviewed plan is compared by that text."""

    path: str
    before: str
    after: str

    def line(self) -> str:
        return f"{self.path}: {self.before} -> {self.after}"

    @classmethod
    def of_line(cls, line: str) -> "Optional[OwnerChange]":
        found = re.fullmatch(r"(/.*): ([^:]+:[^:]+ [0-7]{4}) -> ([^:]+:[^:]+ [0-7]{4})", line, re.DOTALL)
        return cls(*found.groups()) if found else None


def status_after(refusal: Exception) -> str:
    statuses: Dict[type, str] = {Skipped: SKIPPED, Overridden: OVERRIDDEN, Invalid: INVALID}
    return statuses.get(type(refusal), REFUSED)


def outcome(step: Json, status: str, reason: str = "") -> Json:
    """That of a step which has changed nothing."""
    named = {key: step[key] for key in ("id", "fix", "subject")}
    return {**named, "status": status, "reason": reason, "changed": False, "changes": [], "permanent": [], "diff": ""}


def why_stopped(earlier: Iterable[Json], check_mode: bool) -> str:
    """Why a host takes no further step after these outcomes. A plan shows every step."""
    failed = any(ended["status"] in STOPS_ROLLOUT for ended in earlier)
    return "another step on this host failed" if failed and not check_mode else ""


def shown_as_diff(outcome: Json) -> str:
    return str(outcome["diff"]) or "".join(f"{change}\n" for change in outcome["changes"])


def warnings_of(outcome: Json) -> List[str]:
    restarts = [
        f"only a restart of the {daemon.lower()} applies {', '.join(names)}. None is made, since it could end jobs"
        for daemon, names in outcome.get("needs_restart", {}).items()
    ]
    return [*outcome.get("warnings", []), *restarts]
