"""The sections on the way from the daemons to the collectors."""

from typing import Dict, List, Optional

from ...condor.classads import Ad
from ..typed import POOL, NotRequired, Section, TypedDict, section


class CollectorSample(TypedDict):
    """What one collector said: either `error`, or the rest."""

    error: NotRequired[str]
    # The collector's own time, and for how many seconds it has run.
    clock: NotRequired[int]
    uptime: NotRequired[Optional[int]]
    # One for each daemon. After a second query, `UpdatesLostBefore` is the count that the first gave.
    ads: NotRequired[List[Ad]]


@section("daemon_ads", per=POOL)
class DaemonAds(Section):
    # By entry of COLLECTOR_HOST.
    collectors: Dict[str, CollectorSample]


UNUSED_PROTOCOL = "it has no address of a protocol that HTCondor is set to use"


class LinkFailure(TypedDict):
    # name, refused, timeout, authentication or authorization
    kind: str
    message: str
    # The port took the connection, and no collector was behind it.
    hung_up: NotRequired[bool]
    # It is this host that denies authorization, by ALLOW_CLIENT or DENY_CLIENT.
    by_client: NotRequired[bool]


class Link(TypedDict):
    """One attempt to resolve a collector's name, connect to it and authenticate."""

    # As COLLECTOR_HOST has it.
    entry: str
    addresses: List[str]
    dns_seconds: float
    failure: Optional[LinkFailure]
    # The method of authentication; FAMILY between the daemons of one master.
    method: str
    # Why authentication could not be judged.
    untried: str
    # This host's end of the connection, if one was made.
    local_address: NotRequired[str]
    # After a failure, a sentence on what /etc/hosts says of the name.
    hosts_file: NotRequired[str]
    # The host name and pid that the collector gave, if it was reached.
    process: NotRequired[str]


class Sender(TypedDict):
    """How one running daemon sends its updates."""

    daemon: str
    interval: float
    collectors: List[str]
    # Each expansion of COLLECTOR_HOST then names another collector, and the daemon's own choice cannot be known.
    chosen_at_random: bool
    # Those of `collectors` that get their updates by UDP, and the stored knob that makes it so.
    udp: List[str]
    transport_knob: Optional[List[str]]


@section("collectors")
class CollectorLinks(Section):
    collectors: List[Link]
    senders: List[Sender]


class FragmentLoss(TypedDict):
    sender: str
    messages: int
    # Counted from 0.
    missing_fragments: List[int]
    line: str


@section("udp_fragments")
class UdpFragments(Section):
    """Only from a saved CollectorLog."""

    losses: List[FragmentLoss]
    # Discarded messages whose sender the log does not show.
    unattributed: int
