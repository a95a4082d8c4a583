"""tcp_updates: send the daemons' ads by TCP, once it is proven that the collectors can take that."""

from typing import Dict, Iterator, List, Tuple

from ...condor.addresses import parse_endpoint
from ...condor.classads import Ad, parse_json, projection, quote
from ...condor.config import Config, parse_dump
from ...condor.daemons import daemons, running_config, working_daemons
from ...condor.instance import LiveInstance
from ...condor.versions import parse_version
from ...model.snapshot import Json
from ...model.wording import listing
from ...probes.collector.links import try_collector
from ...probes.collector.senders import TRANSPORT_KNOB, udp_collectors
from ...repair.change import Change, Repair
from ...repair.planning import Request, Step
from ...state.candidates import read_later
from ...state.dropin import BOOLEAN, Entry, Setting
from ...system.errors import Refused
from ..declaring import fix

WHY = "An update by UDP is lost whenever one of its fragments is, and the daemon then drops out of the pool."
_ADVERTISERS = ("STARTD", "SCHEDD", "NEGOTIATOR", "MASTER")
# A collector takes no further TCP senders past this share of its descriptors.
_SAFE_SHARE = 0.8
_USUAL_DESCRIPTORS = 1024


def plan(request: Request) -> Iterator[Step]:
    """One step for each instance. Each is told how many daemons the collectors may gain in all."""
    findings: Dict[Tuple[str, str], List[Json]] = {}
    for finding in request.findings:
        findings.setdefault((finding["fix"]["host"], finding["fix"]["instance"]), []).append(finding)
    changing = (instance for instance in request.fleet.instances if (instance.host.name, instance.name) in findings)
    senders = sum(len(set(instance.daemon_list) - {"SHARED_PORT"}) for instance in changing)
    for (host, instance), own in findings.items():
        yield Step(request.fix, host, instance, TRANSPORT_KNOB, {"senders": senders}, own)


@fix("tcp_updates", effect="reconfig only; no job is disturbed", safe=True, order=50, planner=plan)
def prepare(repair: Repair, arguments: Json) -> Change:
    instance = repair.instance
    senders: Dict[str, List[str]] = {}
    for name in working_daemons(instance):
        # The running daemon counts as well: the files may hold this very fix, from a run that was cut short.
        configs = (running_config(instance, name), instance.config(name))
        for entry in dict.fromkeys(entry for config in configs for entry in udp_collectors(instance, config)):
            senders.setdefault(entry, []).append(name)
    if not senders:
        return Change()
    names = sorted({name for users in senders.values() for name in users})
    for entry, users in senders.items():
        _prove_tcp(instance, entry, users)
        _prove_room(instance, entry, max(int(arguments.get("senders", 0)), len(users)))
    kinds = {name: instance.config(name).subsystem for name in names}
    running = [
        name for kind in _ADVERTISERS for name in names if kinds[name] == kind and daemons(instance)[name].process
    ]
    # A master's ad is too small to show the fault, so it is the witness only where there is no other.
    witnesses = [name for name in running if kinds[name] in ("STARTD", "SCHEDD")] or running[-1:]
    startds = (instance.config(name) for name in witnesses if kinds[name] == "STARTD")
    delays = (startd.number("UPDATE_OFFSET", 0) + startd.number("UPDATE_SPREAD_TIME", 0) for startd in startds)
    return Change(
        entries=[Entry(TRANSPORT_KNOB, WHY, _settings(repair, names))],
        verify=lambda now: _missing_ads(now, witnesses),
        verify_seconds=30 + max(delays, default=0),
    )


def _settings(repair: Repair, senders: List[str]) -> List[Setting]:
    """A daemon's own prefix beats a prefixed name in an earlier file, and a plain one in any later file."""
    instance = repair.instance
    later = read_later(instance, repair.dropin_path)
    settings = []
    for name in working_daemons(instance):
        knob = instance.config(name).knob(TRANSPORT_KNOB)
        beaten = name in senders and knob is not None and knob.file in later
        prefixed = beaten or repair.winning_name(name, TRANSPORT_KNOB) != TRANSPORT_KNOB
        settings.append(Setting(f"{name}.{TRANSPORT_KNOB}" if prefixed else TRANSPORT_KNOB, "True", BOOLEAN, name))
    return sorted(settings, key=lambda setting: "." in setting.name)


