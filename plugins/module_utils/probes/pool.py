"""The snapshot of one pool, taken from any host that can ask its collectors."""

import time
from typing import Collection, List

from ..condor.discovery import Node
from ..model import snapshot
from ..model.sections.documents import PoolDocument
from ..model.sections.hints import SurveyHints
from ..system.deadlines import Deadline
from ..system.errors import CannotTell
from .pool_index import POOL_PROBES
from .pool_survey import Survey
from .running import finish, start


def observe_pool(
    config_path: str, collectors: List[str], hints: SurveyHints, subsets: Collection[str], seconds: float, scratch: str
) -> PoolDocument:
    taken_at = time.time()
    deadline = Deadline(seconds)
    node = Node([config_path] if config_path else [], Deadline(seconds - 2), scratch)
    instance = next((found for found in node.instances if config_path in ("", found.config_path)), None)
    if instance is None:
        raise CannotTell(f"there is no HTCondor instance at {config_path or 'the usual places'}")
    instance.silent_peers = hints.get("silent_peers", {})
    survey = Survey(instance, collectors or instance.config().items("COLLECTOR_HOST"), hints)
    wanted = (probe for probe in POOL_PROBES if probe.subset in subsets)
    started = start((probe for probe in wanted if probe.section not in hints.get("leave_out", ())), survey)
    return {**snapshot.pool_document(taken_at, finish(started, deadline)), "collectors": survey.collectors}
