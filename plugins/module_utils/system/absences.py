"""Saying exactly which file is gone."""

import contextlib
import os
import re

MISSING = "does not exist"
NOR_ITS_FOLDER = "and neither does"
_LOADERS_CACHE = "/etc/ld.so.cache"


def absence_of(path: str) -> str:
    """Completes a sentence that begins with the path, and names the outermost folder that is gone with it."""
    absent = os.path.abspath(path)
    while not os.path.lexists(os.path.dirname(absent)):
        absent = os.path.dirname(absent)
    return MISSING if absent == os.path.abspath(path) else f"{MISSING}, {NOR_ITS_FOLDER} {absent}"


def library_file(name: str) -> str:
    """The file behind the name by which the loader knows a library, even if only its link is left."""
    with contextlib.suppress(OSError), open(_LOADERS_CACHE, "rb") as cache:
        cached = re.search(rb"\0(/[^\0]*/" + re.escape(os.fsencode(name)) + rb")\0", cache.read())
        name = os.fsdecode(cached[1]) if cached else name
    return os.path.realpath(name) if name.startswith("/") else name
