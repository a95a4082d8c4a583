"""Lost updates as a saved CollectorLog with D_NETWORK shows them."""

from typing import Iterator

from ...model.findings import Finding
from ...model.policy import Policy
from ...model.sections.collector import UdpFragments
from ...model.wording import count, listing
from ..declaring import rule
from ..views import Instance

_ADVICE = (
    "Send updates by TCP: UPDATE_COLLECTOR_WITH_TCP = True on the sender. One lost datagram loses the whole ad. Up to "
    "HTCondor 7.4, first set COLLECTOR_SOCKET_CACHE_SIZE on the collector above the number of daemons, or it ignores "
    "updates by TCP and the pool empties."
)


@rule("collector.lost_updates", uses=["udp_fragments"])
def lost_fragments(instance: Instance, policy: Policy) -> Iterator[Finding]:
    fragments, collector = instance.optional(UdpFragments), instance.host.name
    if fragments is None:
        return
    for loss in fragments["losses"]:
        missing = listing(map(str, loss["missing_fragments"]))
        yield Finding(
            host=loss["sender"],
            subject=collector,
            summary=f"The collector on {collector} lost {count(loss['messages'], 'UDP update')} from {loss['sender']}: "
            "not all the fragments arrived.",
            details=[loss["line"], *([f"Missing fragments, counted from 0: {missing}."] if missing else [])],
            evidence={"transport": "udp", "collector": collector, **loss},
            advice=_ADVICE,
        )
    if fragments["unattributed"] and not fragments["losses"]:
        yield Finding(
            subject=collector,
            summary=f"The collector on {collector} lost {count(fragments['unattributed'], 'UDP update')}: not all the "
            "fragments arrived.",
            details=["The RECV lines that would name the senders are not in the saved part of the log."],
            evidence={"transport": "udp", "collector": collector, "messages": fragments["unattributed"]},
            advice=_ADVICE,
        )
