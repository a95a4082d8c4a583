"""Reaching and writing files as root where others may be moving them: by descriptor, following no link."""

import contextlib
import errno
import os
import shutil
import stat
from typing import Iterator, List, NamedTuple, Optional, Sequence, Tuple

from . import commands
from .errors import Refused
from .walking import open_directory

# A Python that was built against an old C library, as conda's 3.6 was, lacks the name. The kernel has the flag.
_O_PATH = getattr(os, "O_PATH", 0o10000000)
MAX_FILE_BYTES = 16 * 2**20
_MAX_LINKS = 40


class File(NamedTuple):
    content: bytes
    uid: int
    gid: int
    mode: int


def real_path(path: str, trusted: Sequence[int] = ()) -> str:
    """Resolve a path from the configuration. Only links that the administrator made are followed.

    `trusted` are the other users, such as condor, in whose directories such a link may lie.
    """
    admins = (0, os.geteuid())
    resolved, ahead, links = "/", path.split("/"), 0
    while ahead:
        step = os.path.normpath(os.path.join(resolved, ahead.pop(0)))
        if not os.path.islink(step):
            resolved = step
            continue
        link, folder = os.lstat(step), os.lstat(resolved)
        shared = folder.st_mode & stat.S_IWOTH and not folder.st_mode & stat.S_ISVTX
        if link.st_uid not in admins or link.st_nlink > 1 or shared or folder.st_uid not in (*admins, *trusted):
            raise Refused(f"{step} is a link that a user other than root could have put there, so it is not followed")
        links += 1
        if links > _MAX_LINKS:
            raise Refused(f"{path} leads through a loop of links")
        target = os.readlink(step)
        resolved, ahead = "/" if target.startswith("/") else resolved, target.split("/") + ahead
    return resolved


@contextlib.contextmanager
def parent_of(path: str) -> Iterator[Tuple[int, str]]:
    """The open directory that holds `path`, and the last name. No part of the way may be a link."""
    *folders, name = path.split("/")[1:]
    directory = os.open("/", _O_PATH)
    try:
        for folder in folders:
            try:
                inner = os.open(folder, _O_PATH | os.O_DIRECTORY | os.O_NOFOLLOW, dir_fd=directory)
            except NotADirectoryError:
                raise Refused(f"{folder}, on the way to {path}, is now a link or a file") from None
            os.close(directory)
            directory = inner
        yield directory, name
    finally:
        os.close(directory)


@contextlib.contextmanager
def pinned(path: str) -> Iterator[Tuple[str, os.stat_result]]:
    """A name that keeps meaning the file that is at `path` now, whatever takes its place; and that file's status."""
    with parent_of(path) as (directory, name):
        descriptor = os.open(name, _O_PATH | os.O_NOFOLLOW, dir_fd=directory)
    try:
        yield f"/proc/self/fd/{descriptor}", os.fstat(descriptor)
    finally:
        os.close(descriptor)


def status_of(path: str) -> Optional[os.stat_result]:
    try:
        with pinned(path) as (_, status):
            return status
    except FileNotFoundError:
        return None


def refuse_hazards(path: str, status: os.stat_result) -> None:
    """Changing one of these would reach beyond the path, or hand out a privilege."""
    if stat.S_ISDIR(status.st_mode):
        return
    if not (stat.S_ISREG(status.st_mode) or stat.S_ISLNK(status.st_mode)):
        raise Refused(f"{path} is a device, pipe or socket, so it is left alone")
    if status.st_nlink > 1:
        raise Refused(f"{path} is a hard link to a file that has another name too, so it is left alone")
    if status.st_mode & (stat.S_ISUID | stat.S_ISGID):
        raise Refused(f"{path} is setuid or setgid, so it is left alone")


def refuse_read_only(directory: str, advice: str = "") -> None:
    if os.statvfs(directory).f_flag & os.ST_RDONLY:
        raise Refused(f"{directory} is on a read-only file system{advice}")


def refuse_immutable(path: str) -> None:
    """Short of that flag, or of a file server that squashes root, root may write to anything."""
    if os.geteuid() == 0 and os.path.exists(path) and not os.path.islink(path) and not os.access(path, os.W_OK):
        raise Refused(f"not even root may change {path}, so it is left alone")


def read_file(path: str) -> Optional[File]:
    try:
        with pinned(path) as (handle, status):
            if not stat.S_ISREG(status.st_mode) or status.st_size > MAX_FILE_BYTES:
                raise Refused(f"{path} is not a plain file of at most {MAX_FILE_BYTES // 2**20} MiB")
            with open(handle, "rb") as file:
                return File(file.read(), status.st_uid, status.st_gid, stat.S_IMODE(status.st_mode))
    except FileNotFoundError:
        return None


def replace_file(path: str, new: Optional[File]) -> None:
    """Write or remove a file, atomically and durably. A replaced file keeps its SELinux label and access list."""
    with parent_of(path) as (directory, name):
        partial = partial_name(name)
        _remove(partial, directory)
        try:
            if new is None:
                _remove(name, directory)
            else:
                descriptor = os.open(partial, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600, dir_fd=directory)
                with open(descriptor, "wb") as file:
                    file.write(new.content)
                    file.flush()
                    with contextlib.suppress(FileNotFoundError), pinned(path) as (old, _):
                        copy_attributes(old, file.fileno())
                    os.fchown(file.fileno(), new.uid, new.gid)
                    os.fchmod(file.fileno(), new.mode)
                    os.fsync(file.fileno())
                os.rename(partial, name, src_dir_fd=directory, dst_dir_fd=directory)
        finally:
            _remove(partial, directory)
        sync_directory(directory)


def partial_name(name: str) -> str:
    """HTCondor passes over names that start with a dot, and those that end with a tilde."""
    return f".{name[:60]}.new~"


def remove_leftover(path: str) -> None:
    """What a write to `path` that was cut short has left beside it."""
    with contextlib.suppress(FileNotFoundError), parent_of(path) as (directory, name):
        _remove(partial_name(name), directory)


def attribute_names(path: str, follow: bool = True) -> List[str]:
    try:
        return os.listxattr(path, follow_symlinks=follow)
    except OSError as error:
        if error.errno != errno.ENOTSUP:
            raise
        return []


def copy_attributes(source: str, target: int) -> None:
    # These two vouch for the old content.
    for name in set(attribute_names(source)) - {"security.ima", "security.evm"}:
        os.setxattr(target, name, os.getxattr(source, name))


def label_as_policy_says(path: str) -> None:
    """A new directory would otherwise keep the SELinux label of its parent."""
    program = shutil.which("restorecon", path=commands.SYSTEM_PATH)
    if program:
        commands.run([program, path], 10)


def sync_directory(directory: int) -> None:
    readable = open_directory(".", directory)
    try:
        os.fsync(readable)
    finally:
        os.close(readable)


def _remove(name: str, directory: int) -> None:
    with contextlib.suppress(FileNotFoundError):
        os.lstat(name, dir_fd=directory)
        os.unlink(name, dir_fd=directory)
