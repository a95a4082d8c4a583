"""What several checks ask about the settings that a site wrote."""

import os
from typing import List, Optional

from ...condor.characters import visible, words
from ...condor.config import Knob, as_written
from ...model.findings import Finding
from ..views import Instance


def site_knobs(instance: Instance) -> List[Knob]:
    return as_written(knob for name in instance.daemon_list for knob in instance.config(name).set_by_site())


def is_packaged(path: Optional[str]) -> bool:
    """A package's defaults offer more than a site uses, and are there to be overridden."""
    return path is not None and (path.startswith("/usr/share/") or path.endswith("-defaults.conf"))


def is_drop_in(path: str) -> bool:
    """For a snapshot that does not say which file has the drop-in's header."""
    return "htcondor-medic" in os.path.basename(path)


def from_template(knob: Knob) -> bool:
    return ", use " in knob.origin


def is_written_by_site(knob: Knob) -> bool:
    return bool(knob.file) and not from_template(knob) and not is_packaged(knob.file)


def shortened(text: str, at_most: int = 200) -> str:
    line = visible(" ".join(words(text)))
    return line if len(line) <= at_most else f"{line[: at_most - 3]}..."


def quoted(knob: Knob) -> str:
    """`Knob.describe`, for a value that may fill pages."""
    return knob._replace(raw=shortened(knob.raw)).describe()


def about_setting(knob: Knob, summary: str, details: List[str], advice: str) -> Finding:
    """Its cause is the setting's name, so that several rules of a check give one setting one finding."""
    return Finding(
        knob.name, summary, [quoted(knob), *details], knob.evidence(), advice=advice, cause=knob.name.upper()
    )
