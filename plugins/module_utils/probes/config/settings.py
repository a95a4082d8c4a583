"""The `config` section: what the files say, for each daemon, with file and line."""

import re
from typing import Dict, List, Optional, Set, Tuple

from ...condor.config import Config, Knob
from ...condor.instance import ConfigError, LiveInstance
from ...condor.second_daemons import MAX_SECOND_DAEMONS
from ...model.redaction import REMOVED, Discretion, digest, discretion, redact_config_error, redact_knob, redact_source
from ...model.sections.config import ConfigSettings, DaemonSettings, Digests, LoadError
from ...system.deadlines import Background, once
from ..declaring import probe

# Defaults and detected values that are kept beside what the site has set.
_ALWAYS_KEPT = (
    "CONDOR_VERSION FULL_HOSTNAME DAEMON_LIST COLLECTOR_HOST COLLECTOR_PORT UID_DOMAIN TRUST_DOMAIN "
    "LOG LOCK RUN SPOOL EXECUTE LOCAL_CONFIG_DIR LOCAL_CONFIG_DIR_EXCLUDE_REGEXP USE_SHARED_PORT SHARED_PORT_PORT"
).split()


@probe(subset="config", without_config=True)
def collect(instance: LiveInstance) -> ConfigSettings:
    try:
        configs = _configs(instance)
    except ConfigError as error:
        from .load_errors import explained

        return {"error": explained(instance, describe_error(error.message))}
    # Now, while there is a deadline: with many thousands of settings it takes seconds.
    secrets_of(instance)
    common = _kept(configs["MASTER"])
    shown = [stored_in(instance, knob) for knob in common]
    section: ConfigSettings = {
        "daemon_list": instance.daemon_list(),
        "knobs": shown,
        "daemons": {
            name: _differences(instance, common, config) for name, config in configs.items() if name != "MASTER"
        },
        "digests": _digests(common, shown),
    }
    beyond = len(instance.second_daemons()) - MAX_SECOND_DAEMONS
    if beyond > 0:
        section["notes"] = [f"Of {beyond:,} daemons under -local-name, only state, log and settings were examined."]
    return section


def stored(knob: Knob) -> List[str]:
    """The form of a knob in any section. `Knob(*stored)` reads it back."""
    return list(redact_knob(knob))


def stored_raw(knob: Knob) -> List[str]:
    """`stored`, for a knob that is compared by its raw value. The expanded one can hold another setting's secret."""
    return stored(knob._replace(value=knob.raw))


def stored_in(instance: LiveInstance, knob: Knob) -> List[str]:
    """`stored`, for a knob of the instance's files whose expanded value a check reads."""
    shown = discretion_of(instance).shown(knob)
    return list(shown._replace(origin=redact_source(knob.origin)))


@once
def discretion_of(instance: LiveInstance) -> Discretion:
    if instance.second_daemon:
        return discretion_of(instance.whole)
    return discretion(dict.fromkeys(knob for config in _configs(instance).values() for knob in config))


@once
def secrets_of(instance: LiveInstance) -> Tuple[Set[str], Set[str]]:
    return discretion_of(instance).secrets()


def _configs(instance: LiveInstance) -> Dict[str, Config]:
    names = (name for name in instance.daemon_list() if name != "SHARED_PORT")
    asked = {name: Background(instance.config, name) for name in names}
    return {name: work.result(instance.deadline, "condor_config_val") for name, work in asked.items()}


def _digests(knobs: List[Knob], shown: List[List[str]]) -> Optional[Digests]:
    if not digest(""):
        return None
    withheld = (knob for knob, (_, value, raw, _) in zip(knobs, shown) if REMOVED in value + raw)
    return {"run": digest(""), "knobs": {knob.name.upper(): _digests_of(knob) for knob in withheld}}


def _digests_of(knob: Knob) -> Dict[str, str]:
    forms = {"value": knob.value, "raw": knob.raw}
    return {form: digest(knob.name.upper() + "=" + re.sub(r"[\s,]+", "", text)) for form, text in forms.items()}


def describe_error(message: str) -> LoadError:
    """The innermost file that HTCondor names, which is where the mistake is."""
    message = redact_config_error(message)
    places = re.findall(r'Error "(?P<file>[^"]+)", Line (?P<line>[1-9]\d*)', message) or [
        (file, line) for line, file in re.findall(r"Error Line (\d+) while reading \w+ source (.+)", message)
    ]
    file, line = places[0] if places else (None, None)
    return {"message": message, "file": file, "line": int(line) if line else None}


def _kept(config: Config) -> List[Knob]:
    kept: Dict[str, Knob] = {knob.name: knob for knob in config.set_by_site()}
    for knob in filter(None, map(config.exact, _ALWAYS_KEPT)):
        kept.setdefault(knob.name, knob)
    return list(kept.values())


def _differences(instance: LiveInstance, common: List[Knob], config: Config) -> DaemonSettings:
    own = _kept(config)
    shared, names = set(common), {knob.name for knob in own}
    settings: DaemonSettings = {
        "knobs": [stored_in(instance, knob) for knob in own if knob not in shared],
        "unset": [knob.name for knob in common if knob.name not in names],
    }
    return (
        {**settings, "subsystem": config.subsystem, "local_name": config.local_name} if config.local_name else settings
    )
