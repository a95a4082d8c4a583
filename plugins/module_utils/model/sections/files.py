"""The sections on the daemons' files, folders and disks."""

from typing import Dict, List, Optional

from ..typed import NotRequired, Section, TypedDict, section


class Ownership(TypedDict):
    owner: str
    uid: int
    gid: int
    # Four octal digits.
    mode: str


class OwnedPath(Ownership):
    path: str


class Credential(OwnedPath):
    # token, signing key or pool password
    kind: str


@section("credentials")
class Credentials(Section):
    files: List[Credential]


class FileSystem(TypedDict):
    mount: str
    # Whether it is a network file system.
    shared: bool
    read_only: bool
    bytes: int
    free_bytes: int
    inodes: int
    free_inodes: int


class PathState(TypedDict):
    path: str
    real_path: str
    # What is there: directory, file, other or missing.
    type: str
    # Whether the condor user can get there and work with it.
    usable: bool
    # The first directory on the way that the condor user cannot pass.
    barrier: NotRequired[OwnedPath]
    # Where nothing is there: the words for that, with the outermost folder that is gone too.
    absence: NotRequired[str]
    # These are absent where nothing is there.
    owner: NotRequired[str]
    uid: NotRequired[int]
    gid: NotRequired[int]
    mode: NotRequired[str]
    # Only for one of the daemons' own directories.
    file_system: NotRequired[FileSystem]


class PathPurpose(TypedDict):
    # What the daemons keep there, mostly by the name of its knob: SPOOL, SCHEDD_LOG.
    roles: List[str]
    daemons: List[str]
    knob: List[str]


class DaemonPath(PathPurpose, PathState):
    # What should be there: directory, file, or the parent of a file that the daemon has yet to create.
    kind: str


class CondorAccount(TypedDict):
    name: str
    uid: int
    gid: int


class SpaceUser(TypedDict):
    # job, file, deleted, or folder: what is in one beside the users that are named on their own.
    kind: str
    path: str
    owner: str
    bytes: int
    files: int
    # False where the time was over before all of it was counted.
    whole: bool
    # The process that keeps a deleted file open.
    held_by: NotRequired[str]
    # The rest is of a job. The amounts are bytes, and None where its ad has no plain number.
    job: NotRequired[str]
    schedd: NotRequired[str]
    requested: NotRequired[Optional[int]]
    given: NotRequired[Optional[int]]
    left_behind: NotRequired[bool]


class SpaceUsers(TypedDict):
    # The largest first.
    users: List[SpaceUser]
    # Whether all of the file system was searched.
    whole: bool
    error: NotRequired[str]


@section("paths")
class Paths(Section):
    account: CondorAccount
    paths: List[DaemonPath]
    # By mount, for those that are short of room.
    space: NotRequired[Dict[str, SpaceUsers]]


class FileFault(TypedDict):
    path: str
    # Completes a sentence that begins with the path.
    problem: str
    # What it is to HTCondor, such as "the job queue". For this and the rest, see condor/needed_files.py.
    role: str
    stake: str
    # The daemon whose own it is, if there is one.
    daemons: List[str]
    consequence: str
    advice: str
    # The setting that names it, if the site has made one.
    knob: Optional[List[str]]


@section("needed_files")
class NeededFiles(Section):
    faults: List[FileFault]


EDITED, EMPTIED, REMOVED, GIVEN_AWAY = "edited", "emptied", "removed", "given_away"
# A folder that has lost a file of unknown name.
THINNED = "thinned"


class ChangedFile(TypedDict):
    path: str
    time: float
    # One of those five.
    how: str
    # The owner and mode that it has been given.
    detail: str
    lost_accounts: NotRequired[List[str]]
    # It was of the configuration, and its settings are gone.
    held_settings: NotRequired[bool]


@section("changed_files")
class ChangedFiles(Section):
    # The latest first.
    files: List[ChangedFile]
    # Only where settings are gone: those that the master has run since its start before the last.
    former_daemons: List[str]


class SandboxFault(TypedDict):
    job: str
    path: str
    job_owner: str
    running: bool
    # The job runs, and the sandbox itself is not its owner's.
    locked_out: bool
    # How many entries have a wrong owner, and the first few of them.
    count: int
    entries: List[OwnedPath]


@section("sandboxes")
class Sandboxes(Section):
    examined: int
    faults: List[SandboxFault]
    # Numbered directories of SPOOL that the condor user cannot write to.
    folders: List[OwnedPath]


class ScratchFault(OwnedPath):
    job_owner: str


@section("scratch")
class Scratch(Section):
    faults: List[ScratchFault]
