"""One look at all the HTCondor instances of a host. A reboot stops them all, so maintenance takes them together."""

from typing import Iterator, List, Sequence, Tuple

from ..condor.classads import Ad, parse_json, projection
from ..condor.daemons import Daemon, daemons
from ..condor.discovery import Node
from ..condor.instance import LiveInstance
from ..condor.tools import SILENCE_SECONDS
from ..system.deadlines import Deadline, within
from ..system.errors import CannotTell, Refused

LOOK_SECONDS = 120.0


class LiveHost:
    """Answers are remembered. Make a new one to see a change."""

    def __init__(self, configs: Sequence[str], scratch: str) -> None:
        node = within(LOOK_SECONDS, "the search for instances", Node, configs, Deadline(LOOK_SECONDS), scratch)
        self.instances: List[LiveInstance] = [instance for instance in node.instances if not instance.personal]
        if not self.instances:
            raise Refused("it has no HTCondor that root starts")

    @property
    def executing(self) -> List[LiveInstance]:
        return [instance for instance in self.instances if listed(instance, "STARTD")]

    @property
    def first(self) -> LiveInstance:
        """The instance that holds the host's record, and whose pool it is counted in."""
        return self.instances[0]

    @property
    def machine(self) -> str:
        return self.first.config().value("FULL_HOSTNAME").lower()

    def running(self, kind: str) -> Iterator[Tuple[LiveInstance, Daemon]]:
        """The startds or schedds, under whatever name the master runs them."""
        for instance in self.instances:
            for daemon in daemons(instance).values():
                if daemon.process and daemon.process.name == f"condor_{kind.lower()}":
                    yield instance, daemon


def listed(instance: LiveInstance, kind: str) -> List[str]:
    config = instance.config()
    names = instance.daemon_list()
    return [name for name in names if name == kind or config.value(name).endswith(f"/condor_{kind.lower()}")]


def own_ads(instance: LiveInstance, daemon: Daemon, attributes: Sequence[str], constraint: str = "true") -> List[Ad]:
    """From the startd itself. A collector's can be minutes old."""
    what = f"the {daemon.name.lower()}"
    if not daemon.address:
        raise CannotTell(f"{what} has published no address")
    question = ["-direct", daemon.address, *projection(attributes, constraint)]
    return parse_json(instance.ask("condor_status", *question, seconds=SILENCE_SECONDS), f"the query to {what}")
