"""Which hosts fail at the end of a run. AWX marks them in the job and in the inventory."""

import json
from collections.abc import Collection, Iterable

from ...module_utils.model.snapshot import Json
from ..reports.text import fold_hosts
from .workspace import Workspace

# Keys of a failed task's result, for the callback: its message is a whole explanation; it has been printed already.
EXPLAINED, REPORTED = "medic_explained", "medic_reported"
_FAILURES = "failures"


def fail_later(
    workspace: Workspace, why: str, at_fault: Iterable[str], hosts: Collection[str], stand_in: str, reported: bool
) -> None:
    """Of `hosts`, those `at_fault` fail when the run concludes. Where there is none, `stand_in` does."""
    blamed = set(at_fault) - {""}
    failing = [host for host in hosts if host in blamed]
    if not failing:
        elsewhere = f" The fault is on {fold_hosts(blamed)}, which this run did not visit." if blamed else ""
        why = f"{why}{elsewhere}" + (f" {stand_in} fails only so that the run does." if reported else "")
    result = json.dumps({"failed": True, "msg": why, REPORTED if reported else EXPLAINED: True})
    for host in failing or [stand_in]:
        workspace.store(_FAILURES, host, result)
    workspace.put("work-failing", failing or [stand_in])


def result_of(workspace: Workspace, host: str) -> Json:
    return dict(workspace.load(_FAILURES, host) or {})
