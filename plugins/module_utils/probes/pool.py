"""The snapshot of one pool, taken from any host that can ask its collectors."""

import time
from typing import Collection, List

from ..condor.classads import Ad, parse_json, projection
from ..condor.discovery import Node
from ..condor.instance import LiveInstance
from ..condor.tools import SILENCE_SECONDS
from ..model import snapshot
from ..model.sections.documents import PoolDocument
from ..model.snapshot import Json
from ..system.deadlines import Deadline
from ..system.errors import CannotTell
from .pool_index import POOL_PROBES
from .running import finish, start


class Survey:
    """What a pool probe is given. `hints` come from the hosts' snapshots, by way of the controller."""

    def __init__(self, instance: LiveInstance, collectors: List[str], hints: Json) -> None:
        self.instance = instance
        self.collectors = collectors
        self.hints = hints
        self.deadline = instance.deadline

    def query(self, collector: str, ad_type: str, attributes: List[str], constraint: str = "true") -> List[Ad]:
        """One projected, constrained question to one collector. `ad_type` is `-any`, `-startd` and so on."""
        if collector in self.hints.get("unreachable", {}):
            raise CannotTell(f"{collector} could not be asked: {self.hints['unreachable'][collector]}")
        output = self.instance.ask(
            "condor_status", "-pool", collector, ad_type, *projection(attributes, constraint), seconds=SILENCE_SECONDS
        )
        return parse_json(output, f"the query to {collector}")


def observe_pool(
    config_path: str, collectors: List[str], hints: Json, subsets: Collection[str], seconds: float, scratch: str
) -> PoolDocument:
    taken_at = time.time()
    deadline = Deadline(seconds)
    node = Node([config_path] if config_path else [], Deadline(seconds - 2), scratch)
    instance = next((found for found in node.instances if config_path in ("", found.config_path)), None)
    if instance is None:
        raise CannotTell(f"there is no HTCondor instance at {config_path or 'the usual places'}")
    survey = Survey(instance, collectors or instance.config().items("COLLECTOR_HOST"), hints)
    started = start((probe for probe in POOL_PROBES if probe.subset in subsets), survey)
    return {
        **snapshot.document("pool", taken_at),
        "collectors": survey.collectors,
        "sections": finish(started, deadline),
    }
