"""Putting a support bundle together. docs/bundles.md describes the format."""

import hashlib
import json
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ...module_utils.checks.views import Fleet, Host
from ...module_utils.condor.addresses import parse_endpoint
from ...module_utils.model.snapshot import Json
from ...module_utils.model.wording import size
from ..reports.content import build_report
from ..reports.files import write_reports
from ..run.dates import timestamp
from ..run.errors import UsageError
from ..run.site_check_hosts import without_what_they_run
from ..run.workspace import HOSTS, POOLS
from . import archive
from .pseudonyms import Pseudonyms, machines_in
from .replay import FORMAT, FORMAT_VERSION, JUDGING_SETTINGS, MANIFEST

# What a line in the manifest takes when packed, at most.
_LISTING_BYTES = 100
NO_SUCH_JOB = "in no queue or history that could be read"


class Material(NamedTuple):
    run: Json
    hosts: Json
    pools: Json
    # For each host that was asked, those that matter most first: its snapshot with the `bundle` sections.
    fetched: Json

    def fleet(self) -> Fleet:
        return Fleet([Host(name, document) for name, document in self.hosts.items()], self.pools, self.run["inventory"])


class Bundle(NamedTuple):
    name: str
    content: bytes
    manifest: Json


def anonymized(material: Material) -> tuple[Material, dict[str, str]]:
    """The same under other names, and which name became which."""
    fleet, run = material.fleet(), material.run
    machines = [*run["inventory"], *material.hosts, *machines_in(material.hosts), *machines_in(material.pools)]
    for instance in fleet.instances:
        machines += [
            instance.machine,
            *(parse_endpoint(name).host for name in instance.config().items("COLLECTOR_HOST")),
        ]
        machines += [link["process"].partition(":")[0] for link in instance.links if link.get("process")]
    names = Pseudonyms(machines, (instance.config().value("UID_DOMAIN") for instance in fleet.instances))
    names.learn([material.hosts, material.pools, material.fetched])
    settings = {**run["settings"], "waivers": None, "route_values": names.apply(run["settings"].get("route_values"))}
    settings["site_checks"] = [
        {**entry, **({"advice": names.apply(entry["advice"])} if "advice" in entry else {})}
        for entry in without_what_they_run(settings.get("site_checks") or [])
    ]
    run = {
        **{key: value for key, value in run.items() if key != "baseline_file"},
        **{key: names.apply(run[key]) for key in ("hosts", "inventory", "maintenance")},
        "settings": settings,
        # The printed commands would repeat the site's paths, users and hosts.
        **{key: [] for key in run if key.endswith("_arguments")},
    }
    other = Material(run, names.apply(material.hosts), {}, names.apply(material.fetched))
    # A pool is called after the collector that sorts first, which may now be another.
    for before, after in zip(fleet.pools, other.fleet().pools, strict=False):
        if before.name in material.pools:
            other.pools[after.name] = names.apply(material.pools[before.name])
    return other, names.key


def assemble(material: Material, jobs_not_found: Sequence[str] = ()) -> Bundle:
    run, limit = material.run, material.run["settings"]["bundle_max_mb"] * 2**20
    index = {}
    reports = _reports(material)
    needed = {"report/report.json": reports.pop("report/report.json")}
    for kind, documents in ((HOSTS, material.hosts), (POOLS, material.pools)):
        index[kind] = {name: f"snapshots/{kind}/{_file_name(name)}.json" for name in documents}
        needed.update((index[kind][name], json.dumps(document).encode()) for name, document in documents.items())
    optional, left_out = _host_files(material)
    left_out.update((f"jobs/{job}", NO_SUCH_JOB) for job in jobs_not_found)
    optional = {**reports, **optional}
    listing = _LISTING_BYTES * (len(needed) + len(optional) + len(left_out) + len(run["inventory"])) + 4096
    room = limit - listing - sum(archive.packed_size(name, content) for name, content in needed.items())
    unpacked_room = archive.MAX_UNPACKED_BYTES * 7 // 8 - sum(map(len, needed.values()))
    if room < 0 or unpacked_room < 0 or max(map(len, needed.values())) > archive.MAX_MEMBER_BYTES:
        raise UsageError(
            f"The snapshots and the report alone do not fit into a bundle of {size(limit)}. "
            "Raise medic_bundle_max_mb, or choose fewer hosts with --limit."
        )
    files = dict(needed)
    for name, content in optional.items():
        packed = archive.packed_size(name, content)
        if packed <= room and len(content) <= min(unpacked_room, archive.MAX_MEMBER_BYTES):
            files[name], room, unpacked_room = content, room - packed, unpacked_room - len(content)
        else:
            left_out[name] = "over medic_bundle_max_mb"
    manifest = _manifest(run, index, files, left_out)
    top = f"htcondor-medic-{run['run_id']}"
    content = archive.pack(top, {MANIFEST: json.dumps(manifest, indent=1).encode(), **files}, run["started_at"])
    return Bundle(f"{top}.tar.gz", content, manifest)


def _file_name(name: str) -> str:
    """A file name of its own, which is safe in any shell."""
    plain = re.sub(r"[^A-Za-z0-9_.-]|^[.-]", "_", name)[:80]
    return plain if name and plain == name else f"{plain}-{hashlib.sha256(ascii(name).encode()).hexdigest()[:8]}"


def _reports(material: Material) -> dict[str, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        write_reports(build_report(material.run, material.fleet()), Path(folder))
        return {f"report/{path.name}": path.read_bytes() for path in sorted(Path(folder).glob("report.*"))}


def _host_files(material: Material) -> tuple[dict[str, bytes], dict[str, str]]:
    files: dict[str, bytes] = {}
    left_out = {
        f"hosts/{_file_name(name)}": snapshot.get("unreachable", "over medic_bundle_max_mb")
        for name, snapshot in material.hosts.items()
        if name not in material.fetched and (snapshot["instances"] or "unreachable" in snapshot)
    }
    for name, snapshot in material.fetched.items():
        if "unreachable" in snapshot:
            left_out[f"hosts/{_file_name(name)}"] = snapshot["unreachable"]
        for instance in snapshot["instances"]:
            folder = f"hosts/{_file_name(name)}/{_file_name(instance['name'])}"
            section = instance["sections"].get("bundle") or {"reason": "HTCondor cannot load the configuration"}
            data = section.get("data") or {"files": {}, "left_out": {"": section["reason"]}}
            # The node chose these names.
            for file, text in data["files"].items():
                files["/".join([folder, *map(_file_name, file.split("/"))])] = text.encode("utf-8", "replace")
            left_out.update((f"{folder}/{file}", reason) for file, reason in data["left_out"].items())
    return files, left_out


def _manifest(run: Json, index: Json, files: dict[str, bytes], left_out: dict[str, str]) -> Json:
    return {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "created_at": timestamp(run["started_at"]),
        "anonymized": run["settings"]["bundle_anonymize"],
        "run": {
            **{key: run[key] for key in ("run_id", "hosts", "inventory", "partial", "maintenance")},
            "settings": {name: run["settings"][name] for name in JUDGING_SETTINGS if run["settings"].get(name)},
            "site_checks": without_what_they_run(run["settings"].get("site_checks") or []),
        },
        "snapshots": index,
        "files": {
            name: {"bytes": len(content), "sha256": hashlib.sha256(content).hexdigest()}
            for name, content in files.items()
        },
        "left_out": left_out,
    }
