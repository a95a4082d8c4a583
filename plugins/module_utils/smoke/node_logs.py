"""Why a real job failed on this node, in the words of its starter or startd."""

import glob
import os
import re
import time
from typing import List, Tuple

from ..condor.instance import LiveInstance
from ..condor.logs import line_time
from ..model.smoke import Attempt, failed
from ..system.accounts import account_named
from .complaints import complaints_in, complaints_of_starter, failure_from, log_text, quoted, with_settings

_STARTER_BEGINS = re.compile(r"(?m)^.*\*\* condor_starter .*STARTING UP")
_NAMES_A_JOB = re.compile(r"(?:Job|job with ID:) (\d+\.\d+)\b")


def explained(instance: LiveInstance, attempt: Attempt, user: str, seconds_ago: float) -> Attempt:
    """`seconds_ago` is when the run began: the access point's clock may differ from this one."""
    if attempt.get("has_ended"):
        return with_settings(attempt, instance.config("STARTER"))
    since = time.time() - seconds_ago
    path, lines = _starters_run(instance, attempt, since)
    complaints = complaints_of_starter(lines)
    if complaints:
        told = failure_from(path, complaints)
        if told["stage"] == "account" and not account_named(user) and user in "".join(complaints):
            told = failed("account", f"unknown user: the node has no account {user}", told["lines"])
        if attempt["stage"].startswith("transfer") and told["stage"] not in ("account", "scratch"):
            told = {**attempt, "lines": told["lines"] + attempt["lines"]}
        # The shadow knows only that the starter has gone.
        attempt = {**attempt, "stage": told["stage"], "cause": told["cause"], "lines": told["lines"]}
    elif not lines:
        path, complaints = _said_by_daemons(instance, since)
        attempt = {**attempt, "lines": [*quoted(path, complaints), *attempt["lines"]]}
        if complaints and attempt["stage"] == "start":
            attempt["cause"] = failure_from(path, complaints)["cause"]
    return with_settings(attempt, instance.config("STARTER"))


def _starters_run(instance: LiveInstance, attempt: Attempt, since: float) -> Tuple[str, List[str]]:
    """The lines of the job's own starter. One that fails early never names its job."""
    if not attempt.get("slot"):
        return "", []
    base = instance.config("STARTER").value("STARTER_LOG")
    slot = attempt["slot"].partition("@")[0]
    candidates = [f"{base}.{slot}", f"{base}.{attempt.get('job')}", base, *sorted(glob.glob(f"{glob.escape(base)}.*"))]
    recent = [path for path in candidates if os.path.isfile(path) and os.path.getmtime(path) >= since]
    for path in recent[:1] if candidates[0] in recent else recent[:50]:
        runs = _STARTER_BEGINS.split(log_text(instance, path))[:0:-1]
        named = [(set(_NAMES_A_JOB.findall(run)), _since(instance, run, since)) for run in runs[:20]]
        own = [lines for jobs, lines in named if attempt.get("job") in jobs and lines]
        nameless = [lines for jobs, lines in named if not jobs and complaints_in(lines)]
        if own or nameless:
            return path, (own or nameless)[0]
    return "", []


def _said_by_daemons(instance: LiveInstance, since: float) -> Tuple[str, List[str]]:
    """No starter came as far as its log."""
    for daemon in ("STARTD", "MASTER"):
        path = instance.config(daemon).value(f"{daemon}_LOG")
        complaints = complaints_in(_since(instance, log_text(instance, path, 256 * 1024), since))
        if complaints:
            return path, complaints
    return "", []


def _since(instance: LiveInstance, text: str, since: float) -> List[str]:
    now, time_format = time.time(), instance.config("STARTD").value("DEBUG_TIME_FORMAT")
    lines = text.splitlines()
    is_recent = ((line_time(line, now, time_format) or 0) >= since - 1 for line in lines)
    return lines[next((index for index, recent in enumerate(is_recent) if recent), len(lines)) :]
