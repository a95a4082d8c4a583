"""Where the drop-in stands among an instance's files, and the instance as it would be with another drop-in."""

import copy
import hashlib
import os
from typing import Dict, Iterable, List, Sequence, Tuple

from ..condor.config import plain_name
from ..condor.config_files import is_excluded, parse_sources
from ..condor.instance import LiveInstance
from ..system.deadlines import once
from ..system.errors import CannotTell, Refused
from ..system.safe_files import real_path

# config.d is read in byte order, and an entry can only build on the site's value if it is read after it.
DEFAULT_NAME = "zzz-htcondor-medic.conf"


def dropin_path(instance: LiveInstance, wanted: str) -> str:
    """`wanted` is a path, a name in the last LOCAL_CONFIG_DIR, or nothing."""
    if "/" in wanted:
        if _would_read(instance, wanted):
            return _resolved(wanted)
        if not any(_would_read(other, wanted) for other in instance.siblings):
            raise Refused(
                f"HTCondor would not read {wanted}. medic_dropin must lie in a LOCAL_CONFIG_DIR that exists, "
                "under a name that is not excluded, or be listed in LOCAL_CONFIG_FILE"
            )
        wanted = ""
    directories = _directories(instance)
    if not directories:
        raise Refused("there is no LOCAL_CONFIG_DIR. List a new file in LOCAL_CONFIG_FILE, and name it in medic_dropin")
    path = f"{directories[-1]}/{wanted or DEFAULT_NAME}"
    if not _would_read(instance, path):
        raise Refused(f"LOCAL_CONFIG_DIR_EXCLUDE_REGEXP hides {path}. Choose another name with medic_dropin")
    return _resolved(path)


def is_listed(instance: LiveInstance, path: str) -> bool:
    return _place(path) in map(_place, instance.config().items("LOCAL_CONFIG_FILE"))


def read_later(instance: LiveInstance, path: str) -> List[str]:
    """The files that HTCondor reads after the drop-in, and those that they include."""
    sources = _with_dropin(instance, _sources(instance), path)
    return sources[len(sources) - sources[::-1].index(path) :]


def other_files(instance: LiveInstance, path: str) -> List[str]:
    """The files that HTCondor reads beside the drop-in."""
    return [source for source in _sources(instance) if os.path.isfile(source) and _place(source) != path]


def candidate(instance: LiveInstance, path: str, text: str) -> LiveInstance:
    """The instance with `text` in place of the drop-in. Its tools read the site's own files, in their own order."""
    stand_in = instance.tools.scratch_file(text)
    sources = _with_dropin(instance, _top_sources(instance), path)
    return _reading(instance, [stand_in if source == path else source for source in sources])


def values_read(instance: LiveInstance, daemons: Iterable[str], names: Sequence[str]) -> Dict[str, str]:
    """A digest of each raw value, by DAEMON.NAME. The journal keeps them, to tell a later edit of the site's."""
    knobs = {f"{each}.{name}": instance.config(each).knob(name) for each in daemons for name in map(plain_name, names)}
    raws = {name: " ".join(knob.raw.split()) if knob else "" for name, knob in knobs.items()}
    return {name: hashlib.sha256(raw.encode("utf-8", "replace")).hexdigest()[:16] for name, raw in raws.items()}


def _directories(instance: LiveInstance) -> List[str]:
    return [os.path.realpath(folder) for folder in instance.config().items("LOCAL_CONFIG_DIR") if os.path.isdir(folder)]


def _place(path: str) -> str:
    return os.path.join(os.path.realpath(os.path.dirname(path)), os.path.basename(path))


def _resolved(path: str) -> str:
    return os.path.join(real_path(os.path.dirname(path)), os.path.basename(path))


def _in_directory(instance: LiveInstance, path: str) -> bool:
    folder, name = os.path.split(_place(path))
    return folder in _directories(instance) and not is_excluded(instance.config(), name)


def _would_read(instance: LiveInstance, path: str) -> bool:
    return path.startswith("/") and (is_listed(instance, path) or _in_directory(instance, path))


def _with_dropin(instance: LiveInstance, sources: Sequence[str], path: str) -> List[str]:
    found = [path if _place(source) == path else source for source in sources]
    if path in found:
        return found
    if not _in_directory(instance, path):
        return [*found, path]
    order = _directories(instance)

    def rank(source: str) -> Tuple[int, bytes]:
        folder, name = os.path.split(_place(source))
        return order.index(folder), os.fsencode(name)

    earlier = [
        number
        for number, source in enumerate(found, 1)
        if _in_directory(instance, source) and rank(source) < rank(path)
    ]
    found.insert(max(earlier, default=0), path)
    return found


@once
def _sources(instance: LiveInstance) -> List[str]:
    output = instance.tools.run("condor_config_val", "-config")
    listed = parse_sources(output.stdout)
    if output.status or not listed:
        raise CannotTell(f"condor_config_val -config failed: {output.complaint()}")
    # The first is CONDOR_CONFIG itself.
    return listed[1:]


@once
def _top_sources(instance: LiveInstance) -> List[str]:
    """HTCondor lists included files among the others. Read on their own as well, they are listed once more."""
    sources = _sources(instance)
    if all(_would_read(instance, source) for source in sources):
        return sources
    again = _sources(_reading(instance, sources))
    return [source for source in sources if again.count(source) <= sources.count(source)]


def _reading(instance: LiveInstance, sources: Sequence[str]) -> LiveInstance:
    # Two files, since HTCondor defines macros such as HOSTNAME only after the first.
    tools = copy.copy(instance.tools)
    local = tools.scratch_file()
    only_this = f"LOCAL_CONFIG_DIR =\nLOCAL_CONFIG_FILE = {local}\n"
    with open(local, "w", encoding="utf-8", errors="surrogateescape") as file:
        file.writelines(f"include : {path}\n" for path in sources if path.endswith("|") or os.path.exists(path))
        file.write(only_this)
    root = instance.config_path
    first = tools.scratch_file(f"CONFIG_ROOT = {os.path.dirname(root)}\ninclude : {root}\n{only_this}")
    tools.env = {**tools.env, "CONDOR_CONFIG": first}
    other = LiveInstance(instance.name, first, tools, instance.owner, instance.master, instance.processes)
    other.siblings, other.options = instance.siblings, instance.options
    return other
