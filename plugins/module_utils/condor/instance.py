"""One HTCondor instance as a node sees it: its files' settings, its accounts and its tools."""

import contextlib
import os
import re
from typing import Any, Dict, List, Mapping, Optional, Tuple

from ..system.absences import absence_of, library_file
from ..system.accounts import account_named, account_numbered
from ..system.commands import Account, Output, TimedOut
from ..system.deadlines import once
from ..system.errors import CannotTell
from ..system.grouping import grouped
from ..system.processes import Process
from .addresses import daemon_key
from .config import DEFAULT_ORIGIN, Config, Knob, parse_dump
from .config_files import local_sources
from .local_names import LocalName, local_name_of, settings_in_environment, with_own_files
from .logs import TAIL_BYTES, Tail, read_tail
from .tools import COMMAND_SECONDS, Tools

# In HTCondor 25 the tool only prints this and goes on, while a daemon still exits at it.
_NO_NETWORK = "validate_network_interfaces:"
_NO_LIBRARY = re.compile(r"error while loading shared libraries: (\S+): (.*)")


class ConfigError(CannotTell):
    """HTCondor refused to load the configuration."""

    def __init__(self, message: str) -> None:
        super().__init__("HTCondor cannot load the configuration")
        self.message = message


class LiveInstance:
    """Answers are remembered, so probes can share them. Discover again to see a change."""

    def __init__(
        self,
        name: str,
        config_path: str,
        tools: Tools,
        owner: Account,
        master: Optional[Process],
        processes: List[Process],
    ) -> None:
        self.name = name
        self.config_path = config_path
        self.tools = tools
        self.owner = owner
        self.master = master
        self.processes = processes
        self.deadline = tools.deadline
        self.siblings: List[LiveInstance] = []
        self.options: Mapping[str, Any] = {}
        # Why each need not be asked, by its `daemon_key` or by its host and port.
        self.silent_peers: Mapping[str, str] = {}
        # The settings that daemons have told, each by its name, its address and the time of its last reconfig.
        self.told_settings: Dict[Tuple[str, str, float], List[Knob]] = {}
        # Where a second daemon stands in for the usual one, its name and its instance: see second_daemons.py.
        self.second_daemon = ""
        self.whole = self

    @property
    def personal(self) -> bool:
        """Started without root. Its configuration is that user's word, which root must not act on."""
        return self.owner.uid != 0

    @property
    def privileged(self) -> bool:
        """Whether this process can see what the daemons see."""
        return os.geteuid() in (0, self.owner.uid)

    @once
    def _dump(self, daemon: str) -> Config:
        local = self._local_name(daemon)
        reader = ["-subsystem", local.subsystem, "-local-name", local.name] if local else ["-subsystem", daemon]
        knobs = settings_in_environment(self.config(), daemon) if local else {}
        output = self.tools.run("condor_config_val", *reader, "-dump", "-expand", "-verbose", knobs=knobs)
        if output.status < 0:
            raise CannotTell(f"condor_config_val failed: {output.complaint()}")
        unloaded = _NO_LIBRARY.search(output.stderr) if output.status else None
        if unloaded:
            raise CannotTell(f"the library {library_file(unloaded[1])} cannot be loaded: {unloaded[2]}")
        if output.status and self.privileged and not os.path.exists(self.config_path):
            raise ConfigError(f"{self.config_path} {absence_of(self.config_path)}.")
        if output.status and not self.privileged and "Permission denied" in output.stderr:
            raise CannotTell(f"only root can read the configuration: {output.complaint()}")
        if output.status and re.search(r"(?i)config|ERROR \"", output.stderr.replace("condor_config_val", "")):
            raise ConfigError(output.stderr.strip()[-2000:])
        if _NO_NETWORK in output.stderr:
            raise ConfigError(output.stderr.strip()[-2000:])
        config = Config(parse_dump(output.stdout), daemon, *(local or ()))
        config.dump = output.stdout
        if output.status or not config.value("CONDOR_VERSION"):
            raise CannotTell(f"condor_config_val printed no configuration: {output.complaint()}")
        if not self.privileged:
            _refuse_partial_view(config)
        return with_own_files(config) if local else config

    def _local_name(self, daemon: str) -> Optional[LocalName]:
        return None if daemon == "MASTER" else local_name_of(self.config(), daemon)

    def second_daemons(self) -> Dict[str, str]:
        """The subsystem of each of HTCondor's daemons that is listed under another name, such as SCHEDD2."""
        found = {daemon: self._local_name(daemon) for daemon in self.daemon_list()}
        return {daemon: local.subsystem for daemon, local in found.items() if local and local.subsystem != daemon}

    def listed_name(self, daemon: str) -> str:
        """The name by which the master knows it."""
        return daemon

    def config(self, daemon: str = "MASTER") -> Config:
        """What `daemon` would read from the files now."""
        return self._dump(daemon.upper())

    def daemon_list(self) -> List[str]:
        config = self.config()
        names = ["MASTER", *config.items("DAEMON_LIST"), *config.items("MASTER_HA_LIST")]
        return list(dict.fromkeys(name.upper() for name in names))

    def daemon_configs(self) -> List[Config]:
        """What each listed daemon would read, the master first. The shared port daemon only passes connections on."""
        return [self.config(name) for name in self.daemon_list() if name != "SHARED_PORT"]

    def condor_account(self) -> Account:
        """Who the daemons act as."""
        if self.personal:
            return self.owner
        ids = self.tools.env.get("CONDOR_IDS") or self.config().value("CONDOR_IDS")
        numbers = re.match(r"(\d+)\.(\d+)", ids)
        if numbers:
            return account_numbered(int(numbers.group(1)))._replace(gid=int(numbers.group(2)))
        account = account_named("condor")
        if ids:
            raise CannotTell(f"CONDOR_IDS = {ids} is not uid.gid")
        if account is None:
            raise CannotTell("there is no condor user and no CONDOR_IDS")
        return account

    def children_of(self, parent: Process) -> List[Process]:
        return [process for process in self.processes if process.parent == parent.pid]

    @once
    def own_processes(self) -> List[Process]:
        """The master and what descends from it, down to the starters. What those run is a job's."""
        children = grouped(self.processes, lambda process: process.parent)
        found = [self.master] if self.master else []
        for process in found:
            found += children.get(process.pid, []) if process.name != "condor_starter" else []
        return found

    def require_not_silent(self, address: str) -> None:
        """For a daemon that the audit of its host, or of this one, has already waited for in vain."""
        key = daemon_key(address)
        reason = self.silent_peers.get(key) or self.silent_peers.get(key.partition("/")[0])
        if reason:
            raise TimedOut(reason)

    def read_log(self, path: str, budget: int = TAIL_BYTES) -> Tail:
        """A user's own configuration could name any file for root to read, so only that user's files are read."""
        return read_tail(path, budget, self.owner.uid if self.personal else None)

    def ask(
        self,
        tool: str,
        *arguments: str,
        knobs: Optional[Mapping[str, str]] = None,
        seconds: float = COMMAND_SECONDS,
        stdin: str = "",
    ) -> Output:
        """Run a tool that talks to a daemon, without the traces that it would leave on the node."""
        if "-address" in arguments:
            self.require_not_silent(arguments[arguments.index("-address") + 1])
        if tool == "condor_q" and "-name" not in arguments and self._are_all_stopped("condor_schedd"):
            raise TimedOut("the schedd is stopped by a signal")
        overrides = {**self._knobs_for_asking(), **(knobs or {})}
        return self.tools.run(tool, *arguments, knobs=overrides, seconds=seconds, stdin=stdin)

    def _are_all_stopped(self, program: str) -> bool:
        children = self.children_of(self.master) if self.master else []
        return {child.stopped for child in children if child.name == program} == {True}

    def ask_briefly(
        self, tool: str, *arguments: str, knobs: Optional[Mapping[str, str]] = None, seconds: float = COMMAND_SECONDS
    ) -> Output:
        """`ask` for a short question that is safe to repeat.

        Loading Kerberos and SciTokens doubles the cost of such a call. Under the stock list of methods
        they come after FS and IDTOKENS, so a first try does without them.
        """
        lists = self.config().matching(r"(?:\w+\.)?SEC_\w+_AUTHENTICATION_METHODS")
        if all(knob.origin == DEFAULT_ORIGIN for knob in lists):
            quick = {**(knobs or {}), "SEC_CLIENT_AUTHENTICATION_METHODS": "FS,IDTOKENS"}
            output = self.ask(tool, *arguments, knobs=quick, seconds=seconds)
            if output.status == 0 and output.stdout:
                return output
        return self.ask(tool, *arguments, knobs=knobs, seconds=seconds)

    @once
    def _knobs_for_asking(self) -> Dict[str, str]:
        """Tools append to known_hosts and create a SciTokens cache, so they get a copy and a dead end."""
        config = self.config()
        user = account_numbered(self.owner.uid if self.privileged else os.geteuid())
        original = config.value("SEC_KNOWN_HOSTS") or (
            f"{user.home}/.condor/known_hosts" if user.uid else config.value("SEC_SYSTEM_KNOWN_HOSTS")
        )
        known = ""
        with contextlib.suppress(OSError):
            descriptor = os.open(original, os.O_RDONLY | os.O_NONBLOCK | os.O_NOFOLLOW)
            with open(descriptor, encoding="utf-8", errors="surrogateescape") as file:
                # The copy belongs to the user, so it must not hold what that user could not read.
                if user.uid == 0 or os.fstat(descriptor).st_uid == user.uid:
                    known = file.read()
        copy = self.tools.scratch_file(known)
        return {"SEC_KNOWN_HOSTS": copy, "SEC_SYSTEM_KNOWN_HOSTS": copy, "SEC_SCITOKENS_CACHE": f"{copy}/none"}


def _refuse_partial_view(config: Config) -> None:
    """HTCondor skips a file that it may not read in silence, which would give a user the wrong settings."""
    for path in local_sources(config):
        if os.path.isfile(path) and not os.access(path, os.R_OK):
            raise CannotTell(f"only root can read {path}")
