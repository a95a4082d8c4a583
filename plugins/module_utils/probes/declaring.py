"""What a probe is, and how a set of them fills sections."""

from typing import Any, Callable, Dict, Iterable, NamedTuple, Set

from ..model import snapshot
from ..model.snapshot import Json
from ..system.deadlines import Background, Deadline
from ..system.errors import CannotTell, reason_for

SUBSETS = ("config", "daemons", "files", "collectors", "logs", "security", "router", "jobs")
# These cost time or space that an ordinary audit does not need, so `all` leaves them out.
SUBSETS_ON_REQUEST = ("upgrade", "bundle", "agent")


class Probe(NamedTuple):
    """`collect` reads and never changes. It raises where it can tell nothing."""

    section: str
    subset: str
    collect: Callable[[Any], Json]


def start(probes: Iterable[Probe], subject: object) -> Dict[str, "Background[Json]"]:
    return {probe.section: Background(probe.collect, subject) for probe in probes}


def finish(started: Dict[str, "Background[Json]"], deadline: Deadline) -> Dict[str, Json]:
    """A probe that fails or overruns is recorded as such, and the others go on."""
    sections = {}
    for section, work in started.items():
        try:
            sections[section] = snapshot.present(work.result(deadline, f"the {section} probe"))
        except Exception as error:
            sections[section] = snapshot.failed(reason_for(error))
    return sections


def chosen_subsets(requested: Iterable[str]) -> Set[str]:
    """Expand a module's `gather_subset`, where `!name` leaves one out."""
    names = {name.strip().lower() for name in requested}
    unknown = {name.lstrip("!") for name in names} - {"all", *SUBSETS, *SUBSETS_ON_REQUEST}
    if unknown:
        raise CannotTell(
            f"no subset {', '.join(sorted(unknown))}: choose from all, {', '.join(SUBSETS + SUBSETS_ON_REQUEST)}"
        )
    wanted = {name for name in names if not name.startswith("!")} or ({"all"} if "!all" not in names else set())
    return (wanted | set(SUBSETS if "all" in wanted else ())) - {"all", *(name[1:] for name in names - wanted)}
