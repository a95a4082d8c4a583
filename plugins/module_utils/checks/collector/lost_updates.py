"""Does every collector hear from every live daemon?"""

import re
from typing import Dict, List, NamedTuple, Optional, Tuple

from ...condor.addresses import daemon_key, parse_endpoint
from ...condor.classads import Ad
from ...model.findings import CRITICAL, WARNING, Finding, LogOf, Outcomes, Unknown
from ...model.policy import Policy
from ...model.sections.collector import CollectorLinks, CollectorSample, Link, Sender
from ...model.sections.node import Daemons, DaemonStatus, is_answering
from ...model.snapshot import Json
from ...model.typed import POOL
from ...model.wording import duration, listing
from ..declaring import check
from ..views import AD_TYPES, Instance, Pool
from .blacklisting import Blacklisting, blacklisting_of
from .links import tcp_remedy, transport_knob
from .outage_tags import timed_out_collectors

# Timers fire a little late, and ages are whole seconds.
_SLACK_SECONDS = 2
_RECENT_UPDATES, _LATEST_UPDATES = 16, 6
# A schedd does nothing else while it waits for a startd: STARTD_CONTACT_TIMEOUT, for each of a few claims.
_WAIT_FOR_STARTDS = 3 * 45


class Collector:
    def __init__(self, sample: CollectorSample) -> None:
        self.error = sample.get("error", "")
        self.clock = sample.get("clock", 0)
        self.uptime = sample.get("uptime")
        self._ads: Dict[Tuple[str, str], List[Ad]] = {}
        for ad in (ad for ad in sample.get("ads", []) if isinstance(ad.get("LastHeardFrom"), int)):
            for place in (str(ad.get("Machine")).lower(), daemon_key(str(ad.get("MyAddress")))):
                self._ads.setdefault((ad["MyType"], place), []).append(ad)

    def ad_of(self, instance: Instance, daemon: DaemonStatus) -> Optional[Ad]:
        kind = AD_TYPES[daemon["name"]]
        # An ad from before a restart has another address, but not that of a second daemon of the same kind.
        taken = {daemon_key(other["address"]) for other in instance.whole.daemons if other["address"]}
        of_machine = self._ads.get((kind, instance.machine), [])
        ads = self._ads.get((kind, daemon_key(daemon["address"]))) or [
            ad
            for ad in of_machine
            if not instance.whole.subsystems or daemon_key(str(ad.get("MyAddress"))) not in taken
        ]
        return max(ads, key=lambda ad: ad["LastHeardFrom"], default=None)


class Loss(NamedTuple):
    entry: str
    sender: Sender
    # Whether no update at all arrives.
    total: bool
    text: str
    ad: Optional[Ad]
    overdue_by: float = 0


@check(
    "collector.lost_updates",
    severity=CRITICAL,
    per=POOL,
    needs=["daemon_ads"],
    uses=["collectors", "daemons", "log_events", "complaints"],
    finds="A live daemon whose ad is absent from a collector, or older there than two update intervals; "
    "one whose latest updates are partly lost (a warning); one that has blacklisted a collector.",
    silent_on="A daemon or collector that has just started; old counts of lost updates; a collector that the "
    "node cannot reach, which is `collector.unreachable`.",
    advice="Cure what keeps the updates out: the daemon fails to send them, or the collector refuses them or has a "
    "full table of sockets.",
)
def lost_updates(pool: Pool, policy: Policy) -> Outcomes:
    collectors = {pool.key_of(entry): Collector(sample) for entry, sample in pool.samples.items()}
    hanging = [tag for node in pool.running("STARTD") for tag in _why_the_startd_hangs(node)]
    for member in pool.with_second_daemons:
        missing = member.why_missing(CollectorLinks) or member.why_missing(Daemons)
        yield from [Unknown(missing, member.host.name)] if missing else _of_member(pool, member, collectors, hanging)


def _why_the_startd_hangs(node: Instance) -> List[str]:
    is_deaf = any(daemon["name"] == "STARTD" and daemon["not_answering"] for daemon in node.daemons)
    tags = [node.tag("timeout", parse_endpoint(entry).host) for entry in timed_out_collectors(node)]
    return [*tags, node.tag("is-down", "STARTD")] if is_deaf else tags


