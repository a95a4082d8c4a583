"""Snapshots as checks read them."""

import functools
from typing import Collection, Dict, Iterable, List, Optional, Set, Type, cast

from ..condor.addresses import DEFAULT_PORT, is_loopback, parse_endpoint
from ..condor.config import Config, Knob
from ..condor.versions import Version, parse_version
from ..model.sections.collector import CollectorLinks, CollectorSample, DaemonAds, Link
from ..model.sections.config import ConfigSettings
from ..model.sections.documents import HostDocument, InstanceDocument, PoolDocument, WithSections
from ..model.sections.node import Daemons, DaemonStatus, LogEvent, LogEvents
from ..model.sections.timeline import Event, Timeline, events_in
from ..model.typed import SECTIONS, Section, SectionType

NOT_COLLECTED = "was not collected"
AD_TYPES = {"MASTER": "DaemonMaster", "STARTD": "Machine", "SCHEDD": "Scheduler", "NEGOTIATOR": "Negotiator"}

# Most settings are the same on every host.
_knob = functools.lru_cache(maxsize=20000)(Knob)


class Sections:
    def __init__(self, document: WithSections) -> None:
        self.document = document

    def section(self, kind: Type[SectionType]) -> SectionType:
        """A section that the check `needs`."""
        data: SectionType = self.document["sections"][SECTIONS[kind].name]["data"]
        return data

    def optional(self, kind: Type[SectionType]) -> Optional[SectionType]:
        """A section that the check `uses`, if it is there."""
        return None if self.why_missing(kind) else self.section(kind)

    def why_missing(self, kind: Type[Section]) -> str:
        return self.why_no_section(SECTIONS[kind].name)

    def why_no_section(self, name: str) -> str:
        section = self.document["sections"].get(name)
        return f"the {name} section {NOT_COLLECTED}" if section is None else str(section.get("reason", ""))

    def gaps(self, name: str) -> List[str]:
        return list(self.document["sections"][name]["data"].get("gaps", []))


