"""One way in which a reconfig would stop a daemon or end a job."""

from typing import NamedTuple

from ...model.sections.node import ReconfigHarm


class Harm(NamedTuple):
    """See ReconfigHarm, its stored form."""

    kind: str
    effect: str
    reason: str
    cure: str
    certain: bool = True

    def sentence(self) -> str:
        return f"a reconfig {'would' if self.certain else 'could'} {self.effect}, because {self.reason}"

    def stored(self) -> ReconfigHarm:
        kind, effect, reason, cure, certain = self
        return {"kind": kind, "effect": effect, "reason": reason, "cure": cure, "certain": certain}
