"""path_owner: give one of the daemons' own directories or files to the condor user. Never recursive."""

import os
import re
import stat
from typing import Iterator, List

from ...checks.files.daemon_paths import daemon_path
from ...model.policy import Policy
from ...model.sections.files import DaemonPath, Paths
from ...model.snapshot import Json
from ...probes.files import paths
from ...repair.change import Change, Operation, Repair
from ...repair.operations import MakeDirectory, SetOwner
from ...system import safe_files
from ...system.commands import Account
from ...system.errors import Refused
from ..declaring import fix
from ..observing import observed
from . import own_paths
from .sandbox_owner import spools

_HASH_FOLDER = re.compile(r"(?:/\d{1,4}){1,2}")


@fix("path_owner", effect="changes only the paths named; no job is disturbed", safe=True, order=10, lasting_owner=True)
def prepare(repair: Repair, arguments: Json) -> Change:
    instance, path = repair.instance, os.path.normpath(arguments["path"])
    if instance.personal:
        raise Refused("everything in a personal instance belongs to its user, who must put this right")
    condor, seen = instance.condor_account(), observed(instance, paths.collect)
    section = seen.section(Paths)
    uses = [use for use in section["paths"] if use["path"] == path]
    if not uses:
        return _unlisted(repair, path, condor, section["gaps"])
    finding = next((found for found in daemon_path(seen, Policy()) if found.subject == path), None)
    if finding is None:
        return Change()
    if finding.fix is None:
        raise Refused(f"{finding.summary} {finding.advice}".rstrip(". "))
    purpose = finding.evidence["kind"], finding.evidence["roles"]
    found = next(use for use in uses if (use["kind"], use["roles"]) == purpose)
    operations, left = [_operation(found, condor)], []
    for inner in _hidden_by(found, section["paths"], condor):
        try:
            operations.append(_operation(inner, condor))
        except Refused as refusal:
            left.append(str(refusal))
    return Change(
        operations, verify=lambda _: _unusable(path, condor, found["kind"] != "file"), verify_seconds=0, left=left
    )


def _hidden_by(directory: DaemonPath, listed: List[DaemonPath], condor: Account) -> Iterator[DaemonPath]:
    """The daemons' own paths that are wrong too, and that the audit has put down to the closed directory above."""
    for inner in sorted(listed, key=lambda inner: inner["real_path"]):
        is_behind = "barrier" in inner and inner["barrier"]["path"] == directory["real_path"]
        if is_behind and inner["type"] == inner["kind"]:
            needed = "rw" if inner["kind"] == "file" else "rwx"
            if not paths.has_access(inner["real_path"], os.stat(inner["real_path"]), condor, needed):
                yield inner


def _operation(found: DaemonPath, condor: Account) -> Operation:
    roles, is_file = set(found["roles"]), found["kind"] == "file"
    folder, name = os.path.split(found["path"])
    # The daemons write in these directories, so a link in a file's place is not the administrator's for certain.
    real = (
        f"{safe_files.real_path(folder, [condor.uid])}/{name}"
        if is_file
        else safe_files.real_path(found["path"], [condor.uid])
    )
    status = safe_files.status_of(real)
    if status is None:
        if os.path.islink(found["path"]):
            raise Refused(f"{found['path']} is a link to {real}, which is missing: a file system may be absent")
        if roles & {"SPOOL", "JOB_QUEUE_LOG", "ACCOUNTANT_DATABASE_FILE"} and found["daemons"] != ["MASTER"]:
            raise Refused(
                f"{real} should hold the job queue or the priorities, and an empty one would start without them"
            )
        own_paths.refuse_absent_mount(real)
        safe_files.refuse_read_only(os.path.dirname(real))
        return MakeDirectory(real, (condor.uid, condor.gid, 0o755))
    if stat.S_ISLNK(status.st_mode):
        raise Refused(f"{real} is a link, and what it points to is left alone")
    (own_paths.refuse_foreign_file if is_file else own_paths.refuse_foreign_directory)(real, condor)
    safe_files.refuse_read_only(real)
    mode = stat.S_IMODE(status.st_mode) | (0o600 if is_file else 0o700)
    users_enter = "EXECUTE" in roles or ("SPOOL" in roles and "SCHEDD" in found["daemons"])
    if users_enter and not mode & 0o001:
        mode |= 0o055
    # A group other than root's is the site's choice, such as who may read the logs.
    gid = status.st_gid or (condor.gid if status.st_uid != condor.uid else 0)
    return SetOwner(real, status, (condor.uid, gid, mode))


def _unlisted(repair: Repair, path: str, condor: Account, gaps: List[str]) -> Change:
    """SPOOL/<cluster>/<proc> hold the sandboxes, and are condor's. Nothing below them is touched."""
    for spool in spools(repair.instance):
        if path.startswith(spool) and _HASH_FOLDER.fullmatch(path[len(spool) :]):
            real = safe_files.real_path(spool, [condor.uid]) + path[len(spool) :]
            status = safe_files.status_of(real)
            if status is None or not stat.S_ISDIR(status.st_mode) or paths.has_access(real, status, condor, "rwx"):
                return Change()
            operation = SetOwner(real, status, (condor.uid, condor.gid, stat.S_IMODE(status.st_mode) | 0o755))
            return Change([operation], verify=lambda _: _unusable(path, condor, True), verify_seconds=0)
    # The probe lists some files only while they are wrong.
    if not gaps and os.path.exists(path) and not _unusable(path, condor, os.path.isdir(path)):
        return Change()
    raise Refused(gaps[0] if gaps else f"no setting of this instance names {path}, so it is left alone")


def _unusable(path: str, condor: Account, is_directory: bool) -> str:
    return "" if paths.examine(path, condor, is_directory)["usable"] else f"{condor.name} still cannot use {path}"