def _prove_tcp(instance: LiveInstance, entry: str, users: List[str]) -> None:
    configs = [instance.config(name) for name in _ADVERTISERS if name in users] or [instance.config()]
    link = try_collector(instance, entry, configs)
    problem = link["failure"]["message"] if link["failure"] else link["untried"]
    if problem:
        raise Refused(f"TCP to {entry} is not proven to work, and the daemons would block on it: {problem}")


def _prove_room(instance: LiveInstance, entry: str, newcomers: int) -> None:
    attributes = ["Machine", "MyAddress", "CondorVersion", "MonitorSelfRegisteredSocketCount"]
    ads = _query(instance, entry, "COLLECTOR", attributes, "true")
    # A collector also holds its peers' ads. Where an alias hides which is its own, all must pass.
    host = parse_endpoint(entry).host
    for ad in [ad for ad in ads if f"{ad.get('Machine', '')}.".lower().startswith(f"{host}.")] or ads or [{}]:
        target = ["-address", ad["MyAddress"]] if "MyAddress" in ad else ["-pool", entry, "-collector"]
        knobs = ["CONDOR_VERSION", "COLLECTOR_MAX_FILE_DESCRIPTORS", "MAX_FILE_DESCRIPTORS"]
        output = instance.ask("condor_config_val", *target, "-verbose", *knobs, "COLLECTOR_SOCKET_CACHE_SIZE")
        config = Config(parse_dump(output.stdout), "COLLECTOR")
        if not any(True for _ in config):
            raise Refused(f"{entry} would not tell its limit on descriptors: {output.complaint()}")
        problem = lack_of_room(ad, config, newcomers)
        if problem:
            raise Refused(f"{entry} {problem}")


def lack_of_room(ad: Ad, config: Config, newcomers: int) -> str:
    version = parse_version(ad.get("CondorVersion") or config.value("CONDOR_VERSION"))
    if version is None:
        return "does not tell its version, and old collectors ignore updates by TCP"
    needed = int(ad.get("MonitorSelfRegisteredSocketCount", 0)) + newcomers
    if version < (7, 5, 0) and config.number("COLLECTOR_SOCKET_CACHE_SIZE", 0) < needed:
        return f"is older than 7.5, and ignores updates by TCP unless COLLECTOR_SOCKET_CACHE_SIZE is at least {needed}"
    limit = config.number("COLLECTOR_MAX_FILE_DESCRIPTORS", config.number("MAX_FILE_DESCRIPTORS", _USUAL_DESCRIPTORS))
    if needed > _SAFE_SHARE * limit:
        return (
            f"would hold {needed:,} connections, too many for its {limit:,.0f} descriptors. "
            "Raise COLLECTOR_MAX_FILE_DESCRIPTORS there first"
        )
    return ""


def _missing_ads(repair: Repair, witnesses: List[str]) -> str:
    """Both times are the sender's own, so a collector whose clock differs does not matter."""
    instance, reconfig = repair.instance, int(repair.reconfigured_at)
    # A startd renews MyCurrentTime only once in an UPDATE_INTERVAL, but old daemons have nothing else.
    since = f"(DaemonLastReconfigTime >= {reconfig} || MyCurrentTime >= {reconfig})"
    for name in witnesses:
        config = instance.config(name)
        fresh = f"Machine == {quote(config.value('FULL_HOSTNAME'))} && {since}"
        if config.subsystem in instance.second_daemons().values():
            fresh += f" && {_sent_from(daemons(instance)[name].address)}"
        entries = config.items("COLLECTOR_HOST")
        deaf = [entry for entry in entries if not _query(instance, entry, config.subsystem, ["Name"], fresh)]
        if deaf:
            return f"{listing(deaf)} has had no ad from the {name.lower()} since the reconfig"
    return ""


def _sent_from(address: str) -> str:
    """What tells a daemon's ads from those of another of its kind on the machine."""
    endpoint = parse_endpoint(address)
    own = f"sock={endpoint.socket_name}[&;>]" if endpoint.socket_name else f":{endpoint.port}[?>]"
    return f"regexp({quote(own)}, MyAddress)"


def _query(instance: LiveInstance, entry: str, daemon: str, attributes: List[str], constraint: str) -> List[Ad]:
    # The slots are what is missed, and `-startd` gives another ad on newer versions.
    ad_type = [] if daemon == "STARTD" else [f"-{daemon.lower()}"]
    arguments = ["-pool", entry, *ad_type, *projection(attributes, constraint)]
    return parse_json(instance.ask("condor_status", *arguments), f"the query to {entry}")
