"""The probes for each pool. Written by `make generate` from their declarations. Do not edit."""

from .declaring import Probe

POOL_PROBES = [
    Probe("agents", "node.agents", "agent"),
    Probe("broken_slots", "jobs.broken_slots", "jobs"),
    Probe("capacity", "jobs.capacity", "jobs"),
    Probe("daemon_ads", "collector.daemon_ads", "collectors"),
    Probe("dispatchers", "jobs.dispatchers", "jobs"),
    Probe("failing_machines", "jobs.failing_machines", "jobs"),
    Probe("pool_lookup", "why.pool_lookup", "why"),
    Probe("queues", "jobs.queues", "jobs"),
    Probe("schedd_links", "jobs.schedd_links", "jobs"),
    Probe("schedd_loads", "jobs.schedd_loads", "jobs"),
    Probe("sleepers", "jobs.offline_machines", "jobs"),
    Probe("suspect_machines", "jobs.suspect_machines", "jobs"),
    Probe("unopened_paths", "jobs.unopened_paths", "jobs"),
    Probe("waiting", "jobs.waiting.section", "jobs"),
    Probe("workloads", "jobs.workloads", "jobs"),
]


def _never_called() -> None:
    """Ansible sends a node only the files that it finds imported."""
    from .collector import daemon_ads as collector_daemon_ads
    from .jobs import broken_slots as jobs_broken_slots
    from .jobs import capacity as jobs_capacity
    from .jobs import dispatchers as jobs_dispatchers
    from .jobs import failing_machines as jobs_failing_machines
    from .jobs import offline_machines as jobs_offline_machines
    from .jobs import queues as jobs_queues
    from .jobs import schedd_links as jobs_schedd_links
    from .jobs import schedd_loads as jobs_schedd_loads
    from .jobs import suspect_machines as jobs_suspect_machines
    from .jobs import unopened_paths as jobs_unopened_paths
    from .jobs.waiting import section as jobs_waiting_section
    from .jobs import workloads as jobs_workloads
    from .node import agents as node_agents
    from .why import pool_lookup as why_pool_lookup