def _may_wait_for_a_startd(loss: Loss) -> bool:
    return loss.sender["daemon"] == "SCHEDD" and not loss.sender["udp"] and 0 < loss.overdue_by < _WAIT_FOR_STARTDS


def _of_member(pool: Pool, member: Instance, collectors: Dict[str, Collector], hanging: List[str]) -> Outcomes:
    links = {link["entry"]: link for link in member.links}
    answering = {daemon["name"]: daemon for daemon in member.daemons if is_answering(daemon)}
    losses, heard = [], {}
    for sender in member.section(CollectorLinks)["senders"]:
        daemon = answering.get(sender["daemon"])
        if not daemon:
            continue
        for entry in (entry for entry in sender["collectors"] if not links[entry]["failure"]):
            collector = collectors.get(pool.collector_of(member, entry))
            if collector is None or collector.error:
                if not sender["chosen_at_random"]:
                    yield Unknown(collector.error if collector else f"{entry} was not asked", member.host.name)
                continue
            ad = collector.ad_of(member, daemon)
            loss = _loss(entry, collector, ad, sender, member.now - (daemon["started"] or 0))
            blacklisting = loss and blacklisting_of(member, daemon, links[entry], sender["interval"])
            if loss and blacklisting:
                yield _blacklisted(member, loss, blacklisting)
            elif loss:
                losses.append(loss)
            if ad and not (loss and loss.total):
                heard[sender["daemon"], entry] = collector.clock - ad["LastHeardFrom"]
    if losses:
        known = {name for name, _ in heard}
        # Where no collector has any ad and nothing goes by UDP, none is lost on the way: the node is missing.
        nowhere = not any(loss.ad or loss.sender["udp"] or loss.sender["daemon"] in known for loss in losses)
        finding = _finding(member, losses, heard, links)
        causes = [member.tag("address"), *([member.tag("missing")] if nowhere else [])]
        causes += hanging if all(map(_may_wait_for_a_startd, losses)) else []
        yield finding._replace(explains=[] if nowhere else finding.explains, symptom_of=causes)


def _loss(entry: str, collector: Collector, ad: Optional[Ad], sender: Sender, uptime: float) -> Optional[Loss]:
    the_daemon, overdue = f"the {sender['daemon'].lower()}", 2 * sender["interval"] + _SLACK_SECONDS
    both_settled = uptime > overdue and (collector.uptime or 0) > overdue
    if ad is None or ad.get("Offline"):
        absent = both_settled and not sender["chosen_at_random"]
        return Loss(entry, sender, True, f"{entry} has no live ad of {the_daemon}", ad) if absent else None
    age = collector.clock - ad["LastHeardFrom"]
    if age > overdue:
        text = f"{entry} last heard from {the_daemon} {duration(age)} ago"
        return Loss(entry, sender, True, text, ad, age - overdue) if both_settled else None
    history = _history(ad)
    grew = isinstance(ad.get("UpdatesLostBefore"), int) and ad.get("UpdatesLost", 0) > ad["UpdatesLostBefore"]
    if entry in sender["udp"]:
        losing = grew or ("1" in history[:_LATEST_UPDATES] and history.count("1") >= 2)
    else:
        # An outage leaves one gap, and UDP leaves its marks behind after the switch to TCP.
        unchanged = collector.clock - ad.get("DaemonLastReconfigTime", 0) > _RECENT_UPDATES * sender["interval"]
        losing = unchanged and "1" in history[:_LATEST_UPDATES] and len(re.findall("1+", history)) >= 3
    text = f"{entry} missed {history.count('1')} of {the_daemon}'s last {_RECENT_UPDATES} updates"
    return Loss(entry, sender, False, text, ad) if losing else None


def _history(ad: Json) -> str:
    """A 1 for each lost update, the newest first."""
    digits = re.match(r"(?:0x)?([0-9a-fA-F]{4})", str(ad.get("UpdatesHistory", "")))
    return f"{int(digits.group(1), 16):016b}" if digits else ""


