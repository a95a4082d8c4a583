"""The `paths` section: the daemons' directories and files, and the file systems under them."""

import glob
import os
import stat
from typing import Dict, Iterator, List, NamedTuple, Optional, Tuple

from ...condor.config import Config, Knob
from ...condor.daemons import running_configs
from ...condor.instance import LiveInstance
from ...model.disk_space import ROLES_THAT_GROW, shortage
from ...model.policy import Policy
from ...model.sections.files import DaemonPath, FileSystem, Ownership, PathPurpose, Paths, PathState, SpaceUsers
from ...system import commands
from ...system.absences import absence_of
from ...system.accounts import account_numbered
from ...system.commands import Account
from ...system.deadlines import Background, Deadline
from ...system.errors import CannotTell, reason_for
from ...system.grouping import grouped
from ..config.settings import stored
from ..declaring import probe
from ..node.mounts import mount_table, require_answering

PATH_SECONDS = 10.0
SPACE_SECONDS = 8.0

# Files that a daemon, or one that it starts, opens for writing, beside its own log.
_OWN_FILES = {
    "MASTER": ["MASTER_INSTANCE_LOCK"],
    "SCHEDD": [
        "JOB_QUEUE_LOG",
        "HISTORY",
        "JOB_EPOCH_HISTORY",
        "SHADOW_LOG",
        "SHADOW_LOCK",
        "SHADOW_STATS_LOG",
        "EVENT_LOG",
    ],
    "STARTD": ["STARTD_HISTORY", "STARTER_STATS_LOG"],
    "NEGOTIATOR": ["ACCOUNTANT_DATABASE_FILE", "NEGOTIATOR_MATCH_LOG"],
    "COLLECTOR": ["COLLECTOR_PERSISTENT_AD_LOG"],
    "JOB_ROUTER": ["JOB_ROUTER_LOCK"],
}
_MODE_BITS = {"r": 4, "w": 2, "x": 1}
_USES_SPOOL = ("SCHEDD", "NEGOTIATOR", "JOB_ROUTER")


class Use(NamedTuple):
    path: str
    role: str
    is_directory: bool
    daemon: str
    knob: Knob


@probe(subset="files")
def collect(instance: LiveInstance) -> Paths:
    account = instance.condor_account()
    running = running_configs(instance)
    uses: Dict[str, List[Use]] = {}
    for config in [*(instance.config(loaded.daemon) for loaded in running), *running]:
        for use in uses_of(config):
            uses.setdefault(use.path, []).append(use)
    deadline = Deadline(instance.deadline.left(PATH_SECONDS))
    # One thread for each, so that a hung mount hides only itself.
    examining = {path: Background(_describe, instance, uses[path], account) for path in uses}
    paths, gaps = [], []
    for path, work in examining.items():
        try:
            paths += work.result(deadline, path)
        except (CannotTell, OSError) as error:
            gaps.append(reason_for(error))
    return {
        "account": {"name": account.name, "uid": account.uid, "gid": account.gid},
        "paths": paths,
        "space": _users_of_scarce_space(instance, paths),
        "gaps": gaps,
    }


def _users_of_scarce_space(instance: LiveInstance, paths: List[DaemonPath]) -> Dict[str, SpaceUsers]:
    """Only for a caller that gives `thresholds`: the agent and the fixes need no more than the verdict."""
    if "thresholds" not in instance.options:
        return {}
    growing = (path for path in paths if "file_system" in path and ROLES_THAT_GROW.intersection(path["roles"]))
    seconds, measuring = min(SPACE_SECONDS, instance.deadline.left() / 3), {}
    for mount, own in grouped(growing, lambda path: path["file_system"]["mount"]).items():
        short = shortage(own[0]["file_system"], Policy(instance.options["thresholds"]))
        if short and not own[0]["file_system"]["read_only"]:
            from .space_users import measure

            measuring[mount] = Background(measure, instance, own, short.of_inodes, Deadline(seconds))
    deadline = Deadline(1.5 * seconds)
    found: Dict[str, SpaceUsers] = {}
    for mount, work in measuring.items():
        try:
            found[mount] = work.result(deadline, mount)
        except (CannotTell, OSError) as error:
            found[mount] = {"users": [], "whole": False, "error": reason_for(error)}
    return found


def _status(path: str) -> Optional[os.stat_result]:
    try:
        return os.stat(path)
    except (FileNotFoundError, NotADirectoryError):
        return None


def uses_of(config: Config) -> Iterator[Use]:
    daemon = config.daemon
    directories = ["LOG", "LOCK", "RUN", "SPOOL"] if daemon == "MASTER" else ["LOG"]
    directories += ["SPOOL"] if daemon in _USES_SPOOL else []
    directories += ["EXECUTE"] if daemon == "STARTD" else []
    named: List[Tuple[Optional[Knob], str, bool]] = [(config.knob(role), role, True) for role in directories]
    if daemon == "STARTD":
        named += [(knob, "EXECUTE", True) for knob in config.matching(r"SLOT(?:_TYPE_)?\d+_EXECUTE")]
        named += [
            (_with_suffix(config.knob("STARTER_LOG"), end), "STARTER_LOG", False) for end in (".slot*", ".testing")
        ]
        named.append((_with_suffix(config.knob("LOG"), "/.startd_claim_id*"), "STARTD_CLAIM_ID_FILE", False))
    if daemon == "SCHEDD":
        named.append((_with_suffix(config.knob("SPOOL"), "/spool_version"), "spool_version", False))
    if daemon == "MASTER":
        named.append((config.knob("SHARED_PORT_LOG"), "SHARED_PORT_LOG", False))
        if not config.value("MASTER_INSTANCE_LOCK"):
            named.append((_with_suffix(config.knob("LOCK"), "/InstanceLock"), "MASTER_INSTANCE_LOCK", False))
    named += [(config.knob(role), role, False) for role in [f"{daemon}_LOG", *_OWN_FILES.get(daemon, [])]]
    for knob, role, is_directory in named:
        if knob and knob.value.startswith("/") and not knob.value.startswith("/dev/null"):
            yield Use(os.path.normpath(knob.value.strip()), role, is_directory, daemon, knob)


