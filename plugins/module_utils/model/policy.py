"""What a site can tune: the thresholds, and the run's variables."""

from typing import Any, Dict, Mapping, NamedTuple, Optional

from ..system.errors import MISTAKES


class Threshold(NamedTuple):
    name: str
    default: float
    meaning: str
    # The largest value that means something: 1 for a share, 100 for a percentage.
    most: Optional[float] = None


class Policy(NamedTuple):
    thresholds: Mapping[str, float] = {}
    # The run's `medic_*` variables, validated, without their prefix.
    options: Mapping[str, Any] = {}

    def limit(self, threshold: Threshold) -> float:
        return self.thresholds.get(threshold.name, threshold.default)


THRESHOLDS: Dict[str, Threshold] = {}


def threshold(name: str, default: float, meaning: str, most: Optional[float] = None) -> Threshold:
    """Declare a key of `medic_thresholds`."""
    if name in THRESHOLDS:
        MISTAKES.append(f"the threshold {name} is declared twice")
    THRESHOLDS[name] = Threshold(name, default, meaning, most)
    return THRESHOLDS[name]
