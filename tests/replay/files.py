"""A host's files under a folder, which the product sees as `/`, with owners that need no root."""

import builtins
import contextlib
import functools
import os
import stat
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

_PRODUCT = "ansible_collections.medic.htcondor."
# The product lists its own folders to find the checks.
_NOT_MOVED = ("/proc/self/fd/", f"{Path(__file__).parents[2]}/collections/")
_TAKE_A_PATH = "access listdir listxattr mkdir open rmdir unlink utime".split()
_HEALTHY_DISK = os.statvfs_result((4096, 4096, 25 * 10**6, 20 * 10**6, 20 * 10**6, 10**7, 10**7, 10**7, 0, 255))


def for_the_product(monkeypatch, module, name, fake):
    """Replace a function for calls on the product's behalf. pytest, the test and imports keep the real one."""
    real = getattr(module, name)
    monkeypatch.setattr(module, name, lambda *given, **named: (fake if _is_product() else real)(*given, **named))


def _is_product():
    frame = sys._getframe()
    while frame and not frame.f_code.co_filename.startswith("<frozen importlib"):
        if frame.f_globals.get("__name__", "").startswith(_PRODUCT):
            return True
        frame = frame.f_back
    return False


class Files:
    def __init__(self, root, recorded):
        self.root = str(root)
        self.disk = _HEALTHY_DISK
        self._owners, self._modes = {}, {}
        self._real_chmod = os.chmod
        root.mkdir()
        root.chmod(0o755)
        for path, entry in recorded.items():
            self._lay(self.real(path), entry)
        # Afterwards, since each entry changes the time of its folder.
        for path, entry in recorded.items():
            if "is" in entry:
                os.utime(self.real(path), (int(entry["is"].split()[3]),) * 2)

    def _lay(self, path, entry):
        path.parent.mkdir(parents=True, exist_ok=True)
        if "link" in entry:
            path.symlink_to(self._inside(entry["link"]))
            return
        letters, uid, gid, _ = entry["is"].split()
        if letters.startswith("d"):
            path.mkdir(exist_ok=True)
        else:
            path.write_bytes(entry.get("text", "").encode())
        bits = sum(1 << place for place, letter in enumerate(reversed(letters[1:])) if letter not in "-ST")
        self.chown(path, int(uid), int(gid))
        self.chmod(path, bits | (stat.S_ISVTX if letters[-1] in "tT" else 0))

    def real(self, path):
        return Path(self._inside(path))

    def chmod(self, path, mode):
        """The real file stays open to its real owner, as every file is to root."""
        status = os.stat(self._inside(path))
        self._modes[status.st_ino] = mode
        self._real_chmod(self._inside(path), mode | (0o700 if stat.S_ISDIR(status.st_mode) else 0o600))

    def remove(self, path):
        """Moved away and not deleted, so that no new file gets its inode, and with that its owner."""
        self.real(path).rename(tempfile.mkdtemp(dir=os.path.dirname(self.root)) + "/removed")

    def chown(self, path, uid, gid):
        self._owners[os.stat(self._inside(path)).st_ino] = (uid, gid)

    def _inside(self, path):
        if not isinstance(path, str) or not path.startswith("/") or path.startswith((self.root, *_NOT_MOVED)):
            return path
        return self.root + (path if path.strip("/.") else "")

    def _as_recorded(self, status):
        uid, gid = self._owners.get(status.st_ino, (0, 0))
        mode = stat.S_IFMT(status.st_mode) | self._modes.get(status.st_ino, stat.S_IMODE(status.st_mode))
        fields = (mode, *status[1:4], uid, gid, status.st_size, *[int(status.st_mtime)] * 3)
        times = {f"st_{kind}time": status.st_mtime for kind in "amc"}
        exact = {f"st_{kind}time_ns": status.st_mtime_ns for kind in "amc"}
        return os.stat_result(fields, {**times, **exact, "st_blocks": status.st_blocks})

    def install(self, monkeypatch):
        replace = functools.partial(for_the_product, monkeypatch)
        real_stat, real_readlink = os.stat, os.readlink

        def moved(function):
            return lambda path, *given, **named: function(self._inside(path), *given, **named)

        def status_of(path, **options):
            return self._as_recorded(real_stat(self._inside(path), **options))

        for name in _TAKE_A_PATH:
            replace(os, name, moved(getattr(os, name)))
        replace(builtins, "open", moved(builtins.open))
        replace(os, "stat", status_of)
        replace(os, "fstat", status_of)
        replace(os, "lstat", functools.partial(status_of, follow_symlinks=False))
        replace(
            os, "readlink", lambda path, **named: real_readlink(self._inside(path), **named).removeprefix(self.root)
        )
        replace(os, "rename", functools.partial(self._rename, os.rename))
        replace(os, "scandir", _scandir)
        replace(os, "statvfs", lambda path: self.disk)
        for name, fake in {
            "chown": self.chown,
            "fchown": self.chown,
            "chmod": self.chmod,
            "fchmod": self.chmod,
        }.items():
            replace(os, name, fake)

    def _rename(self, rename, source, target, **options):
        rename(self._inside(source), self._inside(target), **options)


class _Listing(map, contextlib.AbstractContextManager):
    def close(self, *error):
        pass

    __exit__ = close


def _scandir(folder):
    def entry(name):
        path = os.path.join(folder, name)

        def is_a(kind, follow_symlinks=True):
            return kind(path) and (follow_symlinks or not os.path.islink(path))

        return SimpleNamespace(
            name=name,
            path=path,
            stat=functools.partial(os.stat, path),
            is_dir=functools.partial(is_a, os.path.isdir),
            is_file=functools.partial(is_a, os.path.isfile),
            is_symlink=functools.partial(os.path.islink, path),
        )

    return _Listing(entry, sorted(os.listdir(folder)))
