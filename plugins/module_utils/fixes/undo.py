"""Undoing journalled changes, newest first. What someone has changed since is left alone, and reported."""

from typing import Callable, Dict, List, NamedTuple, Optional, Set, Tuple

from ..condor.installation import ConfigError
from ..errors import CannotTell, reason_for
from ..snapshot import Json
from . import configuring, files, reconfig, sources
from .aside import SetAside
from .base import Invalid, Refused
from .dropin import Dropin
from .journal import BEGUN, STANDING, UNDOING, UNDONE, WITHDRAWN, Journal, Run
from .operations import MakeDirectory, Operation, RemoveDirectory, ReplaceFile, SetOwner
from .site import Site
from .validation import validate

_INVERSES: Dict[str, Callable[[Json], Optional[Operation]]] = {
    "owner": SetOwner.inverse,
    "directory": MakeDirectory.inverse,
    "no_directory": RemoveDirectory.inverse,
    "file": ReplaceFile.inverse,
    "aside": SetAside.inverse,
    "reload": lambda _: None,
}


class Undone(NamedTuple):
    changes: List[str]
    diffs: List[str]
    left: List[str]
    permanent: List[str]
    # A daemon did not take the old configuration back.
    failures: List[str]


def open_records(run: Run) -> List[Json]:
    return [record for record in run.records if record["state"] in (BEGUN, STANDING, UNDOING)]


def roll_back(site: Site, journal: Journal, run: Run) -> Undone:
    return _Undo(site, journal, run, UNDONE).all(open_records(run))


def withdraw(site: Site, journal: Journal, run: Run, records: List[Json]) -> Undone:
    """A run takes back its own changes. It has already made sure that a reconfig brings in nothing else."""
    return _Undo(site, journal, run, WITHDRAWN).all(records)


class _Undo:
    def __init__(self, site: Site, journal: Journal, run: Run, final_state: str) -> None:
        self._site, self._journal, self._run, self._final_state = site, journal, run, final_state
        self._dry = site.options.check_mode
        self._result = Undone([], [], [], [], [])

    def all(self, records: List[Json]) -> Undone:
        """All entries go in one reconfig, where the oldest of them stood."""
        entries = [record for record in records if record["undo"]["kind"] == "entry"]
        for record in reversed(records):
            try:
                if record["undo"]["kind"] != "entry":
                    self._operation(record)
                elif record is entries[0]:
                    for path in sorted({each["undo"]["path"] for each in entries}):
                        self._entries(path, [each for each in entries if each["undo"]["path"] == path])
            except (CannotTell, OSError) as error:
                self._result.left.append(reason_for(error))
                # An entry that stays may need the files that its own fix made before it.
                if record["undo"]["kind"] == "entry":
                    needed = {each["fix"] for each in entries}
                    return self.all([each for each in records[: records.index(record)] if each["fix"] not in needed])
        return self._result

    def _mark(self, records: List[Json], state: str) -> None:
        if self._dry:
            return
        try:
            self._run.mark(records, state)
        except OSError as error:
            # A full disk must not keep a harmful change in place. The next undo finds out from the files.
            self._result.left.append(f"the journal could not be written: {reason_for(error)}")

    def _operation(self, record: Json) -> None:
        kind = record["undo"]["kind"]
        if kind == "action":
            self._result.permanent.append(record["description"])
        else:
            operation = _INVERSES[kind](record["undo"])
            if operation:
                if not self._dry:
                    operation.perform()
                self._result.changes.append(operation.description)
        self._mark([record], self._final_state)

    def _entries(self, path: str, records: List[Json]) -> None:
        site, before = self._site, Dropin.read(path)
        after, undone, changes = self._without(path, before, records)
        names: Set[str] = configuring.names_in(*(each["undo"][side] for each in undone for side in ("before", "after")))
        site.look_again()
        if self._final_state == UNDONE and after.text != before.text:
            self._refuse_harm(path, after)
        if after.text != before.text:
            self._mark(undone, UNDOING)
            if not self._dry:
                configuring.install(site, path, after, records[0]["undo"]["file"])
                site.look_again()
            self._result.changes.extend(changes)
            self._result.diffs.append(configuring.diff(path, before, after))
        elif not self._dry:
            files.remove_leftover(path)
        if not self._dry and self._daemons_lag(names):
            if after.text == before.text:
                if self._final_state == UNDONE:
                    reconfig.refuse_side_effects(site, names | configuring.unfinished_names(self._journal))
                self._result.changes.append(reconfig.Reload.description)
            problem = reconfig.reconfigure(site, names)
            if problem:
                self._result.failures.append(problem)
                return
        self._mark(undone, self._final_state)

    def _without(self, path: str, dropin: Dropin, records: List[Json]) -> Tuple[Dropin, List[Json], List[str]]:
        undone, changes = [], []
        for record in reversed(records):
            undo = record["undo"]
            key = (undo["key"][0], undo["key"][1])
            label, now = f"the entry {key[0]} {key[1]}", dropin.block(key)
            if now == undo["after"]:
                dropin = dropin.with_block(key, undo["before"])
                changes.append(f"{path}: {'restore' if undo['before'] else 'remove'} {label}")
            elif now is not None and now != undo["before"]:
                self._result.left.append(f"{label} in {path} has been changed since, so it is left alone")
                continue
            undone.append(record)
        return dropin, undone, changes

    def _refuse_harm(self, path: str, after: Dropin) -> None:
        installation = self._site.installation
        configuring.refuse_unwritable(path)
        try:
            installation.config()
        except ConfigError:
            # The drop-in may be the very reason, and no daemon is told until the files load again.
            return
        try:
            validate(installation, sources.candidate(installation, path, after.text), [])
        except Invalid as error:
            raise Refused(f"the site's files have come to depend on the drop-in. {error}") from None
        if installation.master:
            reconfig.refuse_side_effects(self._site, configuring.unfinished_names(self._journal))

    def _daemons_lag(self, names: Set[str]) -> bool:
        installation = self._site.installation
        if installation.master is None:
            return False
        installation.config()
        try:
            return bool(reconfig.what_lags(installation, names))
        except CannotTell:
            return True
