"""Settings that HTCondor accepts and never reads."""

import os
import re
from typing import Iterator, Optional, Sequence, Set

from ...condor.config import Knob, plain_name, words_in
from ...model.findings import INFO, WARNING, Finding
from ...model.policy import Policy
from ...model.sections.config import ConfigFiles
from ..declaring import check
from ..views import Instance
from . import knobs
from .site_settings import is_written_by_site, quoted, site_knobs
from .spelling import intended_daemon, intended_name, longer_names

# The condor_config of every HTCondor-CE up to 25.0 sets these, and a site is told not to edit that file.
_LEFT_IN_THE_CE = "AMAZON_GAHP AMAZON_GAHP_LOG CREAM_GAHP GRID_MONITOR GT2_GAHP NORDUGRID_GAHP UNICORE_GAHP".split()


@check(
    "config.unknown_knob",
    severity=WARNING,
    needs=["config"],
    uses=["config_files"],
    finds="A near miss of a real knob or of a daemon's prefix, or a name cut short, with the right name; a knob "
    "that this version no longer reads (`info`).",
    silent_on="A name that another setting, an `if` or a list refers to; a name that is close to no real knob; "
    "a local name as a prefix.",
    advice="Correct the name, or remove the line. The right name takes effect, so first see that the value is wanted.",
)
def unknown_knob(instance: Instance, policy: Policy) -> Iterator[Finding]:
    settings, files = site_knobs(instance), instance.optional(ConfigFiles)
    in_use = words_in(settings) | set(files["mentioned"] if files else [])
    for knob in filter(is_written_by_site, settings):
        finding = _misspelt(knob, in_use) or _retired(instance, knob, in_use)
        if finding:
            evidence = {**knob.evidence(), **finding.evidence}
            yield finding._replace(cause=knob.name.upper(), details=[quoted(knob)], evidence=evidence)


def _misspelt(knob: Knob, in_use: Set[str]) -> Optional[Finding]:
    name = knob.name.upper()
    is_of_a_subgroup = name.startswith("GROUP_") and "." in name and knobs.fits_a_family(name.partition(".")[0])
    if name in in_use or is_of_a_subgroup:
        return None
    *prefixes, plain = name.split(".")
    right = [(prefix not in in_use and intended_daemon(prefix)) or prefix for prefix in prefixes]
    meant: Sequence[str] = []
    if not _is_own(plain, in_use) and not knobs.removed_in(plain):
        near_miss = intended_name(plain)
        meant = [near_miss] if near_miss else longer_names(plain)
    intended, *others = (".".join([*right, ending]) for ending in meant or [plain])
    if intended == name:
        return None
    return Finding(
        subject=knob.name,
        summary=f"HTCondor does not read {knob.name}. The name is {' or '.join([intended, *others[:3]])}.",
        evidence={"suggestion": intended},
    )


def _is_own(name: str, in_use: Set[str]) -> bool:
    """Used as a macro or an attribute, or made of a name that the site lists: a route, a daemon, a hook's keyword."""
    if name in in_use or re.sub(r"^SLOT(?:_TYPE_)?\d+_", "", name) in in_use:
        return True
    words = name.split("_")
    return knobs.fits_a_family(name) and any("_".join(words[start:]) in in_use for start in range(1, len(words)))


def _retired(instance: Instance, knob: Knob, in_use: Set[str]) -> Optional[Finding]:
    removed = knobs.removed_in(knob.name)
    used = {knob.name.upper(), plain_name(knob.name)} & in_use
    shipped = knob.name.upper() in _LEFT_IN_THE_CE and os.path.basename(knob.file or "") == "condor_config"
    if not removed or used or shipped or (instance.version or ()) < removed:
        return None
    version = ".".join(map(str, removed))
    return Finding(
        subject=knob.name,
        severity=INFO,
        summary=f"HTCondor has not read {knob.name} since version {version}.",
        evidence={"removed_in": version},
        advice="Remove the line, unless a script of yours reads it. What it was meant to do no longer happens.",
    )
