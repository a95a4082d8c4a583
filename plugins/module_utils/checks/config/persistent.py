"""Persistent configuration with nowhere to keep it. A daemon says so on its standard error alone, so no log tells."""

from typing import Iterator

from ...condor.config import Config
from ...model.findings import CRITICAL, Finding
from ...model.policy import Policy
from ...model.wording import listing
from ..collector.outage_tags import no_daemon_starts_tag
from ..declaring import rule
from ..views import Instance
from .bad_values import has_started_with
from .site_settings import about_setting

_SWITCH, _FOLDER = "ENABLE_PERSISTENT_CONFIG", "PERSISTENT_CONFIG_DIR"


@rule("config.bad_value", needs=["config"], uses=["daemons", "setting_changes"])
def persistent_without_a_place(instance: Instance, policy: Policy) -> Iterator[Finding]:
    failing = [name for name in instance.daemon_list if _has_no_place(instance.config(name))]
    knob = instance.config(failing[0]).knob(_SWITCH) if failing else None
    # The folder may be named where the files do not show it, as in the service's environment.
    if knob and not has_started_with(instance, knob, failing):
        yield about_setting(
            knob,
            summary=f"{knob.name} is true, but {_FOLDER} is not set.",
            details=[f"The {listing(map(str.lower, failing))} cannot start with that, and no log says so."],
            advice=f"Set {_FOLDER} to a folder that only root can write to, or take {knob.name} out.",
        )._replace(
            severity=CRITICAL,
            blocks_upgrade=True,
            explains=[
                *(instance.tag("down", name) for name in failing),
                *([no_daemon_starts_tag(instance.machine)] if "MASTER" in failing else []),
            ],
        )


def _has_no_place(config: Config) -> bool:
    own_file = f"{config.subsystem}_CONFIG"
    return config.flag(_SWITCH, False) is True and not (config.value(_FOLDER) or config.value(own_file))
