"""Choosing the one host that asks a pool's collectors on behalf of all."""

from ...module_utils.checks.jobs.suspects import suspects
from ...module_utils.checks.views import Instance, Pool
from ...module_utils.model.policy import Policy
from ...module_utils.model.sections.collector import CollectorLinks
from ...module_utils.model.sections.node import Daemons
from ...module_utils.model.snapshot import Json


def plan_survey(pool: Pool, policy: Policy) -> Json:
    """The host, and the arguments of condor_pool_info there."""
    entries = {
        pool.collector_of(member, entry): entry
        for member in pool.members
        for entry in member.config().items("COLLECTOR_HOST")
    }
    asker = max(pool.members, key=_fitness)
    entries.update((pool.collector_of(asker, entry), entry) for entry in asker.config().items("COLLECTOR_HOST"))
    sections = filter(None, (member.optional(CollectorLinks) for member in pool.members))
    intervals = [sender["interval"] for section in sections for sender in section["senders"]]
    hints = {
        "unreachable": _out_of_reach(asker),
        "stale_after": 2 * min(intervals, default=300),
        "thresholds": dict(policy.thresholds),
        "suspects": suspects(pool, policy),
    }
    return {
        "pool": pool.name,
        "host": asker.host.name,
        "arguments": {"config": asker.config_path, "collectors": list(entries.values()), "hints": hints},
        "access_points": [
            {
                "machine": each.machine,
                "host": each.host.name,
                "config": each.config_path,
                "unreachable": _out_of_reach(each),
            }
            for each in pool.running("SCHEDD")
            if each is not asker and not _is_frozen(each, "SCHEDD")
        ],
    }


def _out_of_reach(member: Instance) -> dict[str, str]:
    return {
        link["entry"]: link["failure"]["message"]
        for link in member.links
        if link["failure"] and link["failure"]["kind"] in ("name", "refused", "timeout")
    }


def _fitness(member: Instance) -> tuple[bool, int, int, bool, bool]:
    failures = sum(bool(link["failure"]) for link in member.links)
    reached = len(member.config().items("COLLECTOR_HOST")) - len(_out_of_reach(member))
    # A host takes the link to its own collector for granted, and would wait for a frozen one all over again.
    is_frozen = _is_frozen(member, "COLLECTOR")
    return not is_frozen, reached, -failures, member.document["privileged"], "COLLECTOR" in member.daemon_list


def _is_frozen(member: Instance, name: str) -> bool:
    daemons = (member.optional(Daemons) or {}).get("daemons", [])
    return any(daemon["name"] == name and daemon["not_answering"] for daemon in daemons)
