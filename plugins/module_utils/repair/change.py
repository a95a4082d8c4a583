"""What a fix is given, a Repair, and what it returns, a Change. See docs/extending.md."""

import os
import time
from typing import Any, Callable, Container, List, Mapping, NamedTuple, Optional, Sequence, Set

from ..condor.discovery import Node
from ..condor.instance import LiveInstance
from ..condor.second_daemons import with_second_daemon
from ..model.snapshot import Json
from ..state.candidates import dropin_path
from ..state.dropin import TEXT, Dropin, Entry, Setting
from ..system import safe_files
from ..system.deadlines import Deadline, once, within
from ..system.errors import CannotTell, reason_for

LOOK_SECONDS = 60.0


class Options(NamedTuple):
    run_id: str
    check_mode: bool = False
    export: bool = False
    accept_pending: bool = False
    dropin: str = ""
    # What all the steps of a run share, such as the content of a file.
    payload: Mapping[str, Any] = {}


class Repair:
    def __init__(self, instance: LiveInstance, options: Options, deadline: Deadline, scratch: str) -> None:
        self.instance = instance
        self.options = options
        self.deadline = deadline
        self.reconfigured_at = time.time()
        # In check mode, the paths that earlier steps would have put right by now.
        self.assumed_fixed: Set[str] = set()
        # The drop-in with the edits of the steps that wait for the reconfig, if any do.
        self.draft: Optional[Dropin] = None
        self._scratch = scratch

    def look_again(self) -> None:
        """A LiveInstance remembers its answers, so a change shows only in a new one."""
        path = self.instance.config_path
        node = Node([path], Deadline(LOOK_SECONDS), self._scratch)
        whole = next(instance for instance in node.instances if instance.config_path == path)
        second = self.instance.second_daemon
        self.instance = with_second_daemon(whole, second) if second else whole

    def wait_until(self, problem: Callable[["Repair"], str], seconds: float) -> str:
        """Ask until nothing is wrong. Gives what was still wrong when the time was over."""
        deadline, pause = Deadline(seconds), 0.2
        while True:
            try:
                self.look_again()
                said = within(LOOK_SECONDS, "the verification", problem, self)
            except Exception as error:
                said = reason_for(error)
                if not isinstance(error, (CannotTell, OSError)):
                    return said
            if not said or deadline.passed():
                return said
            time.sleep(deadline.left(pause))
            pause = min(pause * 2, 2.0)

    @property
    @once
    def dropin_path(self) -> str:
        return dropin_path(self.instance, self.options.dropin)

    def subjects(self, fix: str) -> List[str]:
        """The subjects for which the drop-in has an entry of this fix, or is about to."""
        return (self.draft or Dropin.read(self.dropin_path)).subjects(fix)

    def winning_name(self, daemon: str, name: str) -> str:
        """`LOCALNAME.NAME` or `DAEMON.NAME` if the site has set that, which beats `NAME` in any file. Else `NAME`."""
        config = self.instance.config(daemon)
        return next((f"{prefix}.{name}" for prefix in config.prefixes if config.exact(f"{prefix}.{name}")), name)

    def appending(self, daemon: str, name: str, item: str) -> Setting:
        """The setting that adds an item to one of the site's lists, such as STARTD_ATTRS."""
        winner = self.winning_name(daemon, name)
        return Setting(winner, f"$({winner}) {item}", TEXT, daemon)


class Operation:
    # What the plan shows. The same state must give the same text, since a reviewed plan is compared by it.
    description = ""
    reversible = True
    path = ""

    def record(self) -> Json:
        """What the journal needs in order to undo this, whether or not `perform` got to its end."""
        raise NotImplementedError

    def perform(self) -> None:
        """Raises Refused only if it has changed nothing."""
        raise NotImplementedError

    def refuse_obstacles(self, undone_first: Container[str]) -> None:
        """Raises what `perform` is known to run into, once the changes to those other paths are undone."""
        folder = os.path.dirname(self.path)
        if os.path.isdir(folder):
            safe_files.refuse_read_only(folder)
        safe_files.refuse_immutable(self.path)


class Change(NamedTuple):
    """In the order of its fields. `Change()` means that there is nothing to do."""

    operations: Sequence[Operation] = ()
    entries: Sequence[Entry] = ()
    removals: Sequence[str] = ()
    # Given the instance as it would be with the entries. It raises Refused or Invalid.
    examine: Optional[Callable[[LiveInstance], None]] = None
    after_reconfig: Sequence[Operation] = ()
    # Says what is still wrong, or nothing. It is asked again until `verify_seconds` are over.
    verify: Optional[Callable[[Repair], str]] = None
    verify_seconds: float = 30.0
    # The parts that are left for a person.
    left: Sequence[str] = ()
    # What the user should know, though it stops nothing. `examine` may add to it.
    warnings: Sequence[str] = ()
    # The daemons still run with these entries, which something has taken from the file. That is no edit of the site's.
    puts_back: bool = False


Prepare = Callable[[Repair, Json], Change]
