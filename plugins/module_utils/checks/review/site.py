"""What several checks ask about the settings that a site wrote."""

import os
import re
from typing import Iterable, List, Set, Tuple

from ...condor.config import Knob
from ..views import Instance


def site_knobs(instance: Instance) -> List[Knob]:
    """Each setting once, under the name that the site gave it."""
    every = dict.fromkeys(knob for name in instance.daemon_list for knob in instance.config(name).set_by_site())
    # The dump repeats a prefixed setting under its plain name.
    prefixed: Set[Tuple[str, str]] = {(knob.name.upper().partition(".")[2], knob.origin) for knob in every}
    once = {(knob.name, knob.origin): knob for knob in every if (knob.name.upper(), knob.origin) not in prefixed}
    return list(once.values())


def words_in(knobs: Iterable[Knob]) -> Set[str]:
    """The names that these values use, in capitals."""
    return {
        word
        for knob in knobs
        for word in re.findall(r"\w+", f"{knob.raw} {knob.value}".upper())
        if word != knob.name.upper()
    }


def is_packaged(path: str) -> bool:
    """A package's defaults offer more than a site uses, and are there to be overridden."""
    return path.startswith("/usr/share/") or os.path.basename(path).endswith("-defaults.conf")


def is_drop_in(path: str) -> bool:
    """A repair takes names out of lists on purpose."""
    return "htcondor-medic" in os.path.basename(path)


def from_template(knob: Knob) -> bool:
    return ", use " in knob.origin


def shortened(text: str, at_most: int = 200) -> str:
    line = " ".join(text.split())
    return line if len(line) <= at_most else f"{line[: at_most - 3]}..."


def quoted(knob: Knob) -> str:
    """`Knob.describe`, for a value that may fill pages."""
    return knob._replace(raw=shortened(knob.raw)).describe()
