"""The sections on config. A setting is stored as a list of strings, which `Knob(*stored)` reads back."""

from typing import Dict, List, Optional, Sequence, Tuple

from ..typed import NotRequired, Section, TypedDict, section


class Override(TypedDict):
    knob: List[str]
    # What it would be without the stray files. None where it would be unset.
    without: Optional[List[str]]


class StrayFile(TypedDict):
    path: str
    # None where the configuration does not load without the stray files.
    changes: Optional[List[Override]]


class ReplacedList(TypedDict):
    """A line that sets a list without `$(LIST)`."""

    name: str
    value: str
    # Each item that it took away, with the file and line that had listed it.
    lost: List[Tuple[str, str, int]]
    file: str
    line: int
    # Whether the file is the drop-in.
    by_repair: NotRequired[bool]


class WritablePath(TypedDict):
    path: str
    who: str
    mode: str
    is_folder: bool


@section("config_files")
class ConfigFiles(Section):
    strays: List[StrayFile]
    replaced_lists: List[ReplacedList]
    # The site's settings that another line refers to, in capitals.
    mentioned: List[str]
    writable: List[WritablePath]


class Difference(TypedDict):
    daemon: str
    name: str
    # None where the setting is unset on that side.
    files: Optional[List[str]]
    running: Optional[List[str]]


@section("config_loaded")
class ConfigLoaded(Section):
    differences: List[Difference]


class LoadError(TypedDict):
    message: str
    file: Optional[str]
    line: Optional[int]
    # What HTCondor's message does not show, and the setting that it names.
    cause: NotRequired[str]
    knob: NotRequired[str]
    # The main file's folder, if that is empty or gone.
    lost_folder: NotRequired[str]


class DaemonSettings(TypedDict):
    """Where a daemon's settings differ from the master's."""

    knobs: List[List[str]]
    unset: List[str]
    # Of a daemon under -local-name.
    subsystem: NotRequired[str]
    local_name: NotRequired[str]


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
    # The master's.
    knobs: NotRequired[List[List[str]]]
    daemons: NotRequired[Dict[str, DaemonSettings]]
    digests: NotRequired[Optional[Digests]]


class StoredKind(TypedDict):
    """The fields of a `knob_kinds.Kind`."""

    name: str
    readers: Sequence[str]
    fatal: bool
    low: Optional[float]
    high: Optional[float]


class ValueFault(TypedDict):
    knob: List[str]
    kind: StoredKind
    # empty, syntax, type, range, or reference: one word, which parses as the name of an attribute.
    problem: str
    # The daemons whose configuration has this value.
    seen_by: List[str]
    unset_macros: List[str]


class StoredSpoilt(TypedDict):
    """The fields of a `blemishes.Spoilt`."""

    name: str
    origin: str
    problem: str
    found: str
    weak: bool
    reaches: List[str]


class TransformMistake(TypedDict):
    # Without its value.
    knob: List[str]
    family: str
    statement: str
    keyword: str
    name: str
    conditional: bool
    problem: str
    # The part of the statement to speak of.
    word: str
    # False where a job could have an attribute of that name.
    sure: bool


@section("config_values")
class ConfigValues(Section):
    # Whether the values were read with a running master's environment.
    environment_known: bool
    faults: List[ValueFault]
    spoilt: NotRequired[List[StoredSpoilt]]
    transforms: NotRequired[List[TransformMistake]]
    # The submit requirements that no job could meet. Only where there are any.
    refusing_requirements: NotRequired[List[List[str]]]
