"""The probes that run once for a pool. They are apart so that Ansible does not send them to every node."""

from ..declaring import Probe
from . import broken_slots, dispatchers, machines, outcomes, queues, schedd_links, sleepers, unmatched

PROBES = [
    Probe("dispatchers", "jobs", dispatchers.collect),
    Probe("sleepers", "jobs", sleepers.collect),
    Probe("broken_slots", "jobs", broken_slots.collect),
    Probe("queues", "jobs", queues.collect),
    Probe("schedd_links", "jobs", schedd_links.collect),
    Probe("failing_machines", "jobs", outcomes.collect),
    Probe("suspect_machines", "jobs", machines.collect),
    Probe("unmatched_jobs", "jobs", unmatched.collect),
]
