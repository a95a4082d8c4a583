"""An amount of what slots are made of."""

from typing import Iterable, NamedTuple, Sequence


class Resources(NamedTuple):
    cores: float = 0
    # In MiB.
    memory: float = 0
    gpus: float = 0


def summed(amounts: Iterable[Sequence[float]]) -> Resources:
    """A slot may have a fraction of a core."""
    return Resources(*(round(sum(column), 3) for column in zip(*amounts)))


def less(amount: Sequence[float], taken: Sequence[float]) -> Resources:
    return Resources(*(round(max(0, whole - part), 3) for whole, part in zip(amount, taken)))
