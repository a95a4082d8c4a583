"""What installing the package does, and where there is none to install."""

from typing import Iterator, Optional, Tuple

from ...model.findings import CRITICAL, INFO, Finding
from ...model.sections.upgrade import UpgradeFiles, UpgradePackage, UpgradeQueue
from ...model.wording import count, listing
from ..views import Instance
from .changes import Move, change

_SPEC = "v25.0.13/build/packaging/rpm/condor.spec"
_DROPPED_IN_26 = {("debian", "12"), ("ubuntu", "22"), ("opensuse-leap", "15")}
# What restarts the daemons, and the advice.
_BATCH_RESTART = ("This package restarts the service", "Let the jobs finish first, with condor_off -peaceful.")
_CE_RESTART = (
    "Updating the htcondor-ce RPM restarts condor-ce.service",
    "Update in a quiet hour: the CE takes no jobs while it restarts. Those in the batch system run on.",
)


def jobs_at_stake(instance: Instance) -> Optional[int]:
    """The jobs that run on this host, or from its queue. A host with both roles may hold the same ones twice."""
    here = instance.optional(UpgradePackage)
    if here and "SCHEDD" not in instance.daemon_list:
        return here["jobs_here"]
    queue = instance.optional(UpgradeQueue)
    return max(here["jobs_here"], queue["running"]) if here and queue else None


def is_from_rpm(instance: Instance) -> bool:
    package = instance.section(UpgradePackage)["package"]
    return package is not None and package["kind"] == "rpm"


@change(
    "upgrade.deleted_config",
    (23, 10),
    on_every_update=True,
    note=_SPEC,
    severity=CRITICAL,
    needs=["upgrade_package", "upgrade_files"],
    finds="A site's settings in `00-htcondor-9.0.config`, which the RPM and the Debian package delete.",
    silent_on="The stock file, with any comments; HTCondor from a tarball.",
    advice="Rename the file to /etc/condor/config.d/00-security before the upgrade, and keep your version when the "
    "package offers its own.",
)
def deleted_config(instance: Instance, move: Move) -> Iterator[Finding]:
    file = instance.section(UpgradeFiles)["deleted_file"]
    if not file or not file["site_lines"] or not instance.section(UpgradePackage)["package"]:
        return
    knobs = {knob for name in instance.daemon_list for knob in instance.config(name)}
    lost = sorted({knob.name for knob in knobs if knob.file == file["path"] and knob.line in file["site_lines"]})
    yield Finding(
        subject=file["path"],
        summary=f"The package deletes {file['path']}, and the site's edits with it.",
        details=[
            f"Edited at line {listing(map(str, file['site_lines']))}.",
            f"These settings would be lost: {listing(lost)}." if lost else "Later files set the same knobs again.",
        ],
        evidence={"file": file["path"], "line": file["site_lines"][0], "lost": lost},
        blocks_upgrade=bool(lost),
    )


@change(
    "upgrade.security_defaults",
    (23, 10),
    note=_SPEC,
    needs=["upgrade_package", "upgrade_files"],
    finds="A host on which the package's new `00-security` changes the security settings.",
    silent_on="A host that has its own `00-security`, or whose edits `upgrade.deleted_config` reports.",
    advice="To keep today's settings, put them in /etc/condor/config.d/00-security, even if that leaves it empty, "
    "and keep your version when the package offers its own.",
)
def security_defaults(instance: Instance, move: Move) -> Iterator[Finding]:
    files = instance.section(UpgradeFiles)
    edited = files["deleted_file"] and files["deleted_file"]["site_lines"]
    if not files["gains_security_file"] or edited or not instance.section(UpgradePackage)["package"]:
        return
    if instance.config().value("SECURITY_MODEL") == "9.0":
        summary = "With the package's new 00-security, queries need encryption and integrity, but no authentication."
        yield Finding("00-security", summary, severity=INFO, cause="9.0")
    else:
        yield Finding(
            "00-security",
            "The package adds 00-security, which requires authentication and encryption unless a later file objects.",
            ["This host does not use the recommended security settings now. Host-based security would stop working."],
        )


@change(
    "upgrade.package_restart",
    (9, 0),
    on_every_update=True,
    note="v25.0.13/src/condor_utils/param_info.in",
    needs=["upgrade_package"],
    uses=["upgrade_queue"],
    finds="Running jobs that the update will evict, since the master or the package restarts the daemons.",
    silent_on="A host with no running job; `MASTER_NEW_BINARY_RESTART` of PEACEFUL or NEVER, where the package does "
    "not restart the service itself, as Debian's and the CE's RPM do.",
    advice="Let the jobs finish first (condor_off -peaceful), or set MASTER_NEW_BINARY_RESTART = PEACEFUL and "
    "reconfigure before the update.",
)
def package_restart(instance: Instance, move: Move) -> Iterator[Finding]:
    jobs, knob = jobs_at_stake(instance), instance.config().knob("MASTER_NEW_BINARY_RESTART")
    mode = instance.config().value("MASTER_NEW_BINARY_RESTART", "GRACEFUL").upper()
    restart, advice = _restart_by_package(instance)
    if not jobs or not (restart or mode in ("GRACEFUL", "FAST")):
        return
    setting = knob.describe() if knob else "MASTER_NEW_BINARY_RESTART = GRACEFUL (default)"
    yield Finding(
        subject="running jobs",
        summary=f"Updating HTCondor restarts the daemons, which puts {count(jobs, 'running job')} at stake.",
        details=[f"{restart}, whatever MASTER_NEW_BINARY_RESTART is." if restart else setting],
        evidence={"running_jobs": jobs, "restart": "service" if restart else mode},
        advice=advice,
    )


def _restart_by_package(instance: Instance) -> Tuple[str, str]:
    # The package of a CE's master is HTCondor's. Its own comes as an RPM only.
    is_ce = instance.name == "ce"
    restarts = is_from_rpm(instance) if is_ce else instance.section(UpgradePackage)["restarts_service"]
    if instance.personal or not restarts:
        return "", ""
    return _CE_RESTART if is_ce else _BATCH_RESTART


@change(
    "upgrade.platform",
    (26, 0),
    note="f7fdfa81aeba1b06a69cba8822d3e1cea37032f4/src/condor_scripts/condor_upgrade_check",
    severity=CRITICAL,
    needs=["upgrade_package"],
    finds="Debian 12, Ubuntu 22 or openSUSE Leap 15, which HTCondor 26 does not support.",
    advice="Upgrade the operating system first.",
)
def platform(instance: Instance, move: Move) -> Iterator[Finding]:
    system = instance.section(UpgradePackage)["system"]
    name = f"{system['id']} {system['version']}"
    if (system["id"], system["version"].partition(".")[0]) in _DROPPED_IN_26:
        yield Finding(name, f"HTCondor 26 does not support {name}.", evidence=system, blocks_upgrade=True)
