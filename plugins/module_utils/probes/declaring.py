"""What a probe is: a function that reads, changes nothing, and returns one section. See docs/extending.md."""

from typing import Any, Callable, Dict, NamedTuple, TypeVar

from ..condor.daemon_names import DAEMON_NAMES
from ..model.typed import SECTIONS, Section
from ..system.errors import MISTAKES, require_one_of

SUBSETS = ("config", "daemons", "files", "collectors", "logs", "timeline", "security", "router", "jobs")
# These cost time or space that an ordinary audit does not need, so `all` leaves them out.
SUBSETS_ON_REQUEST = ("upgrade", "bundle", "agent", "why")

Collect = TypeVar("Collect", bound=Callable[[Any], Section])


class Probe(NamedTuple):
    """What is known of a probe before its file is imported."""

    section: str
    module: str
    subset: str
    daemon: str = ""
    without_config: bool = False


PROBES: Dict[str, Probe] = {}
COLLECT: Dict[str, Callable[[Any], Section]] = {}


def probe(*, subset: str, daemon: str = "", without_config: bool = False) -> Callable[[Collect], Collect]:
    """Declare the probe of the section that the function returns. It raises CannotTell where it can tell nothing.

    It is given a LiveInstance or, for a pool's section, a Survey. With `daemon`, it runs only on instances that have
    that daemon. With `without_config`, it also runs where HTCondor cannot load the configuration.
    """

    def register(collect: Collect) -> Collect:
        module = collect.__module__.partition(".probes.")[2]
        if collect.__annotations__.get("return") not in SECTIONS:
            MISTAKES.append(f"the probe {module}.{collect.__name__} must return a type that is a @section")
            return collect
        name = section_of(collect)
        require_one_of(SUBSETS + SUBSETS_ON_REQUEST, subset, f"the probe of {name} is in the subset")
        if daemon:
            require_one_of(DAEMON_NAMES, daemon, f"the probe of {name} is for the daemon")
        if name in PROBES:
            MISTAKES.append(f"{module} and {PROBES[name].module} both have a probe of {name}")
        PROBES[name], COLLECT[name] = Probe(name, module, subset, daemon, without_config), collect
        return collect

    return register


def section_of(collect: Callable[[Any], Section]) -> str:
    return SECTIONS[collect.__annotations__["return"]].name
