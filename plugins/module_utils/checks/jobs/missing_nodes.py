"""Hosts that work and can reach their collectors, and yet are in none."""

from typing import Dict, Iterator, List, Union

from ...model.findings import WARNING, Finding, Unknown
from ...model.policy import Policy
from ...model.sections.collector import CollectorLinks, DaemonAds
from ...model.sections.node import Daemons
from ...model.snapshot import Json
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
def missing_node(pool: Pool, policy: Policy) -> Iterator[Union[Finding, Unknown]]:
    samples = pool.section(DaemonAds)["collectors"]
    collectors = {pool.key_of(entry): Collector(sample) for entry, sample in samples.items()}
    filters = [each.config("COLLECTOR").knob("COLLECTOR_REQUIREMENTS") for each in pool.running("COLLECTOR")]
    for member in pool.members:
        missing = member.why_missing(CollectorLinks) or member.why_missing(Daemons)
        links = [] if missing else member.section(CollectorLinks)["collectors"]
        if any(link["failure"] for link in links):
            continue
        asked = [collectors.get(pool.collector_of(member, link["entry"])) for link in links]
        errors = [each.error if each else "a collector was not asked" for each in asked if not each or each.error]
        if missing or errors:
            yield Unknown(missing or errors[0], member.host.name)
            continue
        absent = _absent_daemons(pool, member, collectors)
        if absent:
            yield Finding(
                host=member.host.name,
                instance=member.name,
                subject=member.machine,
                cause="absent",
                summary=f"No collector has an ad of this host's {listing(each['name'].lower() for each in absent)}.",
                details=[
                    f"It has run for {duration(member.now - absent[0]['started'])}, and reaches "
                    f"{listing(link['entry'] for link in links)}.",
                    *(f"The collector filters ads: {quoted(knob)}" for knob in filters if knob and knob.value),
                ],
                evidence={
                    "daemons": [each["name"] for each in absent],
                    "collectors": [link["entry"] for link in links],
                },
                explains=[member.tag("missing")],
                symptom_of=[member.tag("absent")],
            )


def _absent_daemons(pool: Pool, member: Instance, collectors: Dict[str, Collector]) -> List[Json]:
    daemons = {each["name"]: each for each in member.section(Daemons)["daemons"]}
    absent = []
    for sender in member.section(CollectorLinks)["senders"]:
        daemon, overdue = daemons.get(sender["daemon"]), 2 * sender["interval"] + _SLACK_SECONDS
        own = [collectors[pool.collector_of(member, entry)] for entry in sender["collectors"]]
        if not daemon or not daemon["pid"] or daemon["not_answering"] or sender["udp"] or not own:
            continue
        settled = min(member.now - daemon["started"], *(each.uptime or 0 for each in own)) > overdue
        if settled and not any(each.ad_of(member, daemon) for each in own):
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
