"""What a pool's probe is given: the collectors, and an instance from which to ask them."""

from typing import List

from ..condor.classads import Ad, parse_json, projection
from ..condor.instance import LiveInstance
from ..condor.tools import SILENCE_SECONDS
from ..model.sections.hints import SurveyHints
from ..system.errors import CannotTell


class Survey:
    def __init__(self, instance: LiveInstance, collectors: List[str], hints: SurveyHints) -> None:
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
