"""Many trials, with their results in one folder."""

import hashlib
import random
import re
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path

from lab import LabError, place

from .pool import HOSTS
from .request import Trial, name_of, trials
from .result import Result
from .trial import run_trial


@dataclass
class Series:
    folder: Path
    resume: bool
    deadline: float
    # How many harmful changes are wanted, and how many harmless ones.
    enough: float = float("inf")
    results: list[Result] = field(default_factory=list)
    not_tried: list[Trial] = field(default_factory=list)

    def run(self, wanted: Iterator[Trial], places: int) -> None:
        with ThreadPoolExecutor(places) as executor:
            list(executor.map(self._run_in_one_place, [wanted] * places))

    @property
    def has_enough_harmless(self) -> bool:
        return sum(result.is_audited_and_harmless for result in self.results) >= self.enough

    @property
    def has_enough(self) -> bool:
        return self.has_enough_harmless and sum(bool(result.harm) for result in self.results) >= self.enough

    @property
    def went_well(self) -> bool:
        return bool(self.results) and not self.not_tried and not any(result.fell_short for result in self.results)

    def _run_in_one_place(self, wanted: Iterator[Trial]) -> None:
        with ExitStack() as stack:
            held = None
            for trial in wanted:
                folder = self.folder / folder_name(trial)
                result = Result.load(folder) if self.resume else None
                if not result and time.monotonic() < self.deadline:
                    held = held or stack.enter_context(place(HOSTS, "chaos"))
                    try:
                        result = run_trial(held, trial, folder, only_if_harmed=self.has_enough_harmless)
                    except (LabError, TimeoutError) as error:
                        self.not_tried.append(trial)
                        _say(f"NOT TRIED         {name_of(trial)}: {error}")
                if result:
                    self.results.append(result)
                    _say(str(result))


def folder_name(trial: Trial) -> str:
    name = name_of(trial)
    return f"{re.sub(r'[^A-Za-z0-9_]+', '-', name)[:90]}-{hashlib.sha256(name.encode()).hexdigest()[:4]}"


def pairs_of(results: Iterable[Result], count: int) -> list[Trial]:
    """Pairs of changes that each did harm and were named when alone. In a pair that is not named, one hid the other."""
    names = sorted(result.name for result in results if result.harm and result.is_named and result.kind != "pair")
    changes = [next(trials(name))[0] for name in names]
    # On one host, a change could undo the other, or leave it nothing to change.
    pairs: list[Trial] = [(a, b) for a, b in combinations(changes, 2) if set(a.hosts).isdisjoint(b.hosts)]
    return random.Random(0).sample(pairs, min(count, len(pairs)))


def _say(line: str) -> None:
    print(f"{line}\n", end="", flush=True)  # One write, or two threads mix their lines.
