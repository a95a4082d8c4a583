"""Can each node reach each collector, and by what?"""

import re
from typing import Dict, Iterator, List

from ...condor.addresses import parse_endpoint
from ...condor.complaints import to_the_point
from ...condor.config import Knob
from ...model.findings import CRITICAL, WARNING, Finding, LogOf, Outcomes, Remedy, Unknown
from ...model.policy import Policy, threshold
from ...model.sections.collector import UNUSED_PROTOCOL, CollectorLinks, Link, LinkFailure, Sender
from ...model.sections.node import LogEvents
from ...model.wording import listing
from ..config.site_settings import quoted
from ..declaring import check, rule
from ..security.requirements import set_to_never
from ..views import Instance
from .outage_tags import DOWN, DYING, cannot_reach_tag, no_agreement_tag, no_daemon_starts_tag, outage_tag

SLOW_DNS = threshold("slow_dns", 2, "Seconds from which resolving a collector's name is slow. HTCondor warns at 2.")
LOG_WINDOW = threshold("slow_dns_window", 3600, "Seconds for which a slow look-up in a daemon's log still counts.")

_FAILURES = {
    "name": ("The name of collector {} does not resolve.", "Correct COLLECTOR_HOST, /etc/hosts or the name server."),
    "refused": (
        "Collector {} refuses the connection.",
        "Check that the collector runs on that port, and that no firewall rejects this host.",
    ),
    "timeout": (
        "The connection to collector {} times out.",
        "Check that its host is up and answering, and that no firewall drops this host's packets.",
    ),
    "authentication": (
        "Authentication to collector {} fails.",
        "Give this host a credential that the collector accepts, such as a token. Open sessions hide the fault "
        "until a restart.",
    ),
    "authorization": (
        "Collector {} knows who this host is, but denies it authorization to advertise.",
        "Correct ALLOW_ and DENY_ for that level on the collector.",
    ),
}
_MOST_QUOTED = 3
_OF_THE_ADDRESS = ("name", "refused", "timeout")
_HUNG_UP = (
    "The port of collector {} takes the connection, and then hangs up.",
    "Check that the collector runs behind its shared port daemon. If it does, compare its SEC_ settings with this "
    "host's: NEVER at one end and REQUIRED at the other does this too.",
)


@check(
    "collector.unreachable",
    severity=CRITICAL,
    needs=["collectors"],
    finds="For each node and each collector, the first step that fails: name, refused, timeout, authentication or "
    "authorization, which the node's own ALLOW_CLIENT can deny too. `evidence.kind` says which.",
    silent_on="A collector that comes back from a restart while the audit waits for it; two that wait 20 s for each "
    "other after a reconfig.",
    advice="Repair the step that fails.",
)
def unreachable(instance: Instance, policy: Policy) -> Outcomes:
    for link in instance.section(CollectorLinks)["collectors"]:
        if link["untried"]:
            yield Unknown(link["untried"])
        if not link["failure"]:
            continue
        if link["failure"].get("by_client"):
            yield _refused_by_this_host(instance, link, link["failure"])
            continue
        kind, key = link["failure"]["kind"], instance.collector_key(link["entry"])
        hung_up, manager = link["failure"].get("hung_up"), key.rpartition(":")[0]
        summary, advice = _HUNG_UP if hung_up else _FAILURES[kind]
        against = _settings_against_the_name(instance, link)
        places = [key, *(f"{address}:{key.rpartition(':')[2]}" for address in link["addresses"])]
        states = (DOWN, DYING) if hung_up else (DOWN,)
        outages = [outage_tag(state, place) for state in states for place in places]
        causes = {
            "name": [instance.tag("collector-name")],
            "authentication": [instance.tag("authentication"), f"authentication/{manager}"],
            "authorization": [f"authorization/{manager}"],
            "refused": [
                *outages,
                no_daemon_starts_tag(manager),
                *map(no_agreement_tag, (manager, instance.machine) if hung_up else ()),
            ],
            "timeout": outages,
        }
        yield Finding(
            subject=link["entry"],
            cause=f"{key} {kind}",
            summary=summary.format(link["entry"]),
            details=[
                _cause(kind, link["failure"]["message"]),
                *(in_hosts_file(link) if kind == "name" else []),
                *map(quoted, _settings_that_name(instance, link) if kind in _OF_THE_ADDRESS else []),
                *map(Knob.describe, against),
                *map(quoted, set_to_never(instance) if hung_up else []),
            ],
            evidence={"collector": link["entry"], "addresses": link["addresses"], **link["failure"]},
            advice=f"Correct {listing(knob.name for knob in against)}, or name the collector by an address that this "
            "host can use."
            if against
            else advice,
            explains=[
                instance.tag("absent"),
                instance.tag(kind, parse_endpoint(link["entry"]).host),
                cannot_reach_tag(instance.host, key),
            ],
            symptom_of=[instance.tag("collector-port", key), *causes.get(kind, []), instance.tag("address")],
            quotes=_denial(link) if kind == "authorization" else _disagreement(link) if hung_up else [],
        )


