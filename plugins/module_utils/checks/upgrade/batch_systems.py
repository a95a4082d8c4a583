"""Changes in how the blahp hands grid jobs to a batch system on this host. They come with a new blah.config."""

from typing import List

from ...model.findings import INFO, WARNING, Finding
from ...model.sections.upgrade import UpgradeFiles, UpgradePackage
from ...model.wording import listing
from ..views import Instance
from .changes import Move, about_jobs, change


def _about_batch_jobs(instance: Instance, subject: str, summary: str, severity: str) -> List[Finding]:
    """A site that has its own settings on `subject` keeps them, unless the RPM replaces the file."""
    findings = about_jobs(instance, "batch", summary)
    file = instance.section(UpgradeFiles)["batch_config"]
    if not file[subject]:
        return [finding._replace(severity=severity) for finding in findings]
    if (instance.section(UpgradePackage)["package"] or {}).get("kind") != "rpm":
        return []
    lost = f"The RPM replaces {file['path']}, and with it the site's line {listing(map(str, file[subject]))}."
    advice = f"After the update, and before HTCondor restarts, copy the site's lines back from {file['path']}.rpmsave."
    return [finding._replace(details=[lost, *finding.details], advice=advice) for finding in findings]


@change(
    "upgrade.batch_tools",
    (25, 4),
    severity=WARNING,
    daemon="SCHEDD",
    needs=["upgrade_queue", "upgrade_files", "upgrade_package"],
    habit="batch",
    finds="Grid jobs for a batch system on this host, whose tools are then found through PATH. A warning where the "
    "RPM replaces a `blah.config` that names another folder than `/usr/bin`; otherwise info.",
    silent_on="Jobs that go to another host by SSH; a site's own `*_binpath` in a file that is kept.",
    advice="If PATH leads to other tools, name the folder in blah.config, as in slurm_binpath=/usr/bin.",
)
def batch_tools(instance: Instance, move: Move) -> List[Finding]:
    return _about_batch_jobs(instance, "tools", "The batch system's tools are then found through PATH.", INFO)


@change(
    "upgrade.batch_folder",
    (25, 10),
    severity=WARNING,
    daemon="SCHEDD",
    needs=["upgrade_queue", "upgrade_files", "upgrade_package"],
    habit="batch",
    finds="Grid jobs for a batch system on this host, which then run in their initial directory.",
    silent_on="Jobs that go to another host by SSH; a site's own choice of folders in a `blah.config` that is kept.",
    advice="If jobs share an initial directory, or the workers cannot reach it, set blah_run_in_workdir=no in "
    "blah.config.",
)
def batch_folder(instance: Instance, move: Move) -> List[Finding]:
    summary = "Batch grid jobs then run in their initial directory, not in a temporary one of their own."
    return _about_batch_jobs(instance, "folders", summary, WARNING)
