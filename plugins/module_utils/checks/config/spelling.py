"""The real knob that a name just misses. Each rule is narrow, because sites invent names of their own."""

import functools
import re
from typing import Dict, FrozenSet, Iterable, List, NamedTuple, Optional, Set, Tuple

from ...system.grouping import grouped
from . import knobs

MAX_NAME_LENGTH = 200
# A shorter name, such as MAX_JOBS, is part of so many knobs that it is more likely the site's own.
_WORDS_THAT_TELL = 3


class Index(NamedTuple):
    by_letters: Dict[str, str]
    by_words: Dict[Tuple[str, ...], str]
    by_first_word: Dict[str, List[str]]
    by_last_word: Dict[str, List[str]]
    vocabulary: FrozenSet[str]


@functools.lru_cache(maxsize=8192)
def intended_name(name: str) -> Optional[str]:
    """For a name in capitals that has no dotted prefix."""
    if knobs.is_known(name) or len(name) > MAX_NAME_LENGTH:
        return None
    slot = re.match(r"(SLOT\d+_|SLOT_TYPE_\d+_)(.+)", name)
    if slot and knobs.is_known(slot.group(2)):
        return None
    first = knobs.numbered(name)
    found = _mistyped_word(first) or _index().by_letters.get(first.replace("_", "")) or _mistyped_ending(name)
    if not found and not knobs.fits_a_family(name):
        found = _underscore_for_dot(name) or _index().by_words.get(tuple(sorted(first.split("_")))) or _split_head(name)
    number = re.search(r"\d+", name)
    return found and (re.sub(r"(?<!\d)1(?!\d)", number.group(), found) if number and first != name else found)


def longer_names(name: str) -> List[str]:
    """The real knobs of which this name lacks one word, or the end of the last. The likeliest first."""
    parts = name.split("_")
    if knobs.is_known(name) or re.match(r"SLOT(?:_TYPE_)?\d", name):
        return []
    found = _with_one_more_word(name) if len(parts) >= _WORDS_THAT_TELL else set()
    if knobs.fits_a_family(name):
        # Any name that ends so could be a concurrency limit. Hardly one that is the start of a real knob.
        return sorted(real for real in found if name.endswith("_LIMIT") and real.startswith(name))
    head = name[: -len(parts[-1])] if parts[-1] else name
    # ALLOW_ADMIN. The fewer the words before it, the more of the last it takes to tell.
    if len(parts[-1]) >= (3 if len(parts) >= _WORDS_THAT_TELL else 5 if head else 12):
        found.update(head + word for word in _words_between(head, "") if word.startswith(parts[-1]))
    current = (real for real in found if not knobs.removed_in(real))
    return sorted(current, key=lambda real: ("_DEFAULT_" not in real, len(real), real))


def intended_daemon(prefix: str) -> Optional[str]:
    """SCHEDD2 and the like are local names, not mistakes."""
    if prefix in knobs.DAEMONS or re.search(r"\d", prefix):
        return None
    letters = re.sub("^CONDOR_", "", prefix).replace("_", "")
    long_enough = (daemon for daemon in knobs.DAEMONS if len(daemon) > 4)
    return next((daemon for daemon in long_enough if distance(letters, daemon.replace("_", "")) <= 1), None)


def distance(first: str, second: str) -> int:
    """Letters added, dropped, changed or swapped with a neighbour. Anything above 2 is 3."""
    if abs(len(first) - len(second)) > 2:
        return 3
    rows = [list(range(len(second) + 1))]
    for i, letter in enumerate(first, 1):
        row = [i]
        for j, other in enumerate(second, 1):
            cost = min(rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (letter != other))
            swapped = i > 1 and j > 1 and letter == second[j - 2] and other == first[i - 2]
            row.append(min(cost, rows[-2][j - 2] + 1) if swapped else cost)
        rows.append(row)
    return min(rows[-1][-1], 3)


