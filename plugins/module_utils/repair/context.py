"""The instance that is being changed, as a fix sees it."""

import time
from typing import Any, Callable, List, Mapping, NamedTuple, Optional, Set

from ..condor.discovery import Node
from ..condor.instance import LiveInstance
from ..state.dropin import Dropin
from ..system.deadlines import Deadline, once, within
from ..system.errors import CannotTell, reason_for
from .candidates import dropin_path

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
        self.instance = next(each for each in node.instances if each.config_path == path)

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
        """`DAEMON.NAME` if the site has set that, since it beats `NAME` in any file. Otherwise `NAME`."""
        knob = self.instance.config(daemon).exact(f"{daemon}.{name}")
        return f"{daemon}.{name}" if knob else name
