"""Choosing the one host that asks a pool's collectors on behalf of all."""

from ...module_utils.checks.changes.recent import first_change
from ...module_utils.checks.jobs.suspects import starters, suspects
from ...module_utils.checks.views import Host, Instance, Pool
from ...module_utils.condor.addresses import daemon_key, parse_endpoint
from ...module_utils.condor.daemon_names import STOPPED
from ...module_utils.model.policy import Policy
from ...module_utils.model.sections.collector import CollectorLinks
from ...module_utils.model.sections.documents import HostDocument
from ...module_utils.model.sections.hints import SurveyHints
from ...module_utils.model.sections.node import Peers
from ...module_utils.model.typed import NotRequired, TypedDict


class SurveyArguments(TypedDict):
    """For condor_pool_info."""

    config: str
    hints: SurveyHints
    collectors: NotRequired[list[str]]
    gather_subset: NotRequired[list[str]]


class AccessPoint(TypedDict):
    machine: str
    host: str
    config: str
    # Why it need not try a collector, by its entry.
    unreachable: dict[str, str]


class SurveyPlan(TypedDict):
    pool: str
    host: str
    arguments: SurveyArguments
    # The other hosts with a schedd, which can be asked if this one cannot read their queues.
    access_points: list[AccessPoint]


def plan_survey(pool: Pool, policy: Policy) -> SurveyPlan:
    entries = {
        pool.collector_of(member, entry): entry
        for member in pool.members
        for entry in member.config().items("COLLECTOR_HOST")
    }
    asker = max(pool.members, key=_fitness)
    entries.update((pool.collector_of(asker, entry), entry) for entry in asker.config().items("COLLECTOR_HOST"))
    sections = filter(None, (member.optional(CollectorLinks) for member in pool.members))
    intervals = [sender["interval"] for section in sections for sender in section["senders"]]
    hints: SurveyHints = {
        "unreachable": {**_frozen_collectors(pool, entries), **_out_of_reach(asker)},
        "silent_peers": {**_frozen_daemons(pool), **_cut_off_from(asker)},
        "stale_after": 2 * min(intervals, default=300),
        "thresholds": dict(policy.thresholds),
        "suspects": suspects(pool, policy),
        "audited": sorted({member.machine for member in pool.members}),
        "starters": starters(pool),
        "changed_since": first_change(pool),
    }
    return {
        "pool": pool.name,
        "host": asker.host.name,
        "arguments": {"config": asker.config_path, "collectors": list(entries.values()), "hints": hints},
        "access_points": [
            {
                "machine": member.machine,
                "host": member.host.name,
                "config": member.config_path,
                "unreachable": _out_of_reach(member),
            }
            for member in pool.running("SCHEDD")
            if member is not asker and not _is_frozen(member, "SCHEDD")
        ],
    }


def _out_of_reach(member: Instance) -> dict[str, str]:
    return {
        link["entry"]: link["failure"]["message"]
        for link in member.links
        if link["failure"] and link["failure"]["kind"] in ("name", "refused", "timeout")
    }


def stopped_collectors(snapshot: HostDocument) -> list[list[str | int]]:
    """The name, address and port of each on this host. The hosts that are audited later need not wait for them."""
    every = ((instance, daemon) for instance in Host("", snapshot).instances for daemon in instance.daemons)
    stopped = (pair for pair in every if pair[1]["name"] == "COLLECTOR" and pair[1]["not_answering"].endswith(STOPPED))
    return [[instance.machine, *parse_endpoint(daemon["address"])[:2]] for instance, daemon in stopped]


def _frozen_collectors(pool: Pool, entries: dict[str, str]) -> dict[str, str]:
    """A host takes the link to its own collector for granted."""
    managers = (member for member in pool.members if _is_frozen(member, "COLLECTOR"))
    own = ((member, link["entry"]) for member in managers for link in member.links if link["method"] == "FAMILY")
    keys = {pool.collector_of(member, entry) for member, entry in own if not member.second_daemons}
    return {entries[key]: "the collector does not answer on its own host" for key in keys if key in entries}


def _frozen_daemons(pool: Pool) -> dict[str, str]:
    every = (daemon for member in pool.members for daemon in member.daemons)
    frozen = (daemon for daemon in every if daemon["address"] and daemon["not_answering"].endswith(STOPPED))
    return {daemon_key(daemon["address"]): daemon["not_answering"] for daemon in frozen}


def _cut_off_from(member: Instance) -> dict[str, str]:
    section = member.optional(Peers)
    peers = section["unreached"] if section else []
    return {f"{peer['host']}:{peer['port']}": f"there is no connection to it: {peer['reason']}" for peer in peers}


def _fitness(member: Instance) -> tuple[bool, int, int, bool, bool]:
    failures = sum(bool(link["failure"]) for link in member.links)
    reached = len(member.config().items("COLLECTOR_HOST")) - len(_out_of_reach(member))
    # A host takes the link to its own collector for granted, and would wait for a frozen one all over again.
    is_frozen = _is_frozen(member, "COLLECTOR")
    return not is_frozen, reached, -failures, member.document["privileged"], "COLLECTOR" in member.daemon_list


def _is_frozen(member: Instance, name: str) -> bool:
    return any(daemon["name"] == name and daemon["not_answering"] for daemon in member.daemons)
