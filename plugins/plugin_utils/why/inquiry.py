"""What a run of why.yml has learnt so far. Each errand adds to it, and decides the next."""

import contextlib
import json
import socket
from collections.abc import Callable, Collection, Iterable
from functools import cached_property
from typing import NamedTuple

from ...module_utils.checks.engine import judge
from ...module_utils.checks.views import Fleet, Host, Instance, Pool
from ...module_utils.condor.identifiers import could_mean
from ...module_utils.model.findings import INFO
from ...module_utils.model.policy import Policy
from ...module_utils.model.sections.hints import SurveyHints
from ...module_utils.model.snapshot import Json
from ...module_utils.probes.declaring import SUBSETS
from ...module_utils.system.deadlines import within
from ...module_utils.system.errors import CannotTell
from ..findings.suspects.joining import add_suspects
from ..reports.content import complete_finding
from ..run.policy import read_policy, selected_checks
from ..run.surveys import plan_survey
from ..run.workspace import Workspace

VISIT, SURVEY = "condor_node_info", "condor_pool_info"
EVERYTHING = frozenset({*SUBSETS, "why"})
_ONLY_OF_A_SUSPECT = ["config_files", "config_values", "config_loaded", "contact_files", "ports", "submit_trial"]
# Each dead host costs a connection timeout, and they are tried one after the other.
MAX_HOSTS_SEARCHED = 12
_DNS_SECONDS = 2


class Errand(NamedTuple):
    """One call of a module on one host."""

    module: str
    host: str
    arguments: Json
    # Of a survey: the pool, and the hosts that had been visited when it was made.
    pool: str = ""
    members: Collection[str] = ()


class Inquiry:
    def __init__(self, workspace: Workspace, address_of: Callable[[str], str]) -> None:
        """`address_of` gives what Ansible connects to for a host."""
        self._address_of = address_of
        self.run, self.settings = workspace.run, workspace.run["settings"]
        self.done = [Errand(*errand) for errand in workspace.get("errands", [])]
        # The hosts that may be asked about the pool as a whole, the likeliest first.
        self.entries: list[str] = workspace.get("entries")
        self.workspace = workspace

    @cached_property
    def fleet(self) -> Fleet:
        return self.workspace.fleet()

    @cached_property
    def policy(self) -> Policy:
        return read_policy(self.settings)

    @cached_property
    def findings(self) -> list[Json]:
        """The audit's, from what has been seen, without those that another explains."""
        findings = judge(self.fleet, selected_checks(self.settings, "why"), self.policy).findings
        causes = [finding for finding in findings if not finding["explained_by"]]
        for finding in causes:
            complete_finding(finding, self.run, set(self.run["maintenance"]))
        add_suspects(causes, self.fleet, self.policy)
        return causes

    @property
    def problems(self) -> list[Json]:
        return [finding for finding in self.findings if finding["severity"] != INFO]

    @property
    def visited(self) -> list[str]:
        return list(dict.fromkeys(errand.host for errand in self.done if errand.module == VISIT))

    def host(self, name: str) -> Host | None:
        return next((host for host in self.fleet.hosts if host.name == name), None)

    def host_of(self, machine: str) -> str:
        """The host to visit for a machine. Empty if the inventory or --limit has none."""
        known = (instance.host.name for instance in self.fleet.instances if instance.machine == machine.lower())
        others = {instance.host.name for instance in self.fleet.instances}
        named = [host for host in self.run["hosts"] if host not in others and could_mean(host, machine)]
        return next(known, "") or max(named, key=len, default="") or self._host_at(machine)

    @cached_property
    def _by_address(self) -> dict[str, str]:
        return {self._address_of(host).lower(): host for host in self.run["hosts"]}

    def _host_at(self, machine: str) -> str:
        """An inventory may call a host anything, and give its real name or its address as ansible_host."""
        if not machine or machine.lower() in self._by_address:
            return self._by_address.get(machine.lower(), "")
        with contextlib.suppress(CannotTell, OSError, UnicodeError):
            entries = within(_DNS_SECONDS, machine, socket.getaddrinfo, machine, None)
            return next(filter(None, (self._by_address.get(str(entry[4][0])) for entry in entries)), "")
        return ""

    def pool_of(self, instance: Instance | None) -> Pool | None:
        return next((pool for pool in self.fleet.pools if instance in pool.members), None)

    def unreached(self) -> list[str]:
        lost = (host for host in self.fleet.hosts if not host.instances)
        return [f"{host.name} could not be asked: {host.unreachable or 'it has no HTCondor'}" for host in lost]

    def next_entry(self, among: Iterable[str] | None = None) -> str:
        visited = self.visited
        fresh = (host for host in (self.entries if among is None else among) if host and host not in visited)
        return next(fresh, "") if len(visited) < MAX_HOSTS_SEARCHED else ""

    def visit(self, host: str, subsets: Collection[str], **options: object) -> Errand | None:
        """None if there is no such host, or it has already told that much, or has failed to answer."""
        earlier = [errand.arguments for errand in self.done if errand.module == VISIT and errand.host == host]
        known = self.host(host)
        if host not in self.run["hosts"] or (earlier and not (known and known.instances)):
            return None
        had_subsets, had_options = (earlier[-1]["gather_subset"], earlier[-1]["options"]) if earlier else ([], {})
        if earlier and set(subsets) <= set(had_subsets) and all(had_options.get(k) == v for k, v in options.items()):
            return None
        # A later snapshot replaces the earlier one.
        subsets = sorted({*subsets, *had_subsets})
        leave_out = [] if EVERYTHING.issubset(subsets) else _ONLY_OF_A_SUSPECT
        of_the_run = {"since": self.run["since"], "thresholds": dict(self.policy.thresholds)}
        options = {**had_options, **options, **of_the_run, "leave_out": leave_out}
        return Errand(VISIT, host, {"gather_subset": subsets, "options": options})

    def surveys_of(self, pool: Pool) -> list[Errand]:
        return [errand for errand in self.done if errand.pool == pool.name]

    def survey(self, pool: Pool, asker: Instance, subsets: Collection[str], hints: SurveyHints) -> Errand:
        planned = plan_survey(pool, self.policy)["arguments"]
        arguments = {
            **planned,
            "config": asker.config_path,
            "hints": {**planned["hints"], "unreachable": {}, "silent_peers": {}, **hints},
            "gather_subset": sorted(subsets),
        }
        return Errand(SURVEY, asker.host.name, json.loads(json.dumps(arguments)), pool.name, self.visited)