def _with_suffix(knob: Optional[Knob], suffix: str) -> Optional[Knob]:
    return knob._replace(value=knob.value.strip() + suffix) if knob else None


def _describe(instance: LiveInstance, uses: List[Use], account: Account) -> List[DaemonPath]:
    first = uses[0]
    require_answering(instance, first.path)
    purpose: PathPurpose = {
        "roles": sorted({use.role for use in uses}),
        "daemons": sorted({use.daemon for use in uses}),
        "knob": stored(first.knob),
    }
    if first.is_directory:
        found: DaemonPath = {**purpose, "kind": "directory", **examine(first.path, account, True)}
        return [{**found, "file_system": _file_system(instance, first.path)} if found["type"] == "directory" else found]
    if first.path.endswith("*"):
        matches = sorted(glob.glob(glob.escape(first.path[:-1]) + "*"))
        seen = [examine(path, account, False) for path in matches if not path.endswith(".old")]
        return [{**purpose, "kind": "file", **file} for file in seen if file["type"] == "file" and not file["usable"]]
    file = examine(first.path, account, False)
    if file["type"] != "missing":
        return [{**purpose, "kind": "file", **file}]
    # A daemon creates its files, if it can write where they go.
    parent = examine(os.path.dirname(first.path), account, True)
    return [] if parent["usable"] else [{**purpose, "kind": "parent", **parent}]


def examine(path: str, account: Account, is_directory: bool) -> PathState:
    """What is at `path`, and whether `account` can get there and work with it."""
    real = os.path.realpath(path)
    barrier = next((ancestor for ancestor in _ancestors(real) if not _can_pass(ancestor, account)), None)
    found: PathState = {"path": path, "real_path": real, "type": "missing", "usable": False}
    if barrier:
        found["barrier"] = {"path": barrier, **ownership(os.stat(barrier))}
    status = _status(real)
    if status is None:
        return {**found, "absence": absence_of(real)}
    kind = "directory" if stat.S_ISDIR(status.st_mode) else "file" if stat.S_ISREG(status.st_mode) else "other"
    needed = "rwx" if is_directory else "rw"
    usable = not barrier and (kind == "directory") == is_directory and has_access(real, status, account, needed)
    return {**found, **ownership(status), "type": kind, "usable": usable}


def has_access(path: str, status: os.stat_result, account: Account, needed: str) -> bool:
    """By the mode bits. Where an access control list has a say, the kernel is asked."""
    shift = 6 if status.st_uid == account.uid else 3 if status.st_gid in (account.gid, *account.groups) else 0
    if shift == 6 or not has_access_list(path):
        return account.uid == 0 or all((status.st_mode >> shift) & _MODE_BITS[letter] for letter in needed)
    if os.geteuid() not in (0, account.uid):
        raise CannotTell(f"{path} has an access control list, which only root can try as {account.name}")
    tests = (commands.run(["test", f"-{letter}", path], PATH_SECONDS, account=account) for letter in needed)
    return all(output.status == 0 for output in tests)


def has_access_list(path: str) -> bool:
    try:
        return any(name in ("system.posix_acl_access", "system.nfs4_acl") for name in os.listxattr(path))
    except OSError:
        return False


def _can_pass(directory: str, account: Account) -> bool:
    status = _status(directory)
    return status is None or not stat.S_ISDIR(status.st_mode) or has_access(directory, status, account, "x")


def _ancestors(path: str) -> List[str]:
    parts = path.split("/")[1:-1]
    return ["/" + "/".join(parts[:length]) for length in range(1, len(parts) + 1)]


def ownership(status: os.stat_result) -> Ownership:
    return {
        "owner": account_numbered(status.st_uid).name,
        "uid": status.st_uid,
        "gid": status.st_gid,
        "mode": f"{stat.S_IMODE(status.st_mode):04o}",
    }


def _file_system(instance: LiveInstance, path: str) -> FileSystem:
    usage = os.statvfs(path)
    mount = os.path.realpath(path)
    while not os.path.ismount(mount):
        mount = os.path.dirname(mount)
    mounted = mount_table(instance).holding(mount)
    return {
        "mount": mount,
        "shared": mounted is not None and mounted.is_network,
        "read_only": bool(usage.f_flag & os.ST_RDONLY),
        "bytes": usage.f_blocks * usage.f_frsize,
        "free_bytes": usage.f_bavail * usage.f_frsize,
        "inodes": usage.f_files,
        "free_inodes": usage.f_favail,
    }
