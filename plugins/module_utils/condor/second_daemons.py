"""An instance as it looks with one of its second daemons, such as SCHEDD2, in the place of the usual one.

Whatever is written for "the schedd" then works on the second schedd: its settings, process, log and queue.
"""

import copy
import re
from typing import Dict, List

from ..system.deadlines import once
from ..system.errors import CannotTell
from .config import Config
from .daemons import daemons
from .instance import LiveInstance
from .tools import Tools

# Where tools such as condor_history and condor_job_router_info look for a daemon's files and routes.
_READ_BY_TOOLS = re.compile(r"SPOOL|HISTORY|JOB_QUEUE_LOG|JOB_EPOCH_HISTORY|STARTD_HISTORY|JOB_ROUTER_\w+")
# A central manager may have hundreds of child collectors.
MAX_SECOND_DAEMONS = 16


class WithSecondDaemon(LiveInstance):
    def __init__(self, whole: LiveInstance, daemon: str) -> None:
        tools = copy.copy(whole.tools)
        super().__init__(whole.name, whole.config_path, tools, whole.owner, whole.master, whole.processes)
        self.whole, self.siblings, self.options = whole, whole.siblings, whole.options
        self.second_daemon, self.subsystem = daemon, whole.second_daemons()[daemon]
        config, usual = whole.config(daemon), whole.config()
        own = (knob.name.rpartition(".")[2].upper() for knob in config.matching(_READ_BY_TOOLS.pattern))
        differing = {f"_CONDOR_{name}": config.value(name) for name in own if config.value(name) != usual.value(name)}
        tools.env = {**tools.env, **differing}

    def listed_name(self, daemon: str) -> str:
        return self.second_daemon if daemon == self.subsystem else daemon

    def daemon_list(self) -> List[str]:
        usual = (name for name in self.whole.daemon_list() if name not in self.whole.second_daemons())
        return list(dict.fromkeys([*usual, self.subsystem]))

    @once
    def _dump(self, daemon: str) -> Config:
        return self.whole.config(self.listed_name(daemon)).called(daemon)

    @once
    def _knobs_for_asking(self) -> Dict[str, str]:
        return {**self.whole._knobs_for_asking(), **knobs_to_find(self, self.tools)}


def knobs_to_find(instance: LiveInstance, tools: Tools) -> Dict[str, str]:
    """A tool finds the local daemon by its address file, and would otherwise get the usual daemon's answer."""
    subsystem = instance.whole.second_daemons()[instance.second_daemon] if instance.second_daemon else ""
    if subsystem not in ("SCHEDD", "STARTD"):
        return {}
    # Without an address, the tool goes on to look for this name, and finds nothing.
    name = f"{instance.second_daemon.lower()}-that-has-no-address"
    path = tools.scratch_file(daemons(instance)[subsystem].address + "\n")
    own = {"ADDRESS_FILE": path, "SUPER_ADDRESS_FILE": path, "DAEMON_AD_FILE": "", "HOST": "", "NAME": name}
    return {f"{subsystem}_{ending}": value for ending, value in own.items()}


def with_second_daemon(whole: LiveInstance, daemon: str) -> LiveInstance:
    if daemon not in whole.second_daemons():
        raise CannotTell(f"DAEMON_LIST has no second daemon {daemon}")
    return WithSecondDaemon(whole, daemon)
