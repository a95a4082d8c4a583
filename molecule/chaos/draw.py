"""From a seed to a change. The choice is among what the daemons themselves use, and knows nothing of the checks."""

import json
import random
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TypedDict

from .change import WAYS, Change
from .pool import ACCESS_POINT, CE, HOSTS, MANAGER, NODES, QUICK_CYCLES
from .safety import objection

CATALOGUE = Path(__file__).parent / "catalogue.json"
HUGE, MISSING_PATH, WRONG_NAME = "2000000000", "/no/such/path", "nosuchname"
VALUES = ("0", "False", "", HUGE, MISSING_PATH, WRONG_NAME)

_PLACES = {(MANAGER,): 2, (ACCESS_POINT,): 2, (CE,): 1, NODES[:1]: 1, NODES[1:]: 1, NODES: 1}
# One is drawn first, or the many libraries would crowd out the rest.
_PARTS = ("/etc", "/run", "/usr/lib/", "/usr(?!/lib/)", "/var/log", "/var(?!/log)")
_SHARE_OF_RESTARTS = 1 / 2
_SHARE_OF_MISFITS = 1 / 3


class Surveyed(TypedDict):
    knobs: dict[str, str]
    files: list[str]
    daemons: list[str]
    accounts: list[str]


def draw(seed: int) -> Change:
    dice = random.Random(seed)
    [kind] = dice.choices(list(_KINDS), list(_KINDS.values()))
    while True:
        [instances] = dice.choices(list(_PLACES), list(_PLACES.values()))
        change = kind(dice, instances)
        if change and not objection(change):
            return change


def surveyed(instance: str) -> Surveyed:
    return _catalogue()[NODES[0] if instance in NODES else instance]


@cache
def _catalogue() -> dict[str, Surveyed]:
    catalogue: dict[str, Surveyed] = json.loads(CATALOGUE.read_text())
    return catalogue


def _knob(dice: random.Random, instances: tuple[str, ...]) -> Change | None:
    knob, old = dice.choice(sorted(surveyed(instances[0])["knobs"].items()))
    new = dice.choice(VALUES if dice.random() < _SHARE_OF_MISFITS else _values_like(old))
    # An empty value brings back the usual cycle, which is healthy, but slower than the workload's patience.
    is_usual_cycle = not new and re.search(rf"(?m)^{knob} =", QUICK_CYCLES)
    if new.lower() == old.lower() or is_usual_cycle:
        return None
    return Change("knob", instances, knob, new, dice.random() < _SHARE_OF_RESTARTS)


def _values_like(old: str) -> tuple[str, ...]:
    if old.lower() in ("true", "false"):
        return ("False",) if old.lower() == "true" else ("True",)
    if re.fullmatch(r"-?[\d.]+", old):
        return ("0", HUGE)
    return ("", MISSING_PATH) if old.startswith("/") else ("", "False", WRONG_NAME)


def _file(dice: random.Random, instances: tuple[str, ...]) -> Change:
    part = dice.choice(_PARTS)
    paths = [path for path in surveyed(instances[0])["files"] if re.match(part, path)]
    return Change("file", instances, dice.choice(paths), dice.choice(WAYS["file"]), dice.random() < _SHARE_OF_RESTARTS)


def _daemon(dice: random.Random, instances: tuple[str, ...]) -> Change | None:
    daemon, how = dice.choice(surveyed(instances[0])["daemons"]), dice.choice(WAYS["daemon"])
    # condor_off does not know the procd.
    return None if (daemon, how) == ("procd", "off") else Change("daemon", instances, daemon, how)


def _network(dice: random.Random, instances: tuple[str, ...]) -> Change | None:
    other = dice.choice([host for host in HOSTS if host not in instances])
    return None if CE in instances else Change("network", instances, other, dice.choice(WAYS["network"]))


def _name(dice: random.Random, instances: tuple[str, ...]) -> Change | None:
    change = Change(
        "name", instances, dice.choice(HOSTS), dice.choice(WAYS["name"]), dice.random() < _SHARE_OF_RESTARTS
    )
    return None if CE in instances else change


def _account(dice: random.Random, instances: tuple[str, ...]) -> Change | None:
    account = dice.choice(surveyed(instances[0])["accounts"])
    return (
        None
        if CE in instances
        else Change("account", instances, account, "removed", dice.random() < _SHARE_OF_RESTARTS)
    )


_KINDS: dict[Callable[[random.Random, tuple[str, ...]], Change | None], int] = {
    _knob: 40,
    _file: 30,
    _daemon: 10,
    _network: 7,
    _name: 7,
    _account: 6,
}
