"""Starting quickly, also from the zip archive in which Ansible sends a module for a site's own task."""

import gc
import importlib
import os
import sys
import zipimport
from types import ModuleType


class _CompilingOnce(zipimport.zipimporter):
    """Python's own importer compiles each file twice, the first time only to learn its name.

    Without that, an execute point imports its probes in 0.09 s of CPU instead of 0.15 s, on Python 3.6 to 3.13.
    """

    def get_filename(self, fullname: str) -> str:
        name = fullname.rpartition(".")[2] + ("/__init__.py" if self.is_package(fullname) else ".py")
        return os.path.join(self.archive, self.prefix, name)

    # Before Python 3.10 it lacks these two, and a thread can then get a module that another has only half imported.

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(self.get_code(module.__name__), vars(module))


def speed_up_imports() -> None:
    """Call it before the probes or fixes are imported."""
    sys.path_hooks.insert(0, _CompilingOnce)
    sys.path_importer_cache.clear()
    # Importing makes many objects and no garbage.
    gc.set_threshold(50_000)
    if hasattr(gc, "freeze"):
        # What Ansible has loaded holds no garbage, and searching it would copy its pages into the child process.
        gc.freeze()


def import_the_rest() -> None:
    """Only the login user can read the archive, so a process that becomes another user cannot import late."""
    import zipfile

    archive, top = getattr(__spec__.loader, "archive", ""), __name__.rsplit(".", 2)[0]
    for path in zipfile.ZipFile(archive).namelist() if archive else ():
        name = os.path.splitext(path)[0].replace("/", ".")
        if name.startswith(top) and not name.endswith("__init__"):
            importlib.import_module(name)
