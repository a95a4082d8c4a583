"""What a daemon's log holds against a test job, and which stage that belongs to."""

import os
import re
from typing import Iterable, List, Optional, Sequence

from ..condor.config import Config
from ..condor.instance import LiveInstance
from ..model.redaction import redact_knob, redact_log
from ..model.smoke import NODE, Attempt, failed
from ..system.errors import CannotTell

_MOST_LINES = 4
_LINES_BEFORE_THE_END = 6
# A Python that was built against an old C library lacks the name.
_ST_NOEXEC = 8
_LOG_BYTES = 4 * 2**20
_TROUBLE = re.compile(
    r"(?i)\berror\b|\bfail|\bfatal\b|\bcan(?:not|'t)\b|\bcould(?: not|n't)\b|\bunable\b|denied|not found|no such"
    r"|does not (?:appear|exist)|not accepted|not satisfied|timed out|not in passwd|exception|refus"
)
# A healthy daemon says these too, or they only follow from an earlier line.
_BESIDE_THE_POINT = re.compile(
    r"(?i)Error file:|not found in job ad|ToE tag|Failed to open '?\.update\.ad|last touched|core ?file|oom_"
    r"|Failed to (?:read|open) .*(?:/proc/|/sys/)|cannot (?:enable|get).*cgroup|Failed to send (?:job exit status|EOM)"
    r"|condor_(?:read|write)\(\)|Buf::write|i/o error result|IO: Failed to read packet|Can no longer talk|locateStarter"
    r"|ClaimId \(.* not found"
)
_GIVES_UP = re.compile(r"Failed to start job|Unable to start job|, aborting|ERROR \".* at line \d")
_STAMP = re.compile(r"^[\d/:.T+ -]{8,}\s(?:\((?:pid:|fd:|D_)?[\w.:|]+\):? )*")
_ADDRESS_OPTIONS = re.compile(r"\?[^>\s]*>")
_PLACE_IN_SOURCE = re.compile(r'^ERROR "(.*)" at line \d+ in file .*')
# The first that fits the complaints is the stage.
_STAGES = (
    ("account", r"(?i)passwd|user[ _](?:ids|priv)|unknown user|no such user|what user|uid_?domain"),
    ("container", r"(?i)singularity|apptainer|docker|container"),
    ("start", r"(?i)wrapper|hook|PREPARE_JOB"),
    ("transfer out", r"(?i)transfer output"),
    ("transfer in", r"(?i)transfer"),
    ("scratch", r"(?i)execute dir|create dir|scratch|sandbox|/dir_\d+"),
)
_SETTINGS_OF_A_STAGE = {
    "container": r"SINGULARITY(?:_JOB|_IMAGE_EXPR)?|DOCKER",
    "start": r"USER_JOB_WRAPPER|\w+_HOOK_PREPARE_JOB\w*",
    "scratch": r"(?:SLOT\d+_)?EXECUTE",
    "shadow": r"SHADOW",
}


class LogFromNow:
    """What a daemon writes from now on. A log that cannot be read says nothing."""

    def __init__(self, instance: LiveInstance, daemon: str, knob: str) -> None:
        self._instance = instance
        self.path = instance.config(daemon).value(knob)
        self._start = self._status()

    def text(self) -> str:
        now = self._status()
        if now is None:
            return ""
        # After a rotation, the rest is in the old copy.
        is_same_file = self._start and self._start.st_ino == now.st_ino and self._start.st_size <= now.st_size
        grown = now.st_size - self._start.st_size if self._start and is_same_file else _LOG_BYTES
        return log_text(self._instance, self.path, min(grown + 4096, _LOG_BYTES), grown) if grown else ""

    def _status(self) -> Optional[os.stat_result]:
        return os.stat(self.path) if os.path.isfile(self.path) else None


def log_text(instance: LiveInstance, path: str, budget: int = _LOG_BYTES, at_most: int = _LOG_BYTES) -> str:
    try:
        return instance.read_log(path, budget).text[-at_most:]
    except (CannotTell, OSError):
        return ""


def complaints_in(lines: Iterable[str]) -> List[str]:
    """The first lines that speak of trouble, each once."""
    troubled = (line for line in lines if _TROUBLE.search(line) and not _BESIDE_THE_POINT.search(line))
    return list({message_of(line): line for line in troubled}.values())[:_MOST_LINES]


def complaints_of_starter(lines: Sequence[str]) -> List[str]:
    """A starter may grumble about much and go on. What stopped it stands just before it gives up."""
    end = next((index + 1 for index, line in enumerate(lines) if _GIVES_UP.search(line)), len(lines))
    last = complaints_in(lines[max(0, end - _LINES_BEFORE_THE_END) : end])
    if stage_of("\n".join(last), ""):
        return last
    return complaints_in(line for line in lines[:end] if stage_of(line, "")) or last or complaints_in(lines)


def message_of(line: str) -> str:
    return _PLACE_IN_SOURCE.sub(r"\1", _STAMP.sub("", line).strip())


def quoted(path: str, lines: Iterable[str]) -> List[str]:
    return [f"{os.path.basename(path)}: {line.strip()}" for line in lines]


def stage_of(text: str, default: str) -> str:
    return next((stage for stage, pattern in _STAGES if re.search(pattern, text)), default)


def failure_from(path: str, complaints: Sequence[str], stage: str = "", fault_at: str = NODE) -> Attempt:
    """The first complaint is the cause, since the others follow from it."""
    stage = stage or stage_of(complaints[0], "") or stage_of("\n".join(complaints), "start")
    messages = list(map(message_of, complaints))
    # Not the heading of a hook's output, nor that output.
    cause = next((text for text in messages if not text.endswith(":") and not text.startswith("(")), messages[0])
    return failed(stage, cause, quoted(path, complaints), fault_at)


def with_settings(attempt: Attempt, config: Config) -> Attempt:
    """Add where the site has set what bears on the stage."""
    pattern = _SETTINGS_OF_A_STAGE.get(attempt["stage"])
    knobs = [knob for knob in config.matching(pattern) if knob.file and knob.value] if pattern else []
    if attempt["stage"] == "scratch" and config.daemon == "STARTER":
        attempt = {**attempt, "cause": _flaw_of_mount(config.value("EXECUTE")) or attempt["cause"]}
    return {**attempt, "lines": [*attempt["lines"], *(redact_knob(knob).describe() for knob in knobs)]}


def _flaw_of_mount(execute: str) -> str:
    """A starter can only say that permission was denied."""
    flags = os.statvfs(execute).f_flag if os.path.isdir(execute) else 0
    option = "read-only" if flags & os.ST_RDONLY else "noexec" if flags & _ST_NOEXEC else ""
    return option and f"{execute} is on a file system that is mounted {option}"


def without_secrets(attempt: Attempt) -> Attempt:
    return {**attempt, "cause": _shown(attempt["cause"]), "lines": list(map(_shown, attempt["lines"]))}


def _shown(text: str) -> str:
    # Cut after the secrets are out: half of one would no longer be recognised.
    return _ADDRESS_OPTIONS.sub(">", redact_log(text[:4096]))[:500]
