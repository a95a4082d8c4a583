"""Write the indexes of the probes. Ansible sends a node only the files that it finds imported by reading the source."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "collections"))

from ansible_collections.medic.htcondor.plugins.module_utils import probes  # noqa: E402
from ansible_collections.medic.htcondor.plugins.module_utils.checks.catalogue import import_all  # noqa: E402
from ansible_collections.medic.htcondor.plugins.module_utils.model.typed import INSTANCE, POOL, SECTIONS  # noqa: E402
from ansible_collections.medic.htcondor.plugins.module_utils.probes.declaring import PROBES, Probe  # noqa: E402

PROBES_FOLDER = ROOT / "plugins/module_utils/probes"


def probe_index(per: str) -> Iterator[str]:
    names = sorted(section.name for section in SECTIONS.values() if section.per == per)
    listed = [PROBES[name] for name in names if name in PROBES]
    yield f'"""The probes for each {per}. Written by `make generate` from their declarations. Do not edit."""'
    yield from ("", "from .declaring import Probe", "", f"{per.upper()}_PROBES = [")
    yield from (f"    Probe({arguments(probe)})," for probe in listed)
    yield "]"
    yield from imports_for_ansible(probe.module for probe in listed)


def arguments(probe: Probe) -> str:
    words = ", ".join(f'"{word}"' for word in (probe.section, probe.module, probe.subset, probe.daemon) if word)
    return words + (", without_config=True" if probe.without_config else "")


def imports_for_ansible(modules: Iterable[str]) -> Iterator[str]:
    yield from ("", "", "def _never_called() -> None:")
    yield '    """Ansible sends a node only the files that it finds imported."""'
    for module in sorted(set(modules)):
        package, _, name = module.rpartition(".")
        yield f"    from .{package} import {name} as {module.replace('.', '_')}"


def main() -> int:
    for subject in sorted(path.name for path in PROBES_FOLDER.iterdir() if (path / "__init__.py").exists()):
        import_all(f"{probes.__name__}.{subject}")
    for per in (INSTANCE, POOL):
        path, text = PROBES_FOLDER / f"{per}_index.py", "\n".join(probe_index(per)) + "\n"
        if "--check" not in sys.argv:
            path.write_text(text, encoding="utf-8")
        elif path.read_text(encoding="utf-8") != text:
            print(f"{path.relative_to(ROOT)} is out of date: run make generate")
            return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
