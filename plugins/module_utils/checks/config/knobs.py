"""The generated table of knobs, as checks ask it. Types are in condor/knob_kinds.py, since nodes need them too."""

import functools
import itertools
import re
from typing import Dict, FrozenSet, Iterator, Optional, Pattern

from ...condor import knob_names
from ...condor.config import plain_name
from ...condor.knob_kinds import LEVELS
from ...condor.versions import Version, parse_version

DAEMONS = (
    "MASTER COLLECTOR NEGOTIATOR SCHEDD SHADOW STARTD STARTER JOB_ROUTER SHARED_PORT GRIDMANAGER CREDD HAD REPLICATION "
    "TRANSFERER ROOSTER DEFRAG GANGLIAD KBDD PROCD DAGMAN TOOL SUBMIT C_GAHP C_GAHP_WORKER_THREAD VIEW_SERVER"
).split()

# The source puts these names together, so that no search of it dates them.
_REMOVED_FAMILIES = {r"HOST(?:ALLOW|DENY)_\w+": (9, 0, 0), r"(?:ALLOW|DENY)_OWNER(?:_\w+)?": (9, 9, 0)}
# Read in every release, but in no list of the manual.
_MORE_FAMILIES = (
    "ALLOW_*_<SUBSYS> DENY_*_<SUBSYS> SEC_*_SESSION_DURATION_<SUBSYS> SEC_<SUBSYS>_*_SESSION_DURATION "
    "<SUBSYS>_SETTABLE_ATTRS_* <SUBSYS>_ENVIRONMENT <SUBSYS>_NAME <SUBSYS>_HOST <SUBSYS>_UPDATE_INTERVAL "
    "<SUBSYS>_PLUGINS <SUBSYS>_USE_SHARED_PORT SUBMIT_REQUIREMENT_<NAME>_IS_WARNING SLOT_TYPE_<N>_BACKFILL "
    "JOB_ROUTER_SCHEDD<N>_NAME JOB_ROUTER_SCHEDD<N>_POOL JOB_ROUTER_SCHEDD<N>_SPOOL JOB_ROUTER_SCHEDD<N>_JOB_QUEUE_LOG "
    "JOB_ROUTER_ROUTE_NAMES JOB_ROUTER_PRE_ROUTE_TRANSFORM_NAMES JOB_ROUTER_POST_ROUTE_TRANSFORM_NAMES"
).split()
_CHOICES = {"<SUBSYS>": DAEMONS, "*": LEVELS, "<N>": ["1"]}


def removed_in(name: str) -> Optional[Version]:
    """The first release that does not read this knob, with or without a daemon's prefix. None if the newest does."""
    plain = plain_name(name)
    dated = (version for pattern, version in _REMOVED_FAMILIES.items() if re.fullmatch(pattern, plain))
    return next(dated, None) or _removed().get(plain)


def is_known(name: str) -> bool:
    """A plain name, in capitals, that some release from 9.0 on reads."""
    return name in names() or numbered(name) in names()


def fits_a_family(name: str) -> bool:
    """A name with a part that the site chooses, such as a route's or a cron job's."""
    return bool(_open_families().fullmatch(name))


def numbered(name: str) -> str:
    """Every slot and slot type is the first in the table."""
    return re.sub(r"(?:(?<=SLOT)|(?<=SCHEDD)|(?<=_))\d+(?=_|$)", "1", name)


@functools.lru_cache(maxsize=None)
def names() -> FrozenSet[str]:
    closed = (name for family in _families() if not is_open(family) for name in _spelt_out(family))
    return frozenset([*knob_names.NAMES.split(), *closed])


def is_open(family: str) -> bool:
    return "<NAME>" in family or "<LEVEL>" in family


def families_with_a_middle() -> Iterator[str]:
    """Such as `STARTD_CRON_<NAME>_PERIOD`."""
    return (family for family in _families() if "_<NAME>_" in family)


@functools.lru_cache(maxsize=None)
def attributes() -> FrozenSet[str]:
    return frozenset(knob_names.ATTRIBUTES.split())


@functools.lru_cache(maxsize=None)
def suffixes() -> FrozenSet[str]:
    return frozenset(knob_names.SUFFIXES.split())


def _families() -> Iterator[str]:
    return itertools.chain(knob_names.FAMILIES.split(), _MORE_FAMILIES)


def _spelt_out(family: str) -> Iterator[str]:
    parts = re.split(r"(<\w+>|\*)", family)
    return map("".join, itertools.product(*(_CHOICES.get(part, [part]) for part in parts)))


@functools.lru_cache(maxsize=None)
def _open_families() -> Pattern[str]:
    patterns = (family.replace("<SUBSYS>", f"(?:{'|'.join(DAEMONS)})") for family in _families() if is_open(family))
    return re.compile("|".join(re.sub(r"<\w+>", ".+", pattern) for pattern in patterns))


@functools.lru_cache(maxsize=None)
def _removed() -> Dict[str, Optional[Version]]:
    rows = (line.split() for line in knob_names.REMOVED.strip().split("\n"))
    return {name: parse_version(version) for version, *in_it in rows for name in in_it}
