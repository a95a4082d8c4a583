"""Hosts that work and can reach their collectors, and yet are in none."""

from typing import Dict, Iterator, List

from ...model.findings import WARNING, Finding, Outcomes, Unknown
from ...model.policy import Policy
from ...model.sections.collector import CollectorLinks, DaemonAds
from ...model.sections.node import Daemons, DaemonStatus, is_answering
from ...model.typed import POOL
from ...model.wording import duration, listing
from ..collector.lost_updates import Collector
from ..config.site_settings import quoted
from ..declaring import check, rule
from ..views import Instance, Pool

_SLACK_SECONDS = 2


@check(
    "pool.missing_node",
    severity=WARNING,
    per=POOL,
    needs=["daemon_ads"],
    uses=["daemons", "collectors"],
    finds="An audited host whose running daemon is in no collector, although it reaches them all by TCP and may "
    "advertise; one that names no collector at all.",
    silent_on="A daemon or collector that has just started; a host whose absence another check accounts for: a "
    "daemon that is down, an unreachable collector, updates lost over UDP.",
    advice="Look for COLLECTOR_REQUIREMENTS on the central manager, for a second host with the same name, and in "
    "CollectorLog for refused updates.",
)
def missing_node(pool: Pool, policy: Policy) -> Outcomes:
    samples = pool.section(DaemonAds)["collectors"]
    collectors = {pool.key_of(entry): Collector(sample) for entry, sample in samples.items()}
    filters = [manager.config("COLLECTOR").knob("COLLECTOR_REQUIREMENTS") for manager in pool.running("COLLECTOR")]
    for member in pool.with_second_daemons:
        missing = member.why_missing(CollectorLinks) or member.why_missing(Daemons)
        links = [] if missing else member.links
        if any(link["failure"] for link in links):
            continue
        asked = [collectors.get(pool.collector_of(member, link["entry"])) for link in links]
        errors = (collector.error if collector else "a collector was not asked" for collector in asked)
        reason = missing or next(filter(None, errors), "")
        if reason:
            yield Unknown(reason, member.host.name)
            continue
        absent = _absent_daemons(pool, member, collectors)
        names, entries = [daemon["name"] for daemon in absent], [link["entry"] for link in links]
        if absent:
            yield Finding(
                host=member.host.name,
                instance=member.name,
                subject=member.machine,
                cause="absent",
                summary=f"No collector has an ad of this host's {listing(name.lower() for name in names)}.",
                details=[
                    f"It has run for {duration(_age(member, absent[0]))}, and reaches {listing(entries)}.",
                    *(f"The collector filters ads: {quoted(knob)}" for knob in filters if knob and knob.value),
                ],
                evidence={"daemons": names, "collectors": entries},
                explains=[member.tag("missing")],
                symptom_of=[member.tag("absent")],
            )


def _age(member: Instance, daemon: DaemonStatus) -> float:
    return member.now - (daemon["started"] or 0)


def _absent_daemons(pool: Pool, member: Instance, collectors: Dict[str, Collector]) -> List[DaemonStatus]:
    answering = {daemon["name"]: daemon for daemon in member.daemons if is_answering(daemon)}
    absent = []
    for sender in member.section(CollectorLinks)["senders"]:
        daemon, overdue = answering.get(sender["daemon"]), 2 * sender["interval"] + _SLACK_SECONDS
        own = [collectors[pool.collector_of(member, entry)] for entry in sender["collectors"]]
        if not daemon or sender["udp"] or not own:
            continue
        settled = min(_age(member, daemon), *(collector.uptime or 0 for collector in own)) > overdue
        if settled and not any(collector.ad_of(member, daemon) for collector in own):
            absent.append(daemon)
    return absent


@rule("pool.missing_node", needs=["config"])
def no_collector(instance: Instance, policy: Policy) -> Iterator[Finding]:
    # A schedd can work alone, and a master alone has nothing to offer.
    if "STARTD" in instance.daemon_list and not instance.config("STARTD").value("COLLECTOR_HOST"):
        knobs = [knob for knob in map(instance.config("STARTD").knob, ("COLLECTOR_HOST", "CONDOR_HOST")) if knob]
        yield Finding(
            subject="COLLECTOR_HOST",
            summary="This execute point names no collector, so it is in no pool.",
            details=[quoted(knob) for knob in knobs],
            evidence=next((knob.evidence() for knob in knobs if knob.file), {}),
            advice="Set CONDOR_HOST to the central manager, and reconfigure.",
        )
