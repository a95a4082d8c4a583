"""An entry of `medic_site_checks`, once it has been validated. docs/site-checks.md describes it."""

from typing import List

from .typed import NotRequired, TypedDict

FAMILY = "site."
KINDS = ("mount", "command", "expression")
NAME = r"[a-z0-9][a-z0-9_.-]{0,39}"
MAX_ENTRIES = 100
DEFAULT_SECONDS = 10


class SiteCheck(TypedDict):
    """One with none of the KINDS is only a name: it is for other hosts, or known from a bundle or an agent."""

    name: str
    mount: NotRequired[str]
    command: NotRequired[List[str]]
    expression: NotRequired[str]
    user: NotRequired[str]
    timeout: NotRequired[int]
    severity: NotRequired[str]
    advice: NotRequired[str]
    gate: NotRequired[bool]
    # Inventory names, on the controller. Without them, every host.
    hosts: NotRequired[List[str]]
    # Of those hosts, only the ones with a startd.
    execute_only: NotRequired[bool]


def can_be_run(entry: SiteCheck) -> bool:
    return any(kind in entry for kind in KINDS)


def check_id(entry: SiteCheck) -> str:
    return FAMILY + entry["name"]
