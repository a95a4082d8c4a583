"""The `config` section: what the files say, for each daemon, with file and line."""

import re
from typing import Dict, List, Set

from ..condor.config import Config, Knob
from ..condor.installation import ConfigError, Installation
from ..deadlines import Background
from ..redaction import redact_log, redact_setting, without_expanded_secrets
from ..snapshot import Json
from .base import Probe

# Defaults and detected values that are kept beside what the site has set.
_ALWAYS_KEPT = (
    "CONDOR_VERSION FULL_HOSTNAME DAEMON_LIST COLLECTOR_HOST COLLECTOR_PORT UID_DOMAIN TRUST_DOMAIN "
    "LOG LOCK RUN SPOOL EXECUTE LOCAL_CONFIG_DIR LOCAL_CONFIG_DIR_EXCLUDE_REGEXP USE_SHARED_PORT SHARED_PORT_PORT"
).split()


def collect(installation: Installation) -> Json:
    try:
        names = installation.daemon_list()
        asked = {name: Background(installation.config, name) for name in names if name != "SHARED_PORT"}
        configs = {name: work.result(installation.deadline, "condor_config_val") for name, work in asked.items()}
    except ConfigError as error:
        return {"error": describe_error(error.message)}
    common = _kept(configs["MASTER"])
    return {
        "daemon_list": names,
        "knobs": [stored(knob) for knob in common],
        "daemons": {name: _differences(common, config) for name, config in configs.items() if name != "MASTER"},
    }


def stored(knob: Knob) -> List[str]:
    """The form of a knob in any section. `Knob(*stored)` reads it back."""
    return [knob.name, redact_setting(knob.name, knob.value), redact_setting(knob.name, knob.raw), knob.origin]


def describe_error(message: str) -> Json:
    """The innermost file that HTCondor names, which is where the mistake is."""
    places = re.findall(r'Error "(?P<file>[^"]+)", Line (?P<line>[1-9]\d*)', message) or [
        (file, line) for line, file in re.findall(r"Error Line (\d+) while reading \w+ source (.+)", message)
    ]
    file, line = places[0] if places else (None, None)
    return {"message": redact_log(message), "file": file, "line": int(line) if line else None}


def _kept(config: Config) -> List[Knob]:
    kept: Dict[str, Knob] = {knob.name: knob for knob in without_expanded_secrets(config.set_by_site())}
    for knob in filter(None, map(config.exact, _ALWAYS_KEPT)):
        kept.setdefault(knob.name, knob)
    return list(kept.values())


def _differences(common: List[Knob], config: Config) -> Json:
    own = _kept(config)
    shared: Set[Knob] = set(common)
    names = {knob.name for knob in own}
    return {
        "knobs": [stored(knob) for knob in own if knob not in shared],
        "unset": [knob.name for knob in common if knob.name not in names],
    }


PROBES = [Probe("config", "config", collect)]
