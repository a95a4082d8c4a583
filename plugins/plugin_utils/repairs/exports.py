"""What medic_config_mode=export writes: each host's drop-in, and the same changes as a patch of the site's files."""

import hashlib
import os
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from ...module_utils.model.snapshot import Json
from ...module_utils.model.steps import EXPORTED
from ...module_utils.system.grouping import grouped
from ..reports.text import name_hosts
from ..run.errors import UsageError
from ..run.writing import write_atomically
from .planning import Plan

# No host's folder can have this name, since those are quoted.
SHARED = "@identical"


def write_exports(plan: Plan, folder: Path) -> list[str]:
    """Gives the lines that tell of the patches. A later step's export holds the changes of the earlier ones."""
    exported = [(step, step.pop("export")) for step in plan.steps if step["status"] == EXPORTED]
    if not exported:
        return []
    latest = {_own_path(folder, step, export): (step["host"], export) for step, export in exported}
    try:
        places = _write_dropins(folder, {path: export["text"] for path, (_, export) in latest.items()})
        for stale in folder.glob("site*.patch"):
            if not stale.is_dir():
                stale.unlink()
    except OSError as error:
        raise UsageError(f"{error.filename} cannot be made: {error.strerror}.") from None
    for step, export in exported:
        step["exported_to"] = str(places[_own_path(folder, step, export)])
    left_out = [(step, export["not_patched"]) for step, export in exported if export.get("not_patched")]
    return [
        *_write_patches(folder, list(latest.values())),
        *(
            f"In no patch: {fix} on {name_hosts(step['host'] for step, _ in same)}, since {why}."
            for (fix, why), same in grouped(left_out, lambda pair: (pair[0]["fix"], pair[1])).items()
        ),
    ]


def _own_path(folder: Path, step: Json, export: Json) -> Path:
    names = (step["host"], step["instance"], Path(export["path"]).name)
    return folder.joinpath(*(quote(name, safe="") for name in names))


def _write_dropins(folder: Path, texts: dict[Path, str]) -> dict[Path, Path]:
    """A shared file is named for its content, so a later run for other hosts cannot change what a link leads to."""
    places = {}
    for (name, text), paths in grouped(texts, lambda path: (path.name, texts[path])).items():
        digest = hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:12]
        file = paths[0] if len(paths) == 1 else folder / SHARED / digest / name
        file.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(file, text)
        for link in (path for path in paths if path != file):
            link.parent.mkdir(parents=True, exist_ok=True)
            link.unlink(missing_ok=True)
            link.symlink_to(os.path.relpath(file, link.parent))
        places.update(dict.fromkeys(paths, file))
    return places


def _write_patches(folder: Path, exports: list[tuple[str, Json]]) -> Iterator[str]:
    """Hosts whose file of one name needs different changes cannot share a patch. The commonest comes first."""
    diffs = [(path, diff, host) for host, export in exports for path, diff in export.get("patch", {}).items()]
    patches: dict[int, list[list[tuple[str, str, str]]]] = {}
    for _, of_file in sorted(grouped(diffs, lambda each: each[0]).items()):
        variants = sorted(grouped(of_file, lambda each: each[1]).values(), key=len, reverse=True)
        for number, same in enumerate(variants, 1):
            patches.setdefault(number, []).append(same)
    for number, parts in patches.items():
        path = folder / ("site.patch" if number == 1 else f"site-{number}.patch")
        write_atomically(path, "".join(same[0][1] for same in parts))
        yield f"Or change the site's own files instead, with {path} (git apply, or patch -p1, from /):"
        yield from (f"  {same[0][0]}, as on {name_hosts(host for _, _, host in same)}" for same in parts)
