"""Saved files, laid out as HOST/CollectorLog, as the snapshots that those hosts would have given."""

import os
import re
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from ...module_utils.condor.logs import as_text
from ...module_utils.model import snapshot
from ...module_utils.model.redaction import redact_text
from ...module_utils.model.sections.collector import UdpFragments
from ...module_utils.model.sections.documents import HostDocument, InstanceDocument
from ...module_utils.model.sections.jobs import ContactFile, ContactFiles, MatchLog
from ...module_utils.model.sections.node import LogEvents
from ...module_utils.model.sections.router import RouterLog
from ...module_utils.model.sections.timeline import Complaints, Timeline
from ...module_utils.model.typed import SECTIONS, Section
from ...module_utils.model.wording import count, size
from ...module_utils.probes.jobs import contact_files, match_log
from ...module_utils.probes.node import log_events
from ...module_utils.probes.router import log as router_log
from ...module_utils.system.errors import CannotTell, reason_for
from ..run.errors import UsageError
from ..run.window import window_start
from . import fragments, history, known_lines, pasted, unpacking
from .copies import Copy, without_repeats

LOG_BYTES = 32 * 2**20
MAX_FILES = 100_000

_DAEMONS = (
    "Collector|Credd?|CredMon[a-z]*|Defrag|Gangliad|Gridmanager|HAD|Job[-_ ]?Router|Kbdd?|Master|Match|Negotiator"
    "|Procd?|Replication|Rooster|Schedd?|Shadow|Shared_?Port|Startd?|Starter"
)
# People save a log as SchedLog.txt, ap1-SchedLog or SchedLog(1), and rotation adds endings of its own.
_LOG_NAME = re.compile(rf"(?i)(?<![a-z])({_DAEMONS})[-._ ]?Log")
_CONTACT_NAME = re.compile(r"(?i)(?<![a-z])contact(?![a-z])")
_BYTES_TO_RECOGNISE_A_LOG = 64 * 1024
_DAY = 86400


def read_hosts(folder: Path, window: str = "24h") -> dict[str, HostDocument]:
    """Files that lie directly in the folder are those of one host, named after it. `window` is `medic_since`."""
    by_host: dict[str, _SavedHost] = {}
    for path in _files(folder):
        first, *below = path.relative_to(folder).parts
        host = _as_unicode(first if below or path.is_dir() else folder.resolve().name)
        by_host.setdefault(host, _SavedHost()).take(path, _as_unicode(str(path.relative_to(folder))))
    hosts = {name: host.as_snapshot(window) for name, host in sorted(by_host.items()) if host.has_anything()}
    if not hosts:
        raise UsageError(
            f"medic_source: {folder} holds no HTCondor log. Lay the files out as HOST/CollectorLog, HOST/SchedLog, "
            "HOST/contact and so on, or name a support bundle itself."
        )
    return hosts


def _files(folder: Path) -> Iterator[Path]:
    """With the links to folders, which are not followed."""

    def refuse(error: OSError) -> None:
        raise UsageError(f"medic_source: {reason_for(error)}.")

    seen = 0
    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        seen += len(folders) + len(names)
        if seen > MAX_FILES:
            raise UsageError(f"medic_source: {folder} holds more than {MAX_FILES:,} files. Name the logs' own folder.")
        links = [name for name in folders if Path(parent, name).is_symlink()]
        yield from (Path(parent, name) for name in sorted(names + links) if not name.startswith("."))


