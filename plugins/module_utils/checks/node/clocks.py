"""Which host's clock is wrong?"""

from typing import Dict, Iterator, List, NamedTuple

from ...model.findings import WARNING, Finding, Outcomes, Unknown
from ...model.policy import Policy, threshold
from ...model.typed import FLEET
from ...model.wording import duration
from ..declaring import check
from ..views import Fleet, Host

SKEW = threshold("clock_skew", 120, "Seconds by which a host's clock may differ from the others'.")


class Offset(NamedTuple):
    """Seconds ahead of the controller's clock. The call took time, so only a span is known."""

    least: float
    most: float

    def beyond(self, other: "Offset") -> float:
        """The smallest difference that fits both spans: positive where this clock is ahead."""
        return max(self.least - other.most, 0) + min(self.most - other.least, 0)


@check(
    "node.clock_skew",
    severity=WARNING,
    per=FLEET,
    uses=["daemon_ads"],
    finds="A host whose clock is more than `clock_skew` seconds from that of most hosts, which breaks Kerberos, "
    "the lifetimes of tokens and certificates, and the ages of ads.",
    silent_on="A slow connection; a time zone; a controller whose own clock is wrong.",
    advice="Start a time service such as chrony. A large step ends leases early, so drain the host first.",
)
def clock_skew(fleet: Fleet, policy: Policy) -> Outcomes:
    hosts = [host for host in fleet.hosts if host.instances]
    offsets = {host.name: _offset(host) for host in hosts if "asked_at" in host.document}
    usual = _usual([Offset(0, 0), *offsets.values(), *_collectors_clocks(fleet, offsets)])
    by_ads = _skews_in_ads(fleet) if len(offsets) < len(hosts) else {}
    for host in hosts:
        skew = offsets[host.name].beyond(usual) if host.name in offsets else by_ads.get(host.name)
        if skew is None:
            yield Unknown("this host's clock was not compared with another", host.name)
        elif abs(skew) > policy.limit(SKEW):
            yield Finding(
                host=host.name,
                subject="clock",
                summary=f"The clock is {duration(abs(skew))} {'ahead of' if skew > 0 else 'behind'} the others.",
                details=["Credentials expire or begin at the wrong time here, and the ages of ads and jobs are wrong."],
                evidence={"seconds_ahead": round(skew)},
            )


def _offset(host: Host) -> Offset:
    return Offset(host.now - host.document["answered_at"], host.now - host.document["asked_at"])


def _usual(offsets: List[Offset]) -> Offset:
    """The median. Of two in the middle, the one that is nearer to the controller's."""
    ordered = sorted(offsets, key=sum)
    return min(ordered[(len(ordered) - 1) // 2], ordered[len(ordered) // 2], key=lambda offset: abs(sum(offset)))


def _collectors_clocks(fleet: Fleet, offsets: Dict[str, Offset]) -> Iterator[Offset]:
    """With one host audited, its collector decides between that host and the controller."""
    for pool in fleet.pools:
        own = offsets.get(pool.members[0].host.name)
        if own and len(pool.members) == 1:
            for sample in pool.samples.values():
                if sample.get("clock") and not pool.running("COLLECTOR"):
                    lead = sample["clock"] - pool.now
                    yield Offset(own.least + lead, own.most + lead)


def _skews_in_ads(fleet: Fleet) -> Dict[str, float]:
    """An ad carries the sender's time and the collector's. A slot's time can be a whole UPDATE_INTERVAL old."""
    return {
        pool.host_name(str(ad.get("Machine"))): ad["MyCurrentTime"] - ad["LastHeardFrom"]
        for pool in fleet.pools
        for sample in pool.samples.values()
        for ad in sample.get("ads", [])
        if ad.get("MyType") != "Machine"
        and isinstance(ad.get("MyCurrentTime"), int)
        and isinstance(ad.get("LastHeardFrom"), int)
        and not ad.get("Offline")
    }
