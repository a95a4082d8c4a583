"""What stray files change, as HTCondor itself tells it when it reads the configuration without them."""

import os
import re
from typing import Dict, List

from ...condor.config import Config, Knob, parse_dump
from ...condor.config_files import statements
from ...condor.instance import LiveInstance
from ...model.sections.config import Override, StrayFile
from .settings import stored_raw


def overridden_by(instance: LiveInstance, paths: List[str]) -> List[StrayFile]:
    """`changes` pairs each setting in force with what it would be without the strays."""
    now, without = instance.config(), _config_without(instance, paths)
    if not without.value("CONDOR_VERSION"):
        return [{"path": path, "changes": None} for path in paths]
    changes: Dict[str, List[Override]] = {path: [] for path in paths}
    for knob in now:
        before = without.exact(knob.name)
        if before and (before.raw.split() == knob.raw.split() or not (before.file or knob.file)):
            continue
        if knob.name.upper() not in ("CONFIG_ROOT", "LOCAL_CONFIG_DIR_EXCLUDE_REGEXP") and (before or knob.file):
            for path in _culprits(knob, paths):
                changes[path].append({"knob": stored_raw(knob), "without": stored_raw(before) if before else None})
    return [{"path": path, "changes": overrides} for path, overrides in changes.items()]


def _config_without(instance: LiveInstance, paths: List[str]) -> Config:
    # The environment is applied too late to change which files are read, so a root file wraps the real one.
    names = "|".join(re.sub(r"[^\w-]", ".", os.path.basename(path), flags=re.ASCII) for path in paths)
    usual = instance.config().value("LOCAL_CONFIG_DIR_EXCLUDE_REGEXP")
    root = instance.tools.scratch_file(
        f"CONFIG_ROOT = {os.path.dirname(instance.config_path)}\n"
        f"include : {instance.config_path}\n"
        f"LOCAL_CONFIG_DIR_EXCLUDE_REGEXP = {'|'.join(filter(None, [f'^({names})$', usual]))}\n"
    )
    arguments = ["-subsystem", "MASTER", "-dump", "-expand", "-verbose"]
    return Config(parse_dump(instance.tools.run("condor_config_val", *arguments, env={"CONDOR_CONFIG": root}).stdout))


def _culprits(knob: Knob, paths: List[str]) -> List[str]:
    """The dump names another file where a later one appends to the stray's value, or where that is the default."""
    origin = os.path.normpath(knob.file or "")
    if origin in paths or len(paths) == 1:
        return [origin] if origin in paths else paths
    return [path for path in paths if _assigns(path, knob.name)]


def _assigns(path: str, name: str) -> bool:
    with_any_prefix = re.compile(rf"(?i)(?:\w+\.)?{re.escape(name)}")
    with open(path, encoding="utf-8", errors="surrogateescape") as file:
        return any(with_any_prefix.fullmatch(statement.name) for statement in statements(file.read()))
