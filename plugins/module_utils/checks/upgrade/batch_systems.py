"""Changes in how the blahp hands grid jobs to a batch system on this host. They come with a new blah.config."""

from typing import Callable, List

from ...model.findings import INFO, WARNING, Finding
from ...model.sections.upgrade import BatchConfig, UpgradeFiles
from ...model.wording import listing
from ..views import Instance
from .changes import Move, about_jobs, change
from .package import is_from_rpm


def _about_jobs(
    instance: Instance, lines: Callable[[BatchConfig], List[int]], summary: str, severity: str
) -> List[Finding]:
    """A site that has its own `lines` in blah.config keeps them, unless the RPM replaces the file."""
    findings = about_jobs(instance, "batch", summary)
    file = instance.section(UpgradeFiles)["batch_config"]
    if not file or not lines(file):
        return [finding._replace(severity=severity) for finding in findings]
    if not is_from_rpm(instance):
        return []
    lost = f"The RPM replaces {file['path']}, and with it the site's line {listing(map(str, lines(file)))}."
    advice = f"After the update, and before HTCondor restarts, copy the site's lines back from {file['path']}.rpmsave."
    return [finding._replace(details=[lost, *finding.details], advice=advice) for finding in findings]


@change(
    "upgrade.batch_tools",
    (25, 4),
    habit="batch",
    needs=["upgrade_files", "upgrade_package"],
    finds="Grid jobs for a batch system on this host, whose tools are then found through PATH. A warning where the "
    "RPM replaces a `blah.config` that names another folder than `/usr/bin`; otherwise info.",
    silent_on="Jobs that go to another host by SSH; a site's own `*_binpath` in a file that is kept.",
    advice="If PATH leads to other tools, name the folder in blah.config, as in slurm_binpath=/usr/bin.",
)
def batch_tools(instance: Instance, move: Move) -> List[Finding]:
    summary = "The batch system's tools are then found through PATH."
    return _about_jobs(instance, lambda file: file["tools"], summary, INFO)


@change(
    "upgrade.batch_folder",
    (25, 10),
    habit="batch",
    needs=["upgrade_files", "upgrade_package"],
    finds="Grid jobs for a batch system on this host, which then run in their initial directory.",
    silent_on="Jobs that go to another host by SSH; a site's own choice of folders in a `blah.config` that is kept.",
    advice="If jobs share an initial directory, or the workers cannot reach it, set blah_run_in_workdir=no in "
    "blah.config.",
)
def batch_folder(instance: Instance, move: Move) -> List[Finding]:
    summary = "Batch grid jobs then run in their initial directory, not in a temporary one of their own."
    return _about_jobs(instance, lambda file: file["folders"], summary, WARNING)
