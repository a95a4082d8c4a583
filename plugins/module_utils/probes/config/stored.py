"""The stored form of a setting that is compared by its raw value."""

from typing import List

from ...condor.config import Knob
from .settings import stored


def stored_raw(knob: Knob) -> List[str]:
    """The expanded value stays on the node: it can hold another setting's secret."""
    return stored(knob._replace(value=knob.raw))
