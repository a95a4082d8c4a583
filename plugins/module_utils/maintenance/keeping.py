"""Reading and writing a host's record, under a lock."""

import contextlib
import time
from typing import TYPE_CHECKING, Callable, Iterator, Optional

from ..condor.identifiers import MAINTENANCE_ATTRIBUTE, MAINTENANCE_SINCE_ATTRIBUTE
from ..model.sections import maintenance as phases
from ..model.sections.maintenance import Outage, Record
from ..model.snapshot import Json
from ..state.journal import Busy, Journal
from ..state.maintenance import journal_folder, read_record, write_record
from ..system.deadlines import Deadline
from ..system.errors import CannotTell, Refused
from .host import LiveHost
from .reasons import published_reason

if TYPE_CHECKING:
    from .switching import Switch

LOCK_SECONDS = 120.0


class Keeper:
    """`request` is what condor_maintenance was given."""

    def __init__(self, request: Json, scratch: str) -> None:
        self.request, self._scratch = request, scratch
        self.campaign: str = request["campaign"]
        self.host = LiveHost(request["configs"], scratch)

    @property
    def switch(self) -> "Switch":
        """A node compiles what it imports, and most steps have no use for the repair engine."""
        from .switching import Switch

        return Switch(self.request["dropin"], self.request["accept_pending"], self.request["timeout"])

    def look_again(self) -> LiveHost:
        self.host = LiveHost(self.request["configs"], self._scratch)
        return self.host

    def wait_until(self, problem: Callable[[LiveHost], str], seconds: float, pause: float = 0.3) -> str:
        """Gives what was still wrong when the time was over."""
        deadline = Deadline(seconds)
        while True:
            try:
                said = problem(self.look_again())
            except CannotTell as error:
                said = str(error)
            if not said or deadline.passed():
                return said
            time.sleep(deadline.left(pause))

    def record(self) -> Record:
        """A closure whose record is lost counts as a person's."""
        record = read_record(self.host.first)
        if record["outage"]:
            # Without the configuration, which the tasks may have broken.
            return record
        for config in (instance.config("STARTD") for instance in self.host.executing):
            reason, since = config.value(MAINTENANCE_ATTRIBUTE), config.number(MAINTENANCE_SINCE_ATTRIBUTE, 0)
            if reason:
                record["outage"] = {
                    "reason": reason.strip('"'),
                    "campaign": "",
                    "since": since,
                    "phase": phases.BY_HAND,
                }
        return record

    def own_outage(self, record: Record, *allowed: str) -> Outage:
        outage = record["outage"]
        if outage is None:
            raise Refused("it has been opened meanwhile")
        if outage["campaign"] != self.campaign or outage["phase"] not in allowed:
            raise Refused(f"something else has taken it over ({published_reason(outage)})")
        own_or_killed = (self.request["worker"]["id"], self.request["replaces"])
        if "worker" in outage and outage["worker"]["id"] not in own_or_killed:
            raise Refused("another run is at work on it")
        return outage

    def _save(self, record: Record, outage: Optional[Outage]) -> None:
        record["outage"] = outage
        write_record(self.host.first, record)

    @contextlib.contextmanager
    def _changing(self) -> Iterator[Record]:
        """The step of a run that was killed goes on to its end here, and is waited for."""
        deadline = Deadline(LOCK_SECONDS)
        with contextlib.ExitStack() as stack:
            while True:
                try:
                    stack.enter_context(Journal(journal_folder(self.host.first)).locked())
                    break
                except Busy:
                    if deadline.passed():
                        raise
            self.look_again()
            yield self.record()