@dataclass
class _SavedHost:
    # Nothing says in which zone the files were written, and a stamp with no year must not fall a year back.
    now: float = field(default_factory=lambda: time.time() + _DAY)
    logs: dict[str, list[Copy]] = field(default_factory=dict)
    contacts: list[ContactFile] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def has_anything(self) -> bool:
        return bool(self.logs or self.contacts or self.unread)

    def take(self, path: Path, name: str) -> None:
        try:
            if path.is_dir():
                raise CannotTell("it is a link to a folder; copy the folder instead")
            if _CONTACT_NAME.search(path.name) and not _daemon_of(path.name):
                self._take_contact(name, unpacking.read_text(path, LOG_BYTES).text)
            elif _daemon_of(path.name) or _has_time_stamps(path):
                text, whole = unpacking.read_text(path, LOG_BYTES)
                self._take_log(name, _daemon_of(path.name), text)
                self.notes += [] if whole else [f"only the last {size(LOG_BYTES)} of {name} were read."]
        except (CannotTell, OSError) as error:
            self.unread.append(f"{name} was not read: {_as_unicode(reason_for(error))}")

    def _take_contact(self, name: str, text: str) -> None:
        described = contact_files.describe(name, redact_text(pasted.contact_lines(text)))
        if not described["reports"]:
            raise CannotTell("it has no line of the form NODE HOST PORT USER DIRECTORY")
        if not any(_is_same_contact(described, other) for other in self.contacts):
            self.contacts.append(described)

    def _take_log(self, name: str, named_daemon: str, text: str) -> None:
        excerpts = pasted.log_excerpts(text)
        if not excerpts:
            raise CannotTell("no line begins with a time stamp that is understood" if text.strip() else "it is empty")
        _refuse_several_hosts([excerpt.file for excerpt in excerpts])
        copies = [
            (_daemon_of(PurePosixPath(excerpt.file).name) or named_daemon, Copy.of(name, excerpt.entries, self.now))
            for excerpt in excerpts
        ]
        nameless = "does not say which daemon wrote it; name it as HTCondor does, such as SchedLog"
        if not any(daemon for daemon, _ in copies):
            raise CannotTell(f"its name {nameless}")
        for daemon, copy in copies:
            if daemon:
                self.logs.setdefault(daemon, []).append(copy)
            else:
                self.unread.append(f"{name} was not read in full: the name before some lines {nameless}")
        damaged = [entry for _, copy in copies for entry in copy.entries if known_lines.is_damaged(entry)]
        if damaged:
            self.unread.append(
                f"{name} was not read in full: it has {count(len(damaged), 'line')} cut short or changed, "
                f"the first of them at {' '.join(damaged[0].split()[:2])[:40]}. Ask for the file itself"
            )

    def as_snapshot(self, window: str) -> HostDocument:
        logs = {daemon: without_repeats(copies, self.now) for daemon, copies in self.logs.items()}
        texts = {
            daemon: [(copy.name, redact_text("\n".join(copy.entries) + "\n")) for copy in copies]
            for daemon, copies in logs.items()
        }
        since = window_start(window, max((copy.ends for copies in logs.values() for copy in copies), default=self.now))
        sections = {SECTIONS[kind].name: snapshot.present(data) for kind, data in self._sections(texts, since)}
        # Logs are saved at different times. From the end of the earliest, the end of each counts as recent.
        taken_at = min((max(copy.ends for copy in copies) for copies in logs.values()), default=time.time())
        instance: InstanceDocument = {"name": "batch", "sections": sections}
        unread = list(dict.fromkeys(self.unread))
        return {**snapshot.host_document(taken_at, [instance]), "unread": unread}

    def _sections(
        self, texts: dict[str, list[tuple[str, str]]], since: float
    ) -> Iterator[tuple[type[Section], Section]]:
        """`texts` has the name and the text of each part of each daemon's log."""
        if texts:
            parts = [part for of_daemon in texts.values() for part in of_daemon]
            events = [event for name, text in parts for event in log_events.events_in(text, name, self.now)]
            logged: LogEvents = {"events": events, "notes": self.notes}
            yield LogEvents, logged
        if self.contacts:
            contacts: ContactFiles = {"files": self.contacts}
            yield ContactFiles, contacts
        whole = {daemon: "".join(text for _, text in parts) for daemon, parts in texts.items()}
        if whole:
            yield Timeline, history.saved_timeline(whole, self.now, since)
            yield Complaints, history.saved_complaints(whole, self.now, since)
        if "jobrouter" in whole:
            yield RouterLog, router_log.section(whole["jobrouter"], self.now)
        if matches := whole.get("match") or whole.get("negotiator"):
            yield MatchLog, match_log.summarise(matches, self.now)
        if "collector" in whole:
            yield UdpFragments, fragments.section(whole["collector"], self.now)


def _daemon_of(file_name: str) -> str:
    """One spelling for each daemon, as a key; empty where this is not the name of a log."""
    found = _LOG_NAME.search(file_name)
    if found and found[1].lower() == "starter" and "testing" in file_name.lower():
        return history.TEST_LOG
    return re.sub(r"[-_ ]|d+$", "", found[1].lower()) if found else ""


def _has_time_stamps(path: Path) -> bool:
    """For a file of another name. An archive, which may hold logs, raises CannotTell."""
    if path.is_symlink() or not path.is_file():
        return False
    return bool(pasted.log_excerpts(as_text(unpacking.read_start(path, _BYTES_TO_RECOGNISE_A_LOG))))


def _refuse_several_hosts(files: list[str]) -> None:
    folders = {PurePosixPath(file).parent for file in files if _daemon_of(PurePosixPath(file).name)}
    if len(folders) > 1:
        raise CannotTell("it has lines from several folders, which may be several hosts; save each host's apart")


def _is_same_contact(one: ContactFile, other: ContactFile) -> bool:
    """Two jobs' files can say the same, but they lie in different folders."""
    return {**one, "path": os.path.dirname(one["path"])} == {**other, "path": os.path.dirname(other["path"])}


def _as_unicode(name: str) -> str:
    return os.fsencode(name).decode("utf-8", "replace")
