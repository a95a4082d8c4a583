"""The `overrides` section: what the drop-in changes. A host without one pays for reading the head of each file."""

import contextlib
import os
from typing import List

from ...condor.config_files import local_sources
from ...condor.instance import LiveInstance
from ...model.sections.repairs import Overrides
from ...system.deadlines import within
from ..declaring import probe
from .files import DROP_IN_HEADER, FILES_SECONDS

# Configuration management may have put a header of its own above it.
_HEAD_CHARACTERS = 2048


@probe(subset="config")
def collect(instance: LiveInstance) -> Overrides:
    paths = within(FILES_SECONDS, "the folder of the configuration", _dropins, instance)
    if not paths:
        return {"settings": []}
    from .dropin_effects import effects_of

    return {"settings": [override for path in paths for override in effects_of(instance, path)]}


def _dropins(instance: LiveInstance) -> List[str]:
    """A personal instance's configuration could name any file for root to read."""
    found = []
    for path in local_sources(instance.config()):
        with contextlib.suppress(OSError):
            descriptor = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
            with open(descriptor, encoding="utf-8", errors="replace") as file:
                is_own = not instance.personal or os.fstat(descriptor).st_uid == instance.owner.uid
                if is_own and DROP_IN_HEADER in file.read(_HEAD_CHARACTERS):
                    found.append(os.path.realpath(path))
    return found
