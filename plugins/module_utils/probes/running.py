"""Choosing probes, and running them side by side."""

import importlib
from typing import Dict, Iterable, Set

from ..model import snapshot
from ..model.snapshot import Json
from ..model.typed import Section
from ..system.deadlines import Background, Deadline
from ..system.errors import CannotTell, reason_for
from .declaring import COLLECT, SUBSETS, SUBSETS_ON_REQUEST, Probe


def start(probes: Iterable[Probe], subject: object) -> Dict[str, "Background[Section]"]:
    """A node compiles every file that it imports, on every run, so a probe is imported only where it has work."""
    chosen = list(probes)
    for probe in chosen:
        importlib.import_module(f".{probe.module}", __package__)
    return {probe.section: Background(COLLECT[probe.section], subject) for probe in chosen}


def finish(started: Dict[str, "Background[Section]"], deadline: Deadline) -> Dict[str, Json]:
    """A probe that fails or overruns is recorded as such, and the others go on."""
    sections = {}
    for section, work in started.items():
        try:
            sections[section] = snapshot.present(work.result(deadline, f"the {section} probe"))
        except Exception as error:
            sections[section] = snapshot.failed(reason_for(error))
    return sections


def chosen_subsets(requested: Iterable[str]) -> Set[str]:
    """Expand a module's `gather_subset`, where `!name` leaves one out."""
    names = {name.strip().lower() for name in requested}
    unknown = {name.lstrip("!") for name in names} - {"all", *SUBSETS, *SUBSETS_ON_REQUEST}
    if unknown:
        raise CannotTell(
            f"no subset {', '.join(sorted(unknown))}: choose from all, {', '.join(SUBSETS + SUBSETS_ON_REQUEST)}"
        )
    wanted = {name for name in names if not name.startswith("!")}
    left_out = {name[1:] for name in names - wanted}
    wants_all = "all" in wanted or not (wanted or "all" in left_out)
    return wanted.union(SUBSETS if wants_all else ()) - left_out - {"all"}
