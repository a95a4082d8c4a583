"""The sections that are filled only on suspicion, to say what or who is behind a fault."""

from typing import Dict, List

from ..typed import POOL, Section, TypedDict, section

# The name of a `Handler` for the time that commands take before their own handlers run.
CONNECTIONS = "DCSocket"


class Handler(TypedDict):
    """One kind of a schedd's work, as its statistics name it without `Runtime`."""

    name: str
    seconds: float
    calls: int


class OwnerJobs(TypedDict):
    owner: str
    jobs: int


class ScheddLoad(TypedDict):
    # Each the largest first.
    handlers: List[Handler]
    owners: List[OwnerJobs]
    # The seconds that the handlers were counted over, and whether those are the last few or the schedd's whole life.
    span: float
    is_recent: bool
    jobs: int
    # Some figures of its ad, by attribute.
    figures: Dict[str, float]
    # What could not be asked.
    errors: List[str]


@section("schedd_loads", per=POOL)
class ScheddLoads(Section):
    schedds: Dict[str, ScheddLoad]


class Domains(TypedDict):
    machine: str
    uid: str
    file_system: str


class UnopenedPath(TypedDict):
    """Jobs that transfer no files, and that one node has held over one path."""

    schedd: str
    access_point: Domains
    node: Domains
    # What had to be there: the input file, or the folder of the output.
    path: str
    # The shadow has entered the job's own folder on the access point before any starter tries to.
    is_initial_dir: bool
    # Otherwise it was not found.
    denied: bool
    reason: str
    # As `hold_cause` gives them.
    causes: List[str]
    owners: List[str]
    count: int
    jobs: List[str]
    # When the last went on hold, on the access point's clock.
    until: float


@section("unopened_paths", per=POOL)
class UnopenedPaths(Section):
    paths: List[UnopenedPath]


@section("paths_nodes_lack")
class PathsNodesLack(Section):
    # Those that starters did not find and that this access point has, each with the time of its last change.
    changed: Dict[str, float]
