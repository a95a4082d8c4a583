"""The sections on config."""

from typing import Dict, List, Optional

from ..typed import NotRequired, Section, TypedDict, section


@section("config_files")
class ConfigFiles(Section):
    pass


@section("config_loaded")
class ConfigLoaded(Section):
    pass


class LoadError(TypedDict):
    message: str
    file: Optional[str]
    line: Optional[int]
    # What HTCondor's message does not show, and the setting that it names.
    cause: NotRequired[str]
    knob: NotRequired[str]


class DaemonSettings(TypedDict):
    """Where a daemon's settings differ from the master's."""

    knobs: List[List[str]]
    unset: List[str]


class Digests(TypedDict):
    """What hosts are compared by where a value is withheld. Only digests of one `run` can be compared."""

    run: str
    # By the knob's name in upper case, then by `value` or `raw`.
    knobs: Dict[str, Dict[str, str]]


@section("config")
class ConfigSettings(Section):
    """It has either `error`, or the rest."""

    error: NotRequired[LoadError]
    daemon_list: NotRequired[List[str]]
    # The master's. `Knob(*stored)` reads one back.
    knobs: NotRequired[List[List[str]]]
    daemons: NotRequired[Dict[str, DaemonSettings]]
    digests: NotRequired[Optional[Digests]]


@section("config_values")
class ConfigValues(Section):
    pass
