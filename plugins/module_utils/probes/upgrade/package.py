"""The `upgrade_package` section: how HTCondor was installed, on what, and the jobs that a restart would end."""

import os
import re
import shutil
from typing import Optional

from ...condor.instance import LiveInstance
from ...condor.tools import COMMAND_SECONDS
from ...model.sections.upgrade import Package, UpgradePackage
from ...system import commands
from ...system.errors import CannotTell
from ..declaring import probe
from .files import read_text

_OWNER_QUERIES = {"deb": ["dpkg-query", "--search"], "rpm": ["rpm", "--query", "--queryformat", "%{NAME}:", "--file"]}


@probe(subset="upgrade")
def collect(instance: LiveInstance) -> UpgradePackage:
    config = instance.config()
    package = owning_package(instance, config.value("MASTER"))
    script = read_text(f"/var/lib/dpkg/info/{package['name']}.postinst") if package else None
    release = dict(re.findall(r"""(?m)^(ID|VERSION_ID)=["']?([\w.-]*)""", read_text("/etc/os-release") or ""))
    return {
        "package": package,
        "restarts_service": "_dh_action=restart" in (script or ""),
        "system": {"id": release.get("ID", ""), "version": release.get("VERSION_ID", "")},
        "has_gpus": os.path.exists("/dev/nvidia0"),
        "has_swap": len((read_text("/proc/swaps") or "").splitlines()) > 1,
        "jobs_here": _starters(instance),
    }


def owning_package(instance: LiveInstance, path: str) -> Optional[Package]:
    for kind, (name, *arguments) in _OWNER_QUERIES.items():
        program = shutil.which(name, path=commands.SYSTEM_PATH)
        # On a Debian host, rpm would create an empty database.
        if program and (kind == "deb" or any(map(os.path.isdir, ("/var/lib/rpm", "/usr/lib/sysimage/rpm")))):
            command = [program, *arguments, os.path.realpath(path)]
            output = commands.run(command, instance.deadline.left(COMMAND_SECONDS))
            if output.status == 0:
                return {"kind": kind, "name": output.stdout.partition(":")[0]}
            if output.status != 1 or output.stderr.startswith("error: rpmdb"):
                raise CannotTell(f"{name} could not say which package holds {path}: {output.complaint()}")
    return None


def _starters(instance: LiveInstance) -> int:
    master = instance.master.pid if instance.master else None
    startds = {child.pid for child in instance.processes if child.parent == master and child.name == "condor_startd"}
    return sum(child.parent in startds and child.name == "condor_starter" for child in instance.processes)