def _finding(
    member: Instance, losses: List[Loss], heard: Dict[Tuple[str, str], float], links: Dict[str, Link]
) -> Finding:
    losses = sorted(losses, key=lambda loss: (not loss.total, loss.sender["daemon"] == "MASTER"))
    first, entries = losses[0], sorted({loss.entry for loss in losses})
    others = [
        f"; {entry} {duration(age)} ago" for (daemon, entry), age in heard.items() if daemon == first.sender["daemon"]
    ]
    by_udp = list({loss.sender["daemon"]: loss.sender for loss in losses if loss.entry in loss.sender["udp"]}.values())
    knobs = list(dict.fromkeys(transport_knob(sender) for sender in by_udp))
    proven = not any(links[entry]["untried"] for entry in entries)
    details = [f"{loss.text}." for loss in losses[1:]]
    details.append(f"TCP to {listing(entries)} works" + ("." if proven else ", but authorization could not be tried."))
    details += [f"Updates go by UDP: {knob.describe()}" for knob in knobs]
    blames_udp = bool(by_udp) and proven
    return Finding(
        host=member.host.name,
        instance=member.name,
        subject=", ".join(sorted({loss.entry for loss in losses if loss.total == first.total})),
        cause="udp" if by_udp else "tcp",
        severity=CRITICAL if first.total else WARNING,
        summary=first.text + "".join(others if first.total and first.ad else []) + ".",
        details=details,
        evidence={
            "transport": "udp" if by_udp else "tcp",
            "settings": [knob.evidence() for knob in knobs],
            "losses": [{"collector": loss.entry, "daemon": loss.sender["daemon"], "ad": loss.ad} for loss in losses],
        },
        advice="Send updates by TCP. One lost datagram loses the whole ad, and no log says so." if blames_udp else "",
        fix=tcp_remedy(by_udp) if blames_udp and not member.personal else None,
        explains=[member.tag("absent"), *(member.tag("udp", knob.name.upper()) for knob in knobs if blames_udp)],
        quotes=[] if blames_udp else _both_ends(member, first, links[first.entry]),
    )


def _both_ends(member: Instance, loss: Loss, link: Link) -> List[LogOf]:
    names = "|".join(re.escape(name) for name in (member.machine, link.get("local_address")) if name)
    return [
        LogOf(member.listed_name(loss.sender["daemon"]), "update|collector"),
        LogOf("COLLECTOR", rf"\b(?:{names})\b|too many|file descriptor", parse_endpoint(loss.entry).host),
    ]


def _blacklisted(member: Instance, loss: Loss, blacklisting: Blacklisting) -> Finding:
    daemon = loss.sender["daemon"].lower()
    left = None if blacklisting.until is None else blacklisting.until - member.now
    if left is None:
        ends = "That ends by itself, at the latest after DEAD_COLLECTOR_MAX_AVOIDANCE_TIME (1 h by default)."
    else:
        ends = f"That ends by itself in {duration(left)}." if left > 0 else "That ends with its next update."
    is_negotiator = daemon == "negotiator"
    # condor_restart would look for the negotiator by the ad that is missing.
    restart = "or run condor_off -daemon negotiator and then condor_on -daemon negotiator, which disturbs no job"
    cure = restart if is_negotiator else "since a restart may end jobs"
    return Finding(
        host=member.host.name,
        instance=member.name,
        subject=loss.entry,
        cause=f"{loss.entry} blacklisted by the {daemon}",
        # A negotiator goes on matching, with the ads of another collector.
        severity=WARNING if is_negotiator or not loss.total else CRITICAL,
        summary=f"The {daemon} has blacklisted the collector {loss.entry} after a timeout, and sends it no ad.",
        details=[
            f"{loss.text}, though it can be reached again.",
            f"{ends} A reconfig does not end it.",
            *blacklisting.lines,
        ],
        evidence={
            "transport": "udp" if loss.entry in loss.sender["udp"] else "tcp",
            "settings": [],
            "losses": [{"collector": loss.entry, "daemon": loss.sender["daemon"], "ad": loss.ad}],
            "blacklisted_until": blacklisting.until,
        },
        advice=f"Wait, {cure}. To shorten the next time, lower DEAD_COLLECTOR_MAX_AVOIDANCE_TIME. Two collectors that "
        "are reconfigured at once can hang long enough to cause this, so take them one after the other.",
    )