class Instance(Sections):
    document: InstanceDocument

    def __init__(self, host: "Host", document: InstanceDocument) -> None:
        super().__init__(document)
        self.host = host
        self.name = document["name"]
        self.config_path = document.get("config_path", "")
        self.personal = bool(document.get("owner_uid"))
        self.now = host.now
        # Not by `optional`, which counts this section as missing too where it holds an error.
        self._settings = cast(ConfigSettings, document["sections"].get("config", {}).get("data", {}))
        self.load_error = self._settings.get("error")
        self.daemon_list = self._settings.get("daemon_list", [])
        self._common_config = Config(_knob(*stored) for stored in self._settings.get("knobs", []))
        self._configs: Dict[str, Config] = {}
        # Where a second daemon stands in for the usual one, its name, what it is, and its instance.
        self.second_daemon, self.subsystem, self.whole = "", "", self
        self.second_daemons = [
            WithSecondDaemon(self, daemon, own) for daemon, own in document.get("second_daemons", {}).items()
        ]

    @property
    def subsystems(self) -> Dict[str, str]:
        """What each daemon is that is listed under another name, such as SCHEDD2."""
        found = {name: own.get("subsystem", name) for name, own in self._settings.get("daemons", {}).items()}
        return {name: subsystem for name, subsystem in found.items() if subsystem != name}

    def speaks_for(self, daemon: str) -> bool:
        """A second daemon is spoken for where it stands in for the usual one, and the others by the whole."""
        if self.second_daemon:
            return daemon == self.subsystem
        return all(view.second_daemon != daemon for view in self.second_daemons)

    def listed_name(self, daemon: str) -> str:
        """The name by which the master knows it."""
        return self.second_daemon if daemon == self.subsystem else daemon

    def why_no_section(self, name: str) -> str:
        if self.load_error is not None:
            return "HTCondor cannot load the configuration"
        return str(self.document["sections"].get("config", {}).get("reason", "")) or super().why_no_section(name)

    def config(self, daemon: str = "MASTER") -> Config:
        """What the site has set in the files for `daemon`, and a few defaults: see probes/config/settings.py."""
        if daemon not in self._configs:
            own = self._settings.get("daemons", {}).get(self.listed_name(daemon), {"knobs": [], "unset": []})
            knobs: Iterable[Knob] = self._common_config
            if own["knobs"] or own["unset"]:
                common = (knob for knob in knobs if knob.name not in own["unset"])
                knobs = [*common, *(_knob(*stored) for stored in own["knobs"])]
            self._configs[daemon] = Config(knobs, daemon, own.get("subsystem", ""), own.get("local_name", ""))
        return self._configs[daemon]

    @property
    def version(self) -> Optional[Version]:
        return parse_version(self.config().value("CONDOR_VERSION"))

    @property
    def machine(self) -> str:
        """The name under which the pool knows this host."""
        return (self.config().value("FULL_HOSTNAME") or self.host.document.get("hostname", "")).lower()

    def collector_key(self, entry: str) -> str:
        """An entry of COLLECTOR_HOST with its defaults filled in. `Pool.collector_of` also sees through aliases."""
        endpoint = parse_endpoint(entry, int(self.config().number("COLLECTOR_PORT", DEFAULT_PORT)))
        local = endpoint.host == "localhost" or is_loopback(endpoint.host)
        name = self.machine if local else endpoint.host
        if "." not in name and ":" not in name and "." in self.machine:
            name += self.machine[self.machine.index(".") :]
        socket_name = "" if endpoint.socket_name == "collector" else endpoint.socket_name
        # Every personal pool on a host may ask for port 0.
        port = self.config_path if endpoint.port == 0 and "COLLECTOR" in self.daemon_list else endpoint.port
        return f"{name}:{port}" + (f"?sock={socket_name}" if socket_name else "")

    @property
    def links(self) -> List[Link]:
        """How each collector was reached, as far as that is known."""
        section = self.optional(CollectorLinks)
        return section["collectors"] if section else []

    @property
    def daemons(self) -> List[DaemonStatus]:
        """The state of each daemon, as far as that is known."""
        section = self.optional(Daemons)
        return section["daemons"] if section else []

    @property
    def log_events(self) -> List[LogEvent]:
        section = self.optional(LogEvents)
        return section["events"] if section else []

    @property
    def crashes(self) -> List[Event]:
        timeline = self.optional(Timeline)
        return [event for event in events_in(timeline) if "crashed" in event] if timeline else []

    def tag(self, *words: str) -> str:
        """A tag for `explains` and `symptom_of` that holds for this instance alone."""
        return "/".join((self.host.name, self.whole.name, *map(self.listed_name, words)))


class WithSecondDaemon(Instance):
    """An instance with a second daemon, such as SCHEDD2, in the place of the usual one and under the usual name."""

    def __init__(self, whole: Instance, daemon: str, own: WithSections) -> None:
        subsystems = whole.subsystems
        subsystem = subsystems.get(daemon, daemon)
        # What the probes of the usual daemon saw has been replaced by what the same probes saw of this one.
        sections = {**whole.document["sections"], **own["sections"]}
        states = whole.optional(Daemons)
        if states:
            kept = [state for state in states["daemons"] if state["name"] not in (subsystem, *subsystems)]
            kept += [{**state, "name": subsystem} for state in states["daemons"] if state["name"] == daemon]
            sections["daemons"] = {**sections["daemons"], "data": {**states, "daemons": kept}}
        name = f"{whole.name} with {daemon}"
        super().__init__(whole.host, {**whole.document, "name": name, "sections": sections, "second_daemons": {}})
        self.second_daemon, self.subsystem, self.whole = daemon, subsystem, whole
        self.daemon_list = [*(name for name in whole.daemon_list if name not in (subsystem, *subsystems)), subsystem]
        self._own = own["sections"]

    def has_own(self, section: str) -> bool:
        return section in self._own


class Host(Sections):
    document: HostDocument

    def __init__(self, name: str, document: HostDocument) -> None:
        super().__init__(document)
        self.name = name
        self.now = document["taken_at"]
        self.unreachable = document.get("unreachable", "")
        self.instances = [Instance(self, instance) for instance in document["instances"]]


