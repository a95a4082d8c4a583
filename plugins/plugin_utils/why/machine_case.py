"""Explaining one machine: the errands that it still needs, and then the answer."""

import itertools
from functools import cached_property

from ...module_utils.checks.views import AD_TYPES, Instance, Pool
from ...module_utils.condor.identifiers import could_mean
from ...module_utils.model.sections.capacity import Capacity
from ...module_utils.model.sections.why import PoolLookup, PoolQuestion
from ...module_utils.model.wording import count, listing
from ..reports.text import fold_hosts, natural
from ..run.errors import UsageError, nearest
from .answer import NOTHING_TO_DO, Answer
from .differences import differences, what_is_missing
from .inquiry import EVERYTHING, Errand, Inquiry
from .machine_answers import explain_machine
from .question import PEERS, host_named, read_machine

MAX_PEERS = 5
# Some of the nearest may be in no inventory.
_PEERS_TRIED = 20
_MAX_ASKERS = 2
_TO_COMPARE = ("config", "why")
_TYPES_OF_AD = {**{daemon: kind for daemon, kind in AD_TYPES.items() if daemon != "MASTER"}, "COLLECTOR": "Collector"}


class MachineCase:
    def __init__(self, inquiry: Inquiry) -> None:
        self.inquiry, settings = inquiry, inquiry.settings
        self.name = read_machine("medic_machine", settings["machine"])
        self.other = read_machine("medic_compare", settings["compare"]) if settings["compare"] else ""
        self.with_peers = self.other.lower() == PEERS
        self.options = {"compare": True} if self.other else {}
        self.host = host_named("medic_machine", self.name, inquiry.run["inventory"]) or inquiry.host_of(self.name)

    @cached_property
    def node(self) -> Instance | None:
        return self._instance_on(self.host)

    def _instance_on(self, name: str) -> Instance | None:
        host = self.inquiry.host(name)
        return min(host.instances if host else [], key=lambda each: "STARTD" not in each.daemon_list, default=None)

    @cached_property
    def pool(self) -> Pool | None:
        """That of its own host, or else the first whose collectors know it."""
        pools = sorted(self.inquiry.fleet.pools, key=lambda pool: not self._advertised(pool, self.name))
        return self.inquiry.pool_of(self.node) if self.node else next(iter(pools), None)

    def _advertised(self, pool: Pool | None, name: str) -> list[str]:
        lookup = pool.optional(PoolLookup) if pool else None
        return [machine for machine in lookup.get("machines", {}) if could_mean(name, machine)] if lookup else []

    @property
    def machine(self) -> str:
        known = self._advertised(self.pool, self.name) or self._advertised(self.pool, self.host)
        if len(known) > 1 and not self.node:
            raise UsageError(f"medic_machine: in the pool, {self.name} could be {listing(known)}. Give one of these.")
        return self.node.machine if self.node else next(iter(known), self.name.lower())

    @cached_property
    def others(self) -> list[str]:
        """The hosts to compare it with."""
        if self.with_peers:
            return self._peers()
        hosts = self.inquiry.run["hosts"]
        other = self.other and (host_named("medic_compare", self.other, hosts) or self.inquiry.host_of(self.other))
        for variable, name, host in (("medic_machine", self.name, self.host), ("medic_compare", self.other, other)):
            if self.other and host not in hosts:
                raise UsageError(f"{variable}: a comparison visits both hosts, and this run has none called {name}.")
        if other and other == self.host:
            raise UsageError(f"medic_compare names {other} itself. Give another host, or {PEERS}.")
        return [other] if other else []

    def _peers(self) -> list[str]:
        """Those that run the same daemons. Neighbours by name tend to be the same kind of machine."""
        lookup = self.pool.optional(PoolLookup) if self.pool else None
        if not self.node or not lookup:
            return []
        by_type = {kind: set(lookup.get("by_daemon", {}).get(kind, [])) for kind in _TYPES_OF_AD.values()}
        own = {kind for daemon, kind in _TYPES_OF_AD.items() if daemon in self.node.daemon_list}
        alike = (m for m in set().union(*by_type.values()) if {kind for kind in by_type if m in by_type[kind]} == own)
        in_order = sorted({*alike, self.node.machine}, key=natural)
        place = in_order.index(self.node.machine)
        closest = sorted(enumerate(in_order), key=lambda pair: abs(pair[0] - place))[1 : _PEERS_TRIED + 1]
        hosts = filter(None, (self.inquiry.host_of(machine) for _, machine in closest))
        return list(itertools.islice(hosts, MAX_PEERS))

    def next_errand(self) -> Errand | None:
        inquiry = self.inquiry
        visits = (inquiry.visit(host, _TO_COMPARE, **self.options) for host in self.others)
        errand = inquiry.visit(self.host, EVERYTHING, **self.options) or next(filter(None, visits), None)
        if errand or (self.other and not self.node):
            return errand
        if not self.pool:
            return None if self.node else inquiry.visit(inquiry.next_entry(), ["config"])
        surveys = inquiry.surveys_of(self.pool)
        if surveys and self.pool.optional(PoolLookup):
            is_current = surveys[-1].arguments["hints"]["question"]["machines"] == self._names()
            return None if is_current else self._survey(self.pool, [surveys[-1].host])
        # A machine that cannot reach its collectors is asked about through another.
        tried = {survey.host for survey in surveys}
        if untried := [member.host.name for member in self.pool.members if member.host.name not in tried]:
            return self._survey(self.pool, untried)
        may_go_on = len(inquiry.visited) <= _MAX_ASKERS + len(self.others)
        return inquiry.visit(inquiry.next_entry(), ["config"]) if may_go_on else None

    def _names(self) -> list[str]:
        others = filter(None, map(self._instance_on, self.others))
        own = [self.node.machine] if self.node else [self.name, self.host]
        return sorted({*filter(None, own), *(other.machine for other in others)})

    def _survey(self, pool: Pool, hosts: list[str]) -> Errand:
        asker = next(member for member in pool.members if member.host.name == hosts[0])
        question: PoolQuestion = {"machines": self._names(), "compare": bool(self.other)}
        return self.inquiry.survey(
            pool, asker, ("collectors", "jobs", "why"), {"question": question, "leave_out": ["workloads"]}
        )

    def answer(self) -> Answer:
        inquiry, pool = self.inquiry, self.pool
        if self.other and not self.node:
            raise UsageError(" ".join([f"medic_compare: {self.name} cannot be compared.", *self._why_not_visited()]))
        if (not pool and not self.node) or (pool and not pool.optional(Capacity) and not self.node):
            why_not = [pool.why_missing(Capacity)] if pool else []
            raise UsageError(" ".join([f"Nothing could be told of {self.name}.", *why_not, *inquiry.unreached()[:3]]))
        if pool and not self.host and not self._advertised(pool, self.name):
            hint = nearest(self.name.lower(), inquiry.run["inventory"]) if len(inquiry.run["inventory"]) < 20 else ""
            raise UsageError(
                f"medic_machine: {self.name} is neither in the inventory nor known to the collectors of {pool.name}, "
                f"which {listing(inquiry.visited)} asked. {hint}".strip()
            )
        label = self.host or self.machine
        findings = [finding for finding in inquiry.findings if finding["host"] in (label, self.machine)]
        answer = explain_machine(label, self.machine, self.node, pool, findings, inquiry.policy)
        answer = answer.with_evidence([] if self.node else self._why_not_visited())._replace(subject=label)
        return self._compared(answer, self.node) if self.other and self.node else answer

    def _why_not_visited(self) -> list[str]:
        own = [line for line in self.inquiry.unreached() if line.startswith(f"{self.host} ")]
        return own or ["It is not among this run's hosts, so its settings and logs were not read."]

    def _compared(self, answer: Answer, node: Instance) -> Answer:
        others = list(filter(None, map(self._instance_on, self.others)))
        if not others:
            lead = (
                f"medic_compare: {self.host} has no peer that could be asked." if self.with_peers else "medic_compare:"
            )
            hint = "Peers are the inventory's hosts that advertise the same daemons in its pool. Name a host instead."
            raise UsageError(" ".join([lead, *(self.inquiry.unreached()[:3] or [hint])]))
        found, names = differences(node, others, self.pool), fold_hosts(other.host.name for other in others)
        whom = f"most of its peers {names}" if len(others) > 1 else names
        outcome = (
            f"It differs from {whom} in {count(len(found), 'way')}:" if found else f"It does not differ from {whom}."
        )
        lines = [*self.inquiry.unreached(), *what_is_missing([node, *others], self.pool), outcome]
        advice = "" if found and answer.advice == NOTHING_TO_DO else answer.advice
        return answer.with_evidence(lines)._replace(differences=found, advice=advice)
