"""One change to a pool, and its name: `KIND HOSTS THING HOW [restart]`."""

import shlex
from dataclasses import dataclass

from .pool import HOSTS, INSTANCES, host_of

# A knob's HOW is its new value, and a script's is its text.
WAYS = {
    "knob": (),
    "file": ("removed", "emptied", "reowned", "unreadable"),
    "daemon": ("stopped", "frozen", "off"),
    "network": ("dropped", "refused", "cut"),
    "name": ("elsewhere", "loopback", "swapped", "unknown"),
    "account": ("removed",),
    "script": (),
}


@dataclass(frozen=True)
class Change:
    kind: str
    instances: tuple[str, ...]
    thing: str
    how: str
    restart: bool = False

    def __post_init__(self) -> None:
        _require(self.kind, tuple(WAYS), "kind of change")
        for instance in self.instances:
            _require(instance, INSTANCES, "host")
        if WAYS[self.kind]:
            _require(self.how, WAYS[self.kind], f"change to a {self.kind}")
        if self.kind in ("network", "name"):
            _require(self.thing, HOSTS, "host")

    def __str__(self) -> str:
        return shlex.join([self.kind, ",".join(self.instances), self.thing, self.how, *["restart"] * self.restart])

    @classmethod
    def from_words(cls, words: list[str]) -> "Change":
        if len(words) < 4 or words[4:] not in ([], ["restart"]):
            raise ValueError(f"'{shlex.join(words)}' is not a seed, nor KIND HOSTS THING HOW [restart]")
        kind, instances, thing, how = words[:4]
        return cls(kind, tuple(instances.split(",")), thing, how, restart=bool(words[4:]))

    @property
    def hosts(self) -> list[str]:
        return list(dict.fromkeys(map(host_of, self.instances)))


def _require(word: str, known: tuple[str, ...], what: str) -> None:
    if word not in known:
        raise ValueError(f"'{word}' is no {what}: use one of {', '.join(known)}")
