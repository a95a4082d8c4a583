"""What a pool's probe is given: the collectors, and an instance from which to ask them."""

from typing import List

from ..condor.classads import Ad, parse_json, projection
from ..condor.instance import LiveInstance
from ..condor.tools import SILENCE_SECONDS
from ..model.sections.hints import SurveyHints
from ..system.commands import Output
from ..system.errors import CannotTell


class Survey:
    def __init__(self, instance: LiveInstance, collectors: List[str], hints: SurveyHints) -> None:
        self.instance = instance
        self.collectors = collectors
        self.hints = hints
        self.deadline = instance.deadline

    def query(
        self, collector: str, ad_type: str, attributes: List[str], constraint: str = "true", at_most: int = 0
    ) -> List[Ad]:
        """One projected, constrained question to one collector. `ad_type` is `-any`, `-startd` and so on."""
        limit = ["-limit", str(at_most)] if at_most else []
        output = self._ask(collector, ad_type, *limit, *projection(attributes, constraint))
        return parse_json(output, f"the query to {collector}")

    def status(self, collector: str, *arguments: str) -> str:
        """What condor_status prints."""
        output = self._ask(collector, *arguments)
        if output.status or (output.stderr.strip() and not output.stdout.strip()):
            raise CannotTell(f"the query to {collector} failed: {output.complaint()}")
        return output.stdout

    def _ask(self, collector: str, *arguments: str) -> Output:
        if collector in self.hints.get("unreachable", {}):
            raise CannotTell(f"{collector} could not be asked: {self.hints['unreachable'][collector]}")
        return self.instance.ask("condor_status", "-pool", collector, *arguments, seconds=SILENCE_SECONDS)
