"""What a negotiator that does not answer is waiting for. It does one thing at a time, so the fault may be a peer's."""

from typing import List, Optional

from ...condor.addresses import DEFAULT_PORT, parse_endpoint
from ...model.sections.jobs import NegotiatorWaits
from ..collector.outage_tags import DOWN, outage_tag
from ..views import Instance


def awaited_by(negotiator: Optional[Instance]) -> str:
    """A schedd's key, `schedds` or `collector`, if the log breaks off at a wait that has not outlasted its limit."""
    waits = negotiator.optional(NegotiatorWaits) if negotiator else None
    if not negotiator or not waits or not waits["step"]:
        return ""
    step = waits["step"]
    knob, default = ("QUERY_TIMEOUT", 60) if step["waits_for"] == "collector" else ("NEGOTIATOR_TIMEOUT", 30)
    # Connecting, authenticating and reading may each take that long.
    longest = 3 * negotiator.config("NEGOTIATOR").number(knob, default)
    return step["waits_for"] if negotiator.now - step["since"] <= longest else ""


def awaited_collectors(instance: Instance, daemon: str) -> List[str]:
    """The tags of the findings that would explain this daemon's silence by a collector that is down."""
    waits = instance.optional(NegotiatorWaits) if daemon == "NEGOTIATOR" else None
    if not waits or not waits["silent"] or awaited_by(instance) != "collector":
        return []
    port = int(instance.config().number("COLLECTOR_PORT", DEFAULT_PORT))
    return [
        outage_tag(DOWN, f"{host}:{parse_endpoint(link['entry'], port).port}")
        for link in instance.links
        for host in link["addresses"]
    ]