def _refused_by_this_host(instance: Instance, link: Link, failure: LinkFailure) -> Finding:
    knobs = list(filter(None, map(instance.config().knob, ("ALLOW_CLIENT", "DENY_CLIENT"))))
    server = re.search(r"authorization of server '([^']*)'", failure["message"])
    return Finding(
        subject=link["entry"],
        cause=f"{instance.collector_key(link['entry'])} refused by the client",
        summary=f"This host's own ALLOW_CLIENT or DENY_CLIENT refuses to talk to collector {link['entry']}.",
        details=[f"It knows the collector as {server[1]}." if server else failure["message"], *map(quoted, knobs)],
        evidence={"collector": link["entry"], "addresses": link["addresses"], **failure},
        advice="Correct those settings here, and run condor_reconfig. They list the servers that this host trusts.",
        explains=[instance.tag("absent"), cannot_reach_tag(instance.host, instance.collector_key(link["entry"]))],
    )


def _settings_that_name(instance: Instance, link: Link) -> List[Knob]:
    """COLLECTOR_HOST and what it is built from, as far as the site wrote them. Daemons may still use an earlier one."""
    config = instance.config()
    knob = config.knob("COLLECTOR_HOST")
    if not knob or link["entry"] not in config.items(knob.name):
        return []
    return [each for each in (knob, *knob.parts(config.knob)) if each.file][:_MOST_QUOTED]


def _settings_against_the_name(instance: Instance, link: Link) -> List[Knob]:
    """With these, HTCondor does not take a name that the system resolves well."""
    config, failure = instance.config(), link["failure"]
    if not failure or failure["kind"] != "name":
        return []
    if failure["message"] == UNUSED_PROTOCOL:
        names = [name for name in ("ENABLE_IPV4", "ENABLE_IPV6") if config.flag(name, True) is False]
    else:
        names = ["NO_DNS"] if config.flag("NO_DNS", False) else []
    return list(filter(None, map(config.knob, names)))


def in_hosts_file(link: Link) -> List[str]:
    return [link["hosts_file"]] if "hosts_file" in link else []


def _cause(kind: str, message: str) -> str:
    denied = re.search(r'"DENIED" from server for user (\S+) using method (\S+?)\.?(?: |$)', message)
    if denied:
        levels = listing(re.findall(r"\b([A-Z_]+) failed!", message)) or "access"
        return f"It denies {levels} to {denied[1]}, who came in by {denied[2]}."
    if kind != "authentication":
        return message
    # condor_ping repeats its failure for each level that was asked for.
    said = to_the_point(re.sub(r"\b[A-Z_]+ failed! ?", "", message).strip())
    methods = re.fullmatch(r"\(tried (.*)\)", said)
    return f"No method gets it in: it tried {listing(methods[1].split(', '))}." if methods else said


