"""What systemd says of the service that runs an instance's master."""

import os
from typing import Tuple

from ...condor.instance import LiveInstance
from ...model.sections.node import SystemdUnit
from ...system import commands

# A CE and the central collector of CEs read the same configuration.
_UNITS = {"batch": ["condor.service"], "ce": ["condor-ce.service", "condor-ce-collector.service"]}


def systemd_unit(instance: LiveInstance) -> SystemdUnit:
    """Empty where systemd does not run this instance."""
    if not os.path.isdir("/run/systemd/system"):
        return {}
    units = [_show(name) for name in _UNITS.get(instance.name, [])]
    installed = [unit for unit in units if unit.get("LoadState", "not-found") != "not-found"]
    return max(installed, key=_how_much_in_use) if installed else {}


def _show(name: str) -> SystemdUnit:
    output = commands.run(["systemctl", "show", "--property=LoadState,ActiveState,SubState,UnitFileState", name], 5)
    shown = dict(line.split("=", 1) for line in output.stdout.splitlines() if "=" in line)
    unit: SystemdUnit = {"name": name}
    for key in ("LoadState", "ActiveState", "SubState", "UnitFileState"):
        if key in shown:
            unit[key] = shown[key]
    return unit


def _how_much_in_use(unit: SystemdUnit) -> Tuple[bool, bool, bool]:
    file_state = unit.get("UnitFileState", "")
    return unit.get("ActiveState") != "inactive", file_state.startswith("enabled"), not file_state.startswith("masked")
