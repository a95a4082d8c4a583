"""Finding a fix by its name. A node compiles every file that it imports, so a fix is imported only when it runs."""

import importlib

from ..model.fix_index import FIXES
from ..system.errors import DeclarationError
from . import index  # noqa: F401
from .declaring import DECLARED, Declaration


def load(name: str) -> Declaration:
    importlib.import_module(f".{FIXES[name].module}", __package__)
    if name not in DECLARED:
        raise DeclarationError(f"{FIXES[name].module} no longer declares the fix {name}: run make generate")
    return DECLARED[name]