def _denial(link: Link) -> List[LogOf]:
    own_address = re.escape(link.get("local_address", ""))
    # Only the first denial gives the reason.
    denied = f"PERMISSION DENIED .* from host {own_address} (?!.*cached result)"
    return [LogOf("COLLECTOR", denied, parse_endpoint(link["entry"]).host)]


def _disagreement(link: Link) -> List[LogOf]:
    return [LogOf("COLLECTOR", "unable to reconcile|security policy is invalid", parse_endpoint(link["entry"]).host)]


@check(
    "collector.udp_updates",
    severity=WARNING,
    needs=["collectors"],
    finds="A daemon that really sends its updates by UDP, with the setting that makes it so.",
    silent_on="Collectors that TCP_UPDATE_COLLECTORS, `sock=` or `noUDP` force to TCP; an empty setting.",
    advice="Send updates by TCP. One lost datagram loses the whole ad, nothing is sent again, and no log says so.",
)
def udp_updates(instance: Instance, policy: Policy) -> Iterator[Finding]:
    by_knob: Dict[str, List[Sender]] = {}
    for sender in instance.section(CollectorLinks)["senders"]:
        if sender["udp"]:
            by_knob.setdefault(transport_knob(sender).name.upper(), []).append(sender)
    for name, senders in by_knob.items():
        knob, remedy = transport_knob(senders[0]), tcp_remedy(senders)
        daemons = listing(sender["daemon"].lower() for sender in senders)
        verb = "sends" if len(senders) == 1 else "send"
        yield Finding(
            subject=knob.name,
            cause=name,
            summary=f"The {daemons} {verb} updates by UDP to {listing(remedy.arguments['collectors'])}.",
            details=[knob.describe()],
            evidence={**knob.evidence(), **remedy.arguments},
            fix=None if instance.personal else remedy,
            symptom_of=[instance.tag("udp", name)],
        )


def transport_knob(sender: Sender) -> Knob:
    """The setting that makes it send by UDP."""
    return Knob(*sender["transport_knob"] or ())


def tcp_remedy(senders: List[Sender]) -> Remedy:
    arguments = {
        "knobs": sorted({transport_knob(sender).name for sender in senders}),
        "daemons": [sender["daemon"] for sender in senders],
        "collectors": sorted({entry for sender in senders for entry in sender["udp"]}),
    }
    return Remedy("tcp_updates", arguments)


@check(
    "collector.slow_dns",
    severity=WARNING,
    needs=["collectors"],
    finds="A collector's name that is slow to resolve, as measured now or as a daemon has lately logged.",
    silent_on="Old log lines, and slow look-ups of other names.",
    advice="Repair the first name server in /etc/resolv.conf, or put the collector in /etc/hosts. A daemon does "
    "nothing else while it waits.",
)
def slow_dns(instance: Instance, policy: Policy) -> Iterator[Finding]:
    for link in instance.section(CollectorLinks)["collectors"]:
        name, seconds = parse_endpoint(link["entry"]).host, link["dns_seconds"]
        if link["addresses"] and seconds > policy.limit(SLOW_DNS):
            yield Finding(name, f"Resolving the name {name} takes {seconds:.1f} s.", evidence={"seconds": seconds})


@rule("collector.slow_dns", needs=["log_events"])
def logged_slow_dns(instance: Instance, policy: Policy) -> Iterator[Finding]:
    # Saved logs come without a configuration, and with no telling how old they are.
    collectors = {parse_endpoint(entry).host for entry in instance.config().items("COLLECTOR_HOST")}
    for event in reversed(instance.section(LogEvents)["events"]):
        if event["kind"] != "slow_dns" or float(event["seconds"]) <= policy.limit(SLOW_DNS):
            continue
        name = event["name"].lower()
        recent = instance.now - (event["time"] or 0) < policy.limit(LOG_WINDOW)
        if not instance.daemon_list or (name in collectors and recent):
            yield Finding(
                subject=name,
                summary=f"A daemon waited {float(event['seconds']):.1f} s for the name {name} to resolve.",
                details=[f"{event['log']}: {event['line']}"],
                evidence=event,
                symptom_of=[instance.tag("name", name)],
            )
