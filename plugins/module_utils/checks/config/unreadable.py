"""Can HTCondor read its configuration?"""

from typing import Iterator

from ...condor.characters import visible
from ...model.findings import CRITICAL, Finding, Outcomes, Unknown
from ...model.policy import Policy
from ...model.sections.config import ConfigSettings, LoadError
from ...model.typed import FLEET
from ...system.absences import MISSING
from ..collector.outage_tags import no_daemon_starts_tag
from ..declaring import check, rule
from ..jobs.failure_tags import cannot_start_jobs_tag
from ..views import Fleet, Instance


@check(
    "config.unreadable",
    severity=CRITICAL,
    uses=["config"],
    finds="A configuration that HTCondor cannot load, with file and line.",
    advice="Correct that line before anything reconfigures or restarts HTCondor. condor_config_val LOG shows "
    "when it loads.",
)
def unreadable(instance: Instance, policy: Policy) -> Outcomes:
    error = instance.load_error
    if error:
        because = f", because of {error['file']}:{error['line']}" if error["file"] else ""
        yield Finding(
            subject=error["file"] or instance.config_path,
            summary=f"HTCondor cannot load its configuration{because}.",
            details=[
                *filter(None, [error.get("cause")]),
                *map(visible, error["message"].splitlines()[:4]),
                "Its tools fail now, and its daemons exit at the next reconfig.",
            ],
            evidence=error,
            advice=_what_to_put_back(instance, error),
            blocks_upgrade=True,
            explains=[
                instance.tag("absent"),
                no_daemon_starts_tag(instance.machine),
                cannot_start_jobs_tag(instance.machine),
                *([f"authentication/{instance.machine}"] if "lost_folder" in error else []),
            ],
        )
    elif instance.why_missing(ConfigSettings):
        yield Unknown(instance.why_missing(ConfigSettings))


def _what_to_put_back(instance: Instance, error: LoadError) -> str:
    if "lost_folder" in error:
        return f"Put all of {error['lost_folder']} back, as from a backup. A new signing key would void every token."
    return "Put the file back." if error["message"].startswith(f"{instance.config_path} {MISSING}") else ""


@rule("config.unreadable", per=FLEET)
def named_but_nowhere(fleet: Fleet, policy: Policy) -> Iterator[Unknown]:
    """One list may serve hosts that differ, so a path is doubted only if no host has it."""
    found = {instance.config_path for instance in fleet.instances}
    for host in fleet.hosts:
        for path in host.document.get("missing_configs", []):
            if path not in found:
                yield Unknown(f"{path}, named in medic_condor_configs, does not exist", host.name)
