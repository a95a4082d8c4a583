"""Daemons that run under `-local-name`, such as a second schedd, and what HTCondor does differently for them."""

import contextlib
import os
import re
import shlex
from typing import Dict, List, NamedTuple, Optional

from .config import DEFAULT_ORIGIN, Config, Knob
from .daemon_names import DAEMON_NAMES

_SUBSYSTEM_OF_PROGRAM = {
    f"condor_{name.lower()}": name for name in DAEMON_NAMES if name not in ("MASTER", "SHARED_PORT")
}


class LocalName(NamedTuple):
    # What the daemon is, such as SCHEDD.
    subsystem: str
    # The prefix of its own settings.
    name: str


def local_name_of(masters: Config, daemon: str) -> Optional[LocalName]:
    """The master itself adds `-local-name DAEMON` to a daemon that is not listed under its usual name."""
    program = os.path.basename(masters.value(daemon))
    subsystem = daemon if daemon in DAEMON_NAMES else _SUBSYSTEM_OF_PROGRAM.get(program)
    given = re.search(r"""(?:^|[\s"])-local-name\s+'?([\w.-]+)""", masters.value(f"{daemon}_ARGS"))
    if subsystem is None or daemon == "MASTER" or (subsystem == daemon and not given):
        return None
    return LocalName(subsystem, given.group(1) if given else daemon)


def with_own_files(config: Config) -> Config:
    """Under a local name a daemon inherits neither the log nor the address file, though the dump shows them."""
    log_name = "".join(word.capitalize() for word in config.local_name.split("_"))
    defaults = {"LOG": f"{config.value('LOG')}/{log_name}Log", "ADDRESS_FILE": "", "SUPER_ADDRESS_FILE": ""}
    names = {f"{config.local_name}.{config.subsystem}_{ending}": value for ending, value in defaults.items()}
    own = [Knob(name, value, value, DEFAULT_ORIGIN) for name, value in names.items() if not config.exact(name)]
    return config.with_knobs([*config, *own])


def settings_in_environment(masters: Config, daemon: str) -> Dict[str, str]:
    """The `_CONDOR_` variables of DAEMON_ENVIRONMENT, the older way to give a second daemon its own settings."""
    with contextlib.suppress(ValueError):
        entries = (
            entry.strip().partition("=") for entry in environment_entries(masters.value(f"{daemon}_ENVIRONMENT"))
        )
        return {name[len("_CONDOR_") :]: value for name, _, value in entries if name.upper().startswith("_CONDOR_")}
    return {}


def environment_entries(value: str) -> List[str]:
    """Of an environment in either of HTCondor's syntaxes. Raises ValueError where the quotation marks do not pair."""
    if not value.startswith('"'):
        return re.split(r"[;\n]", value)
    if not re.fullmatch(r'"(?:[^"]|"")*"', value):
        raise ValueError("the quotation marks do not pair")
    words = shlex.shlex(value[1:-1], posix=True)
    words.whitespace_split, words.quotes, words.escape, words.commenters = True, "'", "", ""
    return list(words)
