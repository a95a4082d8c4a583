"""Every fix, in the order in which they run. Written by `make generate` from their declarations. Do not edit."""

from .fixes import Fix

# fmt: off
FIXES = {
    'path_owner': Fix('path_owner', 'files.path_owner', 'changes only the paths named; no job is disturbed', safe=True, lasting_owner=True),
    'credential_mode': Fix('credential_mode', 'files.credential_mode', 'puts back in service a credential that others may have copied', lasting_owner=True),
    'sandbox_owner': Fix('sandbox_owner', 'files.sandbox_owner', 'private files are set aside, not given away; no job is disturbed'),
    'start_daemon': Fix('start_daemon', 'node.start_daemon', 'starts the daemon; nothing is restarted', has_planner=True),
    'tcp_updates': Fix('tcp_updates', 'collector.tcp_updates', 'reconfig only; no job is disturbed', safe=True, has_planner=True),
    'setting': Fix('setting', 'config.setting', 'reconfig only', selectable=False),
    'route_requirements': Fix('route_requirements', 'router.route_requirements', "adds a transform to the route; the site's policy stays in force", has_planner=True, variables=('route_values',)),
    'prefer_online': Fix('prefer_online', 'jobs.prefer_online', 'reconfigures the negotiator; no job is disturbed'),
    'wake_backoff': Fix('wake_backoff', 'jobs.wake_backoff', 'reconfigures the negotiator; the machine stays wakeable', variables=('thresholds',)),
    'quarantine': Fix('quarantine', 'jobs.quarantine', 'the node takes no new jobs; running ones finish', has_planner=True, variables=('thresholds',), closes_node=True, quarantines=True),
    'unstick_job': Fix('unstick_job', 'jobs.unstick_job', 'edits idle jobs only; may reconfigure the schedd to end a pending claim', has_planner=True, variables=('thresholds',)),
    'clear_contact': Fix('clear_contact', 'jobs.clear_contact', 'sets the file aside; a held job stays held'),
    'maintenance': Fix('maintenance', 'node.maintenance', 'the node takes no new jobs; running ones finish', selectable=False, closes_node=True),
    'agent': Fix('agent', 'node.agent', 'reconfig only; no job is disturbed', selectable=False, closes_node=True),
}
SELECTABLE = [name for name, fix in FIXES.items() if fix.selectable]
