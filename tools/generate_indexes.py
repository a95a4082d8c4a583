"""Write the indexes of the probes and fixes, so that neither a node nor the controller has to import them all."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "collections"))

from ansible_collections.medic.htcondor.plugins.module_utils import fixes, probes
from ansible_collections.medic.htcondor.plugins.module_utils.checks.catalogue import import_all
from ansible_collections.medic.htcondor.plugins.module_utils.fixes.declaring import DECLARED
from ansible_collections.medic.htcondor.plugins.module_utils.model.typed import INSTANCE, POOL, SECTIONS
from ansible_collections.medic.htcondor.plugins.module_utils.probes.declaring import PROBES, Probe
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import (
    DeclarationError,
    stop_at_a_mistake,
)

NODE_CODE = ROOT / "plugins/module_utils"
GENERATED = "Written by `make generate` from their declarations. Do not edit."


def probe_index(per: str) -> Iterator[str]:
    names = sorted(section.name for section in SECTIONS.values() if section.per == per)
    listed = [PROBES[name] for name in names if name in PROBES]
    yield f'"""The probes for each {per}. {GENERATED}"""'
    yield from ("", "from .declaring import Probe", "", f"{per.upper()}_PROBES = [")
    yield from (f"    Probe({arguments(probe)})," for probe in listed)
    yield "]"
    yield from imports_for_ansible(probe.module for probe in listed)


def arguments(probe: Probe) -> str:
    words = ", ".join(f'"{word}"' for word in (probe.section, probe.module, probe.subset, probe.daemon) if word)
    return words + (", without_config=True" if probe.without_config else "")


def fix_facts() -> Iterator[str]:
    yield f'"""Every fix, in the order in which they run. {GENERATED}"""'
    yield from ("", "from .fixes import Fix", "", "# fmt: off", "FIXES = {")
    for declared in sorted(DECLARED.values(), key=lambda declared: (declared.order, declared.fix.name)):
        fix, defaults = declared.fix, declared.fix._field_defaults
        stated = [f"{name}={getattr(fix, name)!r}" for name in defaults if getattr(fix, name) != defaults[name]]
        yield f"    {fix.name!r}: Fix({', '.join([*map(repr, (fix.name, fix.module, fix.effect)), *stated])}),"
    yield from ("}", "SELECTABLE = [name for name, fix in FIXES.items() if fix.selectable]")


def fix_imports() -> Iterator[str]:
    yield f'"""The files of the fixes. {GENERATED}"""'
    yield from imports_for_ansible(declared.fix.module for declared in DECLARED.values())


def imports_for_ansible(modules: Iterable[str]) -> Iterator[str]:
    yield from ("", "", "def _never_called() -> None:")
    yield '    """Ansible sends a node only the files that it finds imported."""'
    for module in sorted(set(modules)):
        package, _, name = module.rpartition(".")
        yield f"    from .{package} import {name} as {module.replace('.', '_')}"


def main() -> int:
    for package in (probes, fixes):
        for subject in sorted(Path(package.__path__[0]).glob("*/__init__.py")):
            import_all(f"{package.__name__}.{subject.parent.name}")
    stop_at_a_mistake()
    indexes = {
        "probes/instance_index.py": probe_index(INSTANCE),
        "probes/pool_index.py": probe_index(POOL),
        "model/fix_index.py": fix_facts(),
        "fixes/index.py": fix_imports(),
    }
    for name, lines in indexes.items():
        path, text = NODE_CODE / name, "\n".join(lines) + "\n"
        if "--check" not in sys.argv:
            path.write_text(text, encoding="utf-8")
        elif path.read_text(encoding="utf-8") != text:
            print(f"{path.relative_to(ROOT)} is out of date: run make generate")
            return 1
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except DeclarationError as mistake:
        sys.exit(str(mistake))
