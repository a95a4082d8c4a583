"""The host's `site_checks` section: each entry of `medic_site_checks`, run once and side by side with the others."""

from typing import Dict, List, Optional, Sequence

from ...condor.instance import LiveInstance
from ...model.redaction import redact_log
from ...model.sections.site import ELSEWHERE, FAILED, UNKNOWN, SiteResult, SiteResults
from ...model.site_checks import DEFAULT_SECONDS, SiteCheck, can_be_run
from ...system.deadlines import Background, Deadline
from ...system.errors import CannotTell, reason_for
from . import command, expression, mount


def collect(instances: Sequence[LiveInstance], entries: List[SiteCheck]) -> SiteResults:
    instance = min(instances, key=lambda instance: (instance.personal, not _is_execute_point(instance)))
    running = {entry["name"]: Background(_run, instance, entry) for entry in entries}
    results: Dict[str, SiteResult] = {}
    for name, work in running.items():
        try:
            results[name] = work.result(Deadline(instance.deadline.left() + 1), "it")
        except Exception as error:
            results[name] = {"state": UNKNOWN, "said": redact_log(reason_for(error))}
    return {"results": results}


def _run(instance: LiveInstance, entry: SiteCheck) -> SiteResult:
    is_for_this_host = _is_execute_point(instance) if entry.get("execute_only") else True
    if not can_be_run(entry) or is_for_this_host is False:
        return {"state": ELSEWHERE}
    if is_for_this_host is None:
        raise CannotTell("the configuration cannot be read, so it is not known whether this is an execute node")
    wanted = entry.get("timeout", DEFAULT_SECONDS)
    # A node that is booting may be slow to get here, and its gate waits for the result.
    seconds = instance.deadline.left(wanted)
    limit = Deadline(seconds)
    result = _try(instance, entry, seconds)
    # Cut short, a check that is merely slow would be taken for one that hangs.
    if result["state"] == FAILED and seconds < wanted and limit.passed():
        raise CannotTell(f"only {seconds:.0f} of its {wanted} s were left, and it did not finish in those")
    return result


def _try(instance: LiveInstance, entry: SiteCheck, seconds: float) -> SiteResult:
    if "mount" in entry:
        return mount.examine(instance, entry["mount"], seconds)
    if "command" in entry:
        return command.run(instance, entry, seconds)
    return expression.evaluate(instance, entry["expression"], seconds)


def _is_execute_point(instance: LiveInstance) -> Optional[bool]:
    try:
        return "STARTD" in (*instance.daemon_list(), *instance.second_daemons().values())
    except (CannotTell, OSError):
        return None
