"""Putting the closure into the drop-in and taking it out, through the repair engine and all its safeguards."""

import contextlib
import glob
import os
from typing import Callable, List, Optional

from ..condor.daemons import pending_edits
from ..condor.instance import LiveInstance
from ..fixes.node import maintenance
from ..model.sections.maintenance import Outage
from ..model.snapshot import Json
from ..model.steps import COMPLETE
from ..repair import configuring, reconfig
from ..repair.change import Change, Options, Prepare, Repair
from ..repair.engine import Engine
from ..repair.session import take_turns
from ..state.dropin import Dropin
from ..state.journal import Journal, new_run_id
from ..state.maintenance import journal_folder
from ..system.errors import Refused
from .reasons import published_reason


class Switch:
    def __init__(self, dropin: str, accept_pending: bool, seconds: float) -> None:
        self._options = Options(new_run_id(), accept_pending=accept_pending, dropin=dropin)
        self._seconds = seconds

    def close(self, instance: LiveInstance, outage: Outage, load_edits: bool = False) -> None:
        failed = bool(outage.get("failure"))
        arguments = {"reason": published_reason(outage), "since": outage["since"], "campaign": outage["campaign"]}
        self._apply(instance, maintenance.prepare, {**arguments, "failed": failed}, load_edits)

    def open(self, instance: LiveInstance) -> None:
        self._apply(instance, maintenance.prepare, {}, False)
        for path in glob.glob(f"{glob.escape(journal_folder(instance))}/*.jsonl"):
            with contextlib.suppress(FileNotFoundError):
                os.remove(path)

    def load_edits(self, instance: LiveInstance) -> None:
        """The tasks' own edits, so that the tests see the node as the next reconfig would leave it."""
        if any(pending_edits(instance, daemon) for daemon in reconfig.listening(instance)):
            self._apply(instance, lambda repair, _: Change([reconfig.Reload(repair)]), {}, True)

    def _apply(self, instance: LiveInstance, prepare: Prepare, arguments: Json, load_edits: bool) -> None:
        # With no master there is nobody to tell. The engine then only validates, and the file waits for the next start.
        options = self._options._replace(
            export=instance.master is None, accept_pending=load_edits or self._options.accept_pending
        )
        step = {"id": "1", "fix": maintenance.NAME, "subject": maintenance.SUBJECT, "stage": 0}
        steps = [{**step, "config": instance.config_path, "arguments": arguments}]
        (outcome,) = take_turns(_applying(prepare), steps, options, self._seconds)
        if outcome["status"] not in COMPLETE:
            raise Refused(outcome["reason"])


def _applying(prepare: Prepare) -> Callable[[Repair, Journal, List[Json]], List[Json]]:
    def work(repair: Repair, _: Journal, steps: List[Json]) -> List[Json]:
        journal = Journal(journal_folder(repair.instance))
        os.makedirs(journal.directory, 0o700, exist_ok=True)
        (outcome,) = Engine(repair, journal, {maintenance.NAME: prepare}).apply(steps)
        export: Optional[Json] = outcome.pop("export", None)
        if export:
            configuring.install(repair, export["path"], Dropin(export["text"]), None)
        return [outcome]

    return work