@functools.lru_cache(maxsize=None)
def _index() -> Index:
    names = sorted(knobs.names())
    return Index(
        {name.replace("_", ""): name for name in names},
        {tuple(sorted(name.split("_"))): name for name in names if name.count("_") >= 2},
        grouped(names, lambda name: name.partition("_")[0]),
        grouped(names, lambda name: name.rpartition("_")[2]),
        frozenset("_".join(names).split("_")),
    )


def _sharing_an_end(name: str) -> List[str]:
    """The real names with the same first word, or the same last."""
    first, last = name.partition("_")[0], name.rpartition("_")[2]
    return [*_index().by_first_word.get(first, []), *_index().by_last_word.get(last, [])]


def _words_between(before: str, after: str) -> Set[str]:
    """Those that make a real name of these two parts."""
    names = _sharing_an_end(f"{before}_{after}") if before or after else knobs.names()
    fitting = (name for name in names if name.startswith(before) and name.endswith(after))
    middles = (name[len(before) : len(name) - len(after)] for name in fitting)
    return {middle for middle in middles if middle and "_" not in middle}


def _with_one_more_word(name: str) -> Set[str]:
    words = set(name.split("_"))
    longer = (real for real in _sharing_an_end(name) if words.issubset(real.split("_")))
    return {real for real in longer if any((head + tail[1:]).rstrip("_") == name for head, _, tail in _gaps(real))}


def _gaps(name: str) -> List[Tuple[str, str, str]]:
    return [(name[: word.start()], word.group(), name[word.end() :]) for word in re.finditer("[^_]+", name)]


def _mistyped_word(name: str) -> Optional[str]:
    for before, word, after in _gaps(name):
        meant = _closest(word, _words_between(before, after), alone=not before and not after)
        if meant:
            return before + meant + after
    return None


def _closest(word: str, candidates: Iterable[str], alone: bool = False) -> Optional[str]:
    slips = sorted((distance(word, real), real) for real in candidates if _is_slip(word, real, alone))
    return slips[0][1] if slips else None


def _is_slip(word: str, real: str, alone: bool) -> bool:
    if word == real or re.sub(r"\d", "", word) == re.sub(r"\d", "", real):
        return False
    swapped = sorted(word) == sorted(real)
    if alone and len(real) < 8:
        return swapped and len(real) > 3 and distance(word, real) == 1
    if word in _index().vocabulary:
        # NUM_GPUS is no mistake for NUM_CPUS, but NUM_CPU is.
        return not alone and (word[:-1] == real or real[:-1] == word) and len(real) > 2
    if len(real) < 4:
        return len(real) == 3 and distance(word, real) == 1 and (swapped or set(word) == set(real))
    return distance(word, real) <= (2 if len(real) >= 9 else 1)


def _mistyped_ending(name: str) -> Optional[str]:
    """STARTD_CRON_GPUS_PERIDO. The job's name is the site's own, but what follows is not."""
    if knobs.fits_a_family(name):
        return None
    stem, _, word = name.rpartition("_")
    families = (family.partition("<NAME>_") for family in knobs.families_with_a_middle())
    meant = _closest(word, [ending for head, _, ending in families if stem.startswith(head)])
    return meant and f"{stem}_{meant}"


def _underscore_for_dot(name: str) -> Optional[str]:
    for daemon in knobs.DAEMONS:
        rest = name[len(daemon) + 1 :]
        # One word, as in COLLECTOR_MEMORY, is more often the site's own.
        if name.startswith(f"{daemon}_") and "_" in rest and knobs.is_known(rest) and rest not in knobs.suffixes():
            return f"{daemon}.{rest}"
    return None


def _split_head(name: str) -> Optional[str]:
    """JOBROUTER_ROUTE_Local, whose end no table has."""
    mended = re.sub("^JOBROUTER_", "JOB_ROUTER_", name)
    return mended if mended != name and knobs.fits_a_family(mended) else None
