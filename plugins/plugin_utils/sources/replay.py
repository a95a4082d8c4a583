"""Reading a support bundle back into a run. docs/bundles.md describes the format."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ...module_utils.checks import catalogue
from ...module_utils.checks.views import Fleet
from ...module_utils.model import snapshot
from ...module_utils.model.site_checks import FAMILY
from ...module_utils.model.snapshot import Json
from ...module_utils.system.errors import reason_for
from ..run import variables
from ..run.errors import UsageError
from ..run.site_check_hosts import with_names_from_elsewhere
from ..run.workspace import HOSTS, POOLS, Workspace
from . import archive

FORMAT, FORMAT_VERSION = "htcondor-medic-bundle", 1
MANIFEST = "manifest.json"
# The variables that decide what is found, as opposed to what is done about it.
JUDGING_SETTINGS = ("checks", "skip", "thresholds", "route_values")


def is_unpacked_bundle(folder: Path) -> bool:
    return (folder / MANIFEST).is_file() and (folder / "snapshots").is_dir()


def restore(path: Path, workspace: Workspace) -> Json:
    """Store the bundle's snapshots, and return what the run takes over from the one that made it."""
    try:
        files = _wanted_files(path)
        manifest = _manifest(files)
        for kind in (HOSTS, POOLS):
            for name, member in manifest["snapshots"][kind].items():
                workspace.store(kind, name, json.dumps(_snapshot(files, member)))
        made_by = manifest["run"]
        taken_over = {name: [str(host) for host in made_by[name]] for name in ("hosts", "inventory", "maintenance")}
        _require_readable(workspace.fleet())
        settings = _settings(workspace.run["settings"], made_by["settings"])
        settings = with_names_from_elsewhere(settings, made_by.get("site_checks", []))
        return {**taken_over, "partial": bool(made_by["partial"]), "settings": settings}
    except (UsageError, OSError) as error:
        reason = str(error) if isinstance(error, UsageError) else reason_for(error)
    except (LookupError, TypeError, AttributeError, ValueError, RecursionError) as error:
        reason = f"its manifest or a snapshot is damaged ({reason_for(error)[:200]})"
    raise UsageError(f"medic_source: {path} is refused as a support bundle: {reason.rstrip('.')}.")


def _wanted_files(path: Path) -> dict[str, bytes]:
    """By their names within the bundle's top folder, which is whichever holds the manifest."""
    listed = _unpacked(path) if path.is_dir() else archive.members(path)
    files = {f"/{name}": content for name, content in listed if name.endswith(".json")}
    top = min((name.removesuffix(MANIFEST) for name in files if name.endswith(f"/{MANIFEST}")), key=len, default=None)
    if top is None:
        raise UsageError(f"it has no {MANIFEST}. For an archive of saved logs, unpack it and name the folder")
    return {name.removeprefix(top): content for name, content in files.items()}


def _unpacked(folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in [folder / MANIFEST, *folder.glob("snapshots/*/*.json")]:
        if path.is_file() and path.stat().st_size <= archive.MAX_MEMBER_BYTES:
            yield path.relative_to(folder).as_posix(), path.read_bytes()


def _manifest(files: dict[str, bytes]) -> Json:
    manifest: Json = json.loads(files[MANIFEST])
    if manifest.get("format") != FORMAT:
        raise UsageError(f"its {MANIFEST} is not that of a bundle")
    _require_version("format", manifest["format_version"], FORMAT_VERSION)
    return manifest


def _snapshot(files: dict[str, bytes], member: str) -> Json:
    if member not in files:
        raise UsageError(f"it lacks {member}")
    document: Json = json.loads(files[member])
    _require_version("snapshot", document["schema_version"], snapshot.SCHEMA_VERSION)
    return document


def _require_version(what: str, found: int, known: int) -> None:
    if found > known:
        raise UsageError(f"its {what} version is {found}, and this release reads up to {known}. Upgrade HTCondor Medic")


def _require_readable(fleet: Fleet) -> None:
    """A check that trips over odd data is merely unknown. This is the part that the report itself relies on."""
    if not fleet.hosts:
        raise UsageError("it has no host's snapshot")
    for view in (*fleet.instances, *fleet.pools):
        if not all(isinstance(section.get("data", {}), dict) for section in view.document["sections"].values()):
            raise ValueError("a section is no mapping")


def _settings(current: Json, recorded: Json) -> Json:
    """What this run leaves at its default is as the bundle has it, but for names that this release lacks."""
    settings = dict(current)
    for name in JUDGING_SETTINGS:
        variable = variables.PREFIX + name
        if name in current and name in recorded and not current[name]:
            settings[name] = _still_known(name, variables.read(variable, recorded[name]))
    return settings


def _still_known(name: str, value: Any) -> Any:
    if name == "thresholds":
        return {key: amount for key, amount in value.items() if key.lower() in catalogue.all_thresholds()}
    if name in ("checks", "skip"):
        return [pattern for item in value for pattern in item.split() if _may_match(pattern)]
    return value


def _may_match(pattern: str) -> bool:
    return pattern.lower().startswith(FAMILY) or bool(catalogue.matching(pattern))
