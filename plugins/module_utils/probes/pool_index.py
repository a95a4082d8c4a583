"""The probes for each pool. Written by `make generate` from their declarations. Do not edit."""

from .declaring import Probe

POOL_PROBES = [
    Probe("agents", "node.agents", "agent"),
    Probe("broken_slots", "jobs.broken_slots", "jobs"),
    Probe("daemon_ads", "collector.daemon_ads", "collectors"),
    Probe("dispatchers", "jobs.dispatchers", "jobs"),
    Probe("failing_machines", "jobs.outcomes", "jobs"),
    Probe("queues", "jobs.queues", "jobs"),
    Probe("schedd_links", "jobs.schedd_links", "jobs"),
    Probe("sleepers", "jobs.sleepers", "jobs"),
    Probe("suspect_machines", "jobs.machines", "jobs"),
    Probe("unmatched_jobs", "jobs.unmatched", "jobs"),
]


def _never_called() -> None:
    """Ansible sends a node only the files that it finds imported."""
    from .collector import daemon_ads as collector_daemon_ads
    from .jobs import broken_slots as jobs_broken_slots
    from .jobs import dispatchers as jobs_dispatchers
    from .jobs import machines as jobs_machines
    from .jobs import outcomes as jobs_outcomes
    from .jobs import queues as jobs_queues
    from .jobs import schedd_links as jobs_schedd_links
    from .jobs import sleepers as jobs_sleepers
    from .jobs import unmatched as jobs_unmatched
    from .node import agents as node_agents
