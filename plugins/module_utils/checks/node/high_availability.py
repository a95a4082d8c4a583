"""Does exactly one of the peers run a daemon that is under high availability?"""

from typing import Iterator, List, NamedTuple, Optional

from ...condor.addresses import parse_endpoint
from ...condor.classads import Ad
from ...model.findings import CRITICAL, Finding, LogOf, Outcomes, Unknown
from ...model.policy import Policy
from ...model.sections.node import ENDING, OFF, DaemonStatus
from ...model.typed import POOL
from ...model.wording import listing
from ..declaring import check, rule
from ..views import AD_TYPES, Instance, Pool
from .daemon_down import with_tags
from .turned_off import daemon_turned_off, switch_of


class Peer(NamedTuple):
    member: Instance
    daemon: DaemonStatus

    @property
    def published(self) -> str:
        """The address in the schedd's address file. That lies in SPOOL, so peers read the same one."""
        return _place(self.daemon.get("published", ""))

    @property
    def shared_name(self) -> str:
        """HTCondor adds the host's name to a name without an @."""
        name = self.member.config("SCHEDD").value("SCHEDD_NAME").lower()
        return name if "@" in name else ""

    @property
    def lock(self) -> str:
        config = self.member.config()
        return config.value(f"HA_{self.member.listed_name(self.daemon['name'])}_LOCK_URL") or config.value(
            "HA_LOCK_URL"
        )

    def has_queue_of(self, other: "Peer") -> bool:
        same_file = bool(self.published) and self.published == other.published
        return same_file or (bool(self.shared_name) and self.shared_name == other.shared_name)

    def stands_in_for(self, other: "Peer") -> bool:
        """A pool may have several pairs of schedds."""
        if self.daemon["name"] != "SCHEDD" or other.daemon["name"] != "SCHEDD":
            return self.daemon["name"] == other.daemon["name"]
        return self.has_queue_of(other) or (self.lock == other.lock and self.shared_name == other.shared_name)


@rule("node.daemon_down", per=POOL, uses=["daemons", "daemon_ads", "collectors", "negotiator_waits"])
def no_peer_runs_it(pool: Pool, policy: Policy) -> Outcomes:
    peers = _peers(pool)
    samples = [sample for sample in pool.samples.values() if "ads" in sample]
    ads = [ad for sample in samples for ad in sample["ads"]]
    for peer in peers:
        group, name = [other for other in peers if peer.stands_in_for(other)], peer.daemon["name"]
        if peer is not group[0] or any(other.daemon["pid"] for other in group) or _runs_elsewhere(group, ads):
            continue
        if not samples or name not in AD_TYPES:
            reason = f"the {name.lower()} is on standby here, and whether a peer runs it is not known"
            yield Unknown(reason, peer.member.host.name)
            continue
        finding = _turned_off_everywhere(group) or Finding(
            subject=name,
            summary=f"The {name.lower()} is under high availability, and no peer runs it.",
            advice="Cure what keeps the peers from choosing one. Never start it by hand: two could then run.",
            quotes=[_of_the_choice(other.member) for other in group],
        )
        placed = finding._replace(host=peer.member.host.name, instance=peer.member.name)
        yield with_tags(peer.member, peer.daemon, placed, [name])


def _of_the_choice(member: Instance) -> LogOf:
    """Without the HAD daemon, the masters choose by a lock file."""
    return LogOf("HAD" if "HAD" in member.daemon_list else "MASTER", host=member.host.name)


@check(
    "node.two_schedds",
    severity=CRITICAL,
    per=POOL,
    uses=["daemons"],
    finds="Schedds under `MASTER_HA_LIST` that run on two audited hosts at once, with one SPOOL or one name.",
    silent_on="A pair of which one waits; two pairs with a queue each.",
    advice="Stop the later one at once, with condor_off -fast -daemon SCHEDD. Then see that HA_LOCK_URL names one "
    "directory that all peers share, that their clocks agree, and that VALID_SPOOL_FILES has SCHEDD.lock.",
)
def two_schedds(pool: Pool, policy: Policy) -> Iterator[Finding]:
    running = [peer for peer in _peers(pool) if peer.daemon["name"] == "SCHEDD" and peer.daemon["pid"]]
    running.sort(key=lambda peer: peer.daemon["started"] or 0)
    for position, peer in enumerate(running):
        earlier = [other for other in running[:position] if peer.has_queue_of(other)]
        if earlier:
            both = [*earlier, peer]
            hosts = [other.member.host.name for other in both]
            yield Finding(
                host=peer.member.host.name,
                instance=peer.member.name,
                subject="SCHEDD",
                summary=f"A schedd under high availability runs on {listing(hosts)} at once.",
                details=[
                    "Two that write one job queue corrupt it, and jobs may run twice. This one started later.",
                    *(f"The lock of {other.member.host.name} is {other.lock or 'not set'}." for other in both),
                ],
                evidence={"hosts": hosts, "also_on": hosts, "locks": [other.lock for other in both]},
            )


def _peers(pool: Pool) -> List[Peer]:
    peers = (Peer(member, daemon) for member in pool.with_second_daemons for daemon in member.daemons)
    return [peer for peer in peers if peer.daemon["standby"] and peer.member.speaks_for(peer.daemon["name"])]


def _runs_elsewhere(group: List[Peer], ads: List[Ad]) -> bool:
    """By the ad of a host that was not audited. That of an audited one has outlived its daemon."""
    name, audited = group[0].daemon["name"], {peer.member.machine for peer in group}
    own_type = [ad for ad in ads if ad["MyType"] == AD_TYPES.get(name)]
    others = [ad for ad in own_type if str(ad.get("Machine", "")).lower() not in audited]
    marks = {mark for peer in group for mark in (peer.published, peer.shared_name) if mark and name == "SCHEDD"}
    if not marks:
        return bool(others)
    return any(marks & {_place(str(ad.get("MyAddress", ""))), str(ad.get("Name", "")).lower()} for ad in others)


def _turned_off_everywhere(group: List[Peer]) -> Optional[Finding]:
    first = group[0]
    return daemon_turned_off(first.daemon, switch_of(first.member)) if all(map(_is_turned_off, group)) else None


def _is_turned_off(peer: Peer) -> bool:
    # Under HAD, Hold is how a standby waits.
    is_held = peer.daemon["state"] == "Hold" and bool(peer.lock)
    return is_held or switch_of(peer.member)["state"] in (OFF, ENDING)


def _place(address: str) -> str:
    """Without the port of a shared port daemon, which a schedd under a lock learns only after a minute."""
    endpoint = parse_endpoint(address)
    return address and f"{endpoint.host}/{endpoint.socket_name or endpoint.port}"
