"""Saved files, laid out as HOST/CollectorLog, as the snapshots that those hosts would have given."""

import gzip
import os
import re
import time
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path

from ...module_utils import snapshot
from ...module_utils.checks.wording import size
from ...module_utils.condor.logs import Tail, as_text, line_time, read_end
from ...module_utils.errors import CannotTell, reason_for
from ...module_utils.probes import log_events
from ...module_utils.probes.jobs import contact_files, match_log
from ...module_utils.probes.router import log as router_log
from ...module_utils.redaction import redact_text
from ...module_utils.snapshot import Json
from ..errors import UsageError
from . import fragments

LOG_BYTES = 32 * 2**20
MAX_UNPACKED_LOG_BYTES = 256 * 2**20
MAX_FILES = 100_000

# Each section comes from the first of its logs that was saved.
_SECTIONS: dict[str, tuple[tuple[str, ...], Callable[[str, float], Json]]] = {
    "router_log": (("jobrouterlog",), router_log.section),
    "match_log": (("matchlog", "negotiatorlog"), match_log.summarise),
    "udp_fragments": (("collectorlog",), fragments.section),
}
_DAEMONS = "Collector|Cred|Defrag|Gridmanager|HAD|Job_?Router|Master|Match|Negotiator|Rooster|Schedd?|Shadow|SharedPort"
# People save a log as SchedLog.txt or ap1-SchedLog, and rotation adds endings of its own.
_LOG_NAME = re.compile(rf"(?i)(?:.*[-_. ])?((?:{_DAEMONS}|Startd?|Starter)[._]?Log)(\.slot\w+)?(?:[-_. ].*)?")
_CONTACT_NAME = re.compile(r"(?i)contact(?:[-_. ].*)?")
_DAY = 86400


def read_hosts(folder: Path) -> dict[str, Json]:
    """Files that lie directly in the folder are those of one host, named after it."""
    by_host: dict[str, list[Path]] = {}
    for path in _known_files(folder):
        host, *below = path.relative_to(folder).parts
        by_host.setdefault(host if below else folder.resolve().name, []).append(path)
    if not by_host:
        raise UsageError(
            f"medic_source: {folder} holds no HTCondor log. Lay the files out as HOST/CollectorLog, HOST/SchedLog, "
            "HOST/contact and so on, or name a support bundle itself."
        )
    return {_as_unicode(host): _snapshot(folder, paths) for host, paths in sorted(by_host.items())}


def _known_files(folder: Path) -> Iterator[Path]:
    def refuse(error: OSError) -> None:
        raise UsageError(f"medic_source: {reason_for(error)}.")

    seen = 0
    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        seen += len(folders) + len(names)
        if seen > MAX_FILES:
            raise UsageError(f"medic_source: {folder} holds more than {MAX_FILES:,} files. Name the logs' own folder.")
        for name in sorted(names):
            if not name.startswith(".") and (_LOG_NAME.fullmatch(name) or _CONTACT_NAME.fullmatch(name)):
                yield Path(parent, name)


def _snapshot(folder: Path, paths: list[Path]) -> Json:
    # Nothing says in which zone the files were written, and a stamp with no year must not fall a year back.
    now = time.time() + _DAY
    parts: dict[str, list[tuple[float, str]]] = {}
    events, contacts, unread, notes = [], [], [], []
    for path in paths:
        name = _as_unicode(str(path.relative_to(folder)))
        try:
            text, whole = _read(path)
            log = _LOG_NAME.fullmatch(path.name)
            if log is None:
                contacts.append(_contact(name, text))
                continue
            ended = _last_time(text, now)
        except (CannotTell, OSError, EOFError, zlib.error) as error:
            unread.append(f"{name} was not read: {_as_unicode(reason_for(error))}")
            continue
        kind = re.sub(r"[._]", "", log.group(1).lower())
        parts.setdefault(kind, []).append((ended, text))
        events += log_events.events_in(text, name, now)
        notes += [] if whole else [f"only the last {size(LOG_BYTES)} of {name} were read."]
    sections = {"log_events": {"events": events, "notes": notes}} if parts else {}
    sections.update({"contact_files": {"files": contacts}} if contacts else {})
    for section, (kinds, read) in _SECTIONS.items():
        copies = next((parts[kind] for kind in kinds if kind in parts), None)
        if copies:
            sections[section] = read("\n".join(text.removesuffix("\n") for _, text in sorted(copies)) + "\n", now)
    instance = {"name": "batch", "sections": {name: snapshot.present(data) for name, data in sections.items()}}
    # Logs are saved at different times. From the end of the earliest, the end of each counts as recent.
    taken_at = min((max(copies)[0] for copies in parts.values()), default=time.time())
    return snapshot.document("host", taken_at, instances=[instance], unread=unread)


def _read(path: Path) -> Tail:
    if path.suffix.lower() == ".gz" and path.is_file() and not path.is_symlink():
        with gzip.open(path) as file:
            content = file.read(MAX_UNPACKED_LOG_BYTES + 1)
        if len(content) > MAX_UNPACKED_LOG_BYTES:
            raise CannotTell(f"it unpacks to more than {size(MAX_UNPACKED_LOG_BYTES)}; unpack it first")
        text, whole = as_text(content[-LOG_BYTES:]), len(content) <= LOG_BYTES
    else:
        text, whole = read_end(str(path), LOG_BYTES)
    if "\ufffd" in text[:2] and "\ufffd" not in text[2:1000]:
        raise CannotTell("it is not UTF-8 text; save it as UTF-8")
    # A log that went through a mail or a web page has spaces that do not break.
    return Tail(redact_text(text.replace("\r", "\n").replace("\xa0", " ")), whole)


def _contact(name: str, text: str) -> Json:
    described = contact_files.describe(name, text)
    if not described["reports"]:
        raise CannotTell("it has no line of the form NODE HOST PORT USER DIRECTORY")
    return described


def _last_time(text: str, now: float) -> float:
    stamps = (line_time(line, now) for line in reversed(text[-200_000:].split("\n")))
    ended = next(filter(None, stamps), None)
    if ended is None:
        raise CannotTell("no line begins with a time stamp that is understood" if text.strip() else "it is empty")
    return ended


def _as_unicode(name: str) -> str:
    return os.fsencode(name).decode("utf-8", "replace")