class Pool(Sections):
    """The audited instances that share collectors, and what those collectors said."""

    def __init__(
        self,
        name: str,
        members: List[Instance],
        document: Optional[PoolDocument],
        inventory: Dict[str, str],
        aliases: Dict[str, str],
    ) -> None:
        super().__init__(document if document else {"sections": {}})
        self._aliases = aliases
        self.inventory = inventory
        self.name = name
        self.members = members
        # The members, and each once more for every second daemon of it.
        self.with_second_daemons = [*members, *(view for member in members for view in member.second_daemons)]
        self.now = (document and document.get("taken_at")) or max((member.now for member in members), default=0.0)
        self._unreachable = document.get("unreachable", "") if document else ""
        self._by_machine = {member.machine: member for member in members}
        self._domains = {machine.partition(".")[2] for machine in self._by_machine}

    def why_no_section(self, name: str) -> str:
        return self._unreachable or super().why_no_section(name)

    @property
    def samples(self) -> Dict[str, CollectorSample]:
        """What each collector said, by its entry, as far as that is known."""
        section = self.optional(DaemonAds)
        return section["collectors"] if section else {}

    def collector_of(self, member: Instance, entry: str) -> str:
        """The same text for the same collector, whatever name or address a member knows it by."""
        key = member.collector_key(entry)
        return self._aliases.get(key, key)

    def key_of(self, entry: str) -> str:
        """`collector_of` for an entry of the pool's snapshot."""
        users = (member for member in self.members if entry in member.config().items("COLLECTOR_HOST"))
        return self.collector_of(next(users, self.members[0]), entry)

    def running(self, daemon: str) -> List[Instance]:
        """A member comes once more for each second daemon of this kind."""
        members = (member for member in self.with_second_daemons if member.speaks_for(daemon))
        return [member for member in members if daemon in member.daemon_list]

    def member(self, machine: str) -> Optional[Instance]:
        return self._by_machine.get(machine.lower())

    def host_name(self, machine: str) -> str:
        """The `host` of a finding about a machine: its inventory name, else its own."""
        member = self.member(machine)
        return member.host.name if member else inventory_name(machine, self.inventory, self._domains)


class Fleet:
    """Everything that one run saw."""

    def __init__(
        self, hosts: List[Host], pool_documents: Optional[Dict[str, PoolDocument]] = None, inventory: Iterable[str] = ()
    ) -> None:
        names = {name.lower(): name for name in (*inventory, *(host.name for host in hosts))}
        self.hosts = hosts
        self.instances = [instance for host in hosts for instance in host.instances]
        self.second_daemons = [view for instance in self.instances for view in instance.second_daemons]
        aliases = _aliases(self.instances)
        self.pools = [
            Pool(name, members, (pool_documents or {}).get(name), names, aliases)
            for name, members in _pools(self.instances, aliases).items()
        ]


def _aliases(instances: List[Instance]) -> Dict[str, str]:
    """For each key of a collector, the first key under which the same process answered.

    Addresses would not do: a central manager may have several, and two pools may use the same private one.
    """
    processes: Dict[str, Set[str]] = {}
    for instance in instances:
        for link in instance.links:
            if link.get("process"):
                processes.setdefault(instance.collector_key(link["entry"]), set()).add(link["process"])
    first: Dict[str, str] = {}
    # A name that leads to several collectors must not make them one.
    return {key: first.setdefault(min(seen), key) for key, seen in sorted(processes.items()) if len(seen) == 1}


def _pools(instances: List[Instance], aliases: Dict[str, str]) -> Dict[str, List[Instance]]:
    """Instances that name a common collector are one pool, called after the first of its collectors."""
    spelled = (map(instance.collector_key, instance.config().items("COLLECTOR_HOST")) for instance in instances)
    keys = [[aliases.get(key, key) for key in own] for own in spelled]
    joined: Dict[str, List[str]] = {}
    for own in set(map(tuple, keys)):
        merged = sorted({key for known in own for key in joined.get(known, [known])})
        joined.update(dict.fromkeys(merged, merged))
    pools: Dict[str, List[Instance]] = {}
    for instance, named in zip(instances, keys):
        if named:
            pools.setdefault(joined[named[0]][0], []).append(instance)
    return pools


def inventory_name(machine: str, inventory: Dict[str, str], domains: Collection[str]) -> str:
    """`inventory` is keyed in lower case. A short name stands for a machine only in one of the pool's own domains."""
    short_name, _, domain = machine.lower().partition(".")
    return inventory.get(machine.lower()) or (domain in domains and inventory.get(short_name)) or machine
