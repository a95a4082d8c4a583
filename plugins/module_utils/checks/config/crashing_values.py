"""Values of which a daemon has died. One that reads a setting only for some requests may be up between them."""

import re
from typing import Iterator, List

from ...condor.config import Knob, plain_name
from ...model.findings import Finding
from ...model.policy import Policy
from ...model.sections.timeline import Event
from ...model.wording import date_and_time
from ..declaring import rule
from ..views import Instance
from .site_settings import about_setting, site_knobs


@rule("config.bad_value", needs=["config"], uses=["daemons", "timeline"])
def refused_by_a_daemon(instance: Instance, policy: Policy) -> Iterator[Finding]:
    """The daemon's last words count where no table has the setting's type."""
    for knob in site_knobs(instance) if instance.crashes else ():
        crashes = _crashes_because_of(instance, knob)
        if crashes:
            finding = about_setting(
                knob,
                summary=f"The {crashes[-1]['crashed'].lower()} exits whenever it reads {knob.name}.",
                details=[line for line in crashes[-1]["lines"] if "ERROR" in line],
                advice="Correct the value, and run condor_reconfig.",
            )
            yield _with(instance, crashes, finding)


def with_crashes(instance: Instance, knob: Knob, finding: Finding) -> Finding:
    crashes = _crashes_because_of(instance, knob)
    return _with(instance, crashes, finding) if crashes else finding


def _with(instance: Instance, crashes: List[Event], finding: Finding) -> Finding:
    return finding._replace(
        details=[*finding.details, f"{crashes[-1]['what']} because of it, at {date_and_time(crashes[-1]['time'])}."],
        explains=[*finding.explains, *(instance.tag("down", crash["crashed"]) for crash in crashes)],
    )


def _crashes_because_of(instance: Instance, knob: Knob) -> List[Event]:
    """HTCondor quotes the value that it refuses, so one that has been corrected since does not match."""
    name, value = re.escape(plain_name(knob.name)), re.escape(knob.value.strip())
    refusal = rf'(?i)ERROR "(?=.*configuration).*\b{name}\b.*\("?{value}"?\)'
    return [crash for crash in instance.crashes if any(re.search(refusal, line) for line in crash.get("lines", []))]
