"""The probes for each instance. Written by `make generate` from their declarations. Do not edit."""

from .declaring import Probe

INSTANCE_PROBES = [
    Probe("accounts", "node.accounts", "daemons"),
    Probe("bundle", "bundle.files", "bundle", without_config=True),
    Probe("certificates", "security.ssl_needs", "security"),
    Probe("cgroups", "node.cgroups", "daemons", "STARTD"),
    Probe("changed_files", "files.changed_files", "timeline"),
    Probe("collectors", "collector.links", "collectors"),
    Probe("complaints", "node.complaints", "timeline"),
    Probe("config", "config.settings", "config", without_config=True),
    Probe("config_files", "config.files", "config"),
    Probe("config_loaded", "config.loaded", "daemons"),
    Probe("config_values", "config.values", "config"),
    Probe("contact_files", "jobs.contact_files", "jobs", "SCHEDD"),
    Probe("credentials", "files.credentials", "files"),
    Probe("cron_jobs", "node.cron_jobs", "logs"),
    Probe("daemons", "node.daemons", "daemons"),
    Probe("execute_mounts", "node.execute_mounts", "files", "STARTD"),
    Probe("hardware", "node.hardware", "config", "STARTD"),
    Probe("host_facts", "why.host_facts", "why"),
    Probe("job_accounts", "node.job_accounts", "logs", "STARTD"),
    Probe("job_lookup", "why.job_lookup", "why"),
    Probe("kernel", "node.kernel", "logs"),
    Probe("log_events", "node.log_events", "logs"),
    Probe("maintenance", "node.maintenance", "config", "STARTD"),
    Probe("match_log", "jobs.match_log", "jobs", "NEGOTIATOR"),
    Probe("mounts", "node.mounts", "files"),
    Probe("needed_files", "files.needed_files", "files"),
    Probe("negotiator_waits", "jobs.negotiator_waits", "jobs", "NEGOTIATOR"),
    Probe("overrides", "config.overrides", "config"),
    Probe("paths", "files.paths", "files"),
    Probe("paths_nodes_lack", "jobs.paths_nodes_lack", "jobs", "SCHEDD"),
    Probe("peers", "node.peers", "collectors"),
    Probe("ports", "node.ports", "daemons"),
    Probe("programs", "node.programs", "files"),
    Probe("repairs", "node.repairs", "config", without_config=True),
    Probe("rooster_log", "jobs.rooster_log", "jobs", "ROOSTER"),
    Probe("router_destination", "router.sections", "router", "JOB_ROUTER"),
    Probe("router_jobs", "router.sections", "router", "JOB_ROUTER"),
    Probe("router_log", "router.sections", "router", "JOB_ROUTER"),
    Probe("router_requirements", "router.sections", "router", "JOB_ROUTER"),
    Probe("router_routes", "router.sections", "router", "JOB_ROUTER"),
    Probe("sandboxes", "files.sandboxes", "files", "SCHEDD"),
    Probe("schedd_log", "jobs.schedd_log", "jobs", "SCHEDD"),
    Probe("scratch", "files.scratch", "files", "STARTD"),
    Probe("setting_changes", "config.changes", "config"),
    Probe("shadow_log", "jobs.start_logs", "jobs", "SCHEDD"),
    Probe("start_inputs", "jobs.start_inputs", "jobs", "STARTD"),
    Probe("starter_log", "jobs.start_logs", "jobs", "STARTD"),
    Probe("starters", "jobs.starters", "jobs", "STARTD"),
    Probe("submit_trial", "jobs.submit_trial", "jobs", "SCHEDD"),
    Probe("timeline", "node.timeline", "timeline"),
    Probe("tokens", "security.tokens", "security"),
    Probe("upgrade_files", "upgrade.files", "upgrade"),
    Probe("upgrade_maps", "upgrade.maps", "upgrade"),
    Probe("upgrade_package", "upgrade.package", "upgrade"),
    Probe("upgrade_queue", "upgrade.queue", "upgrade", "SCHEDD"),
    Probe("upgrade_scripts", "upgrade.scripts", "upgrade"),
]


def _never_called() -> None:
    """Ansible sends a node only the files that it finds imported."""
    from .bundle import files as bundle_files
    from .collector import links as collector_links
    from .config import changes as config_changes
    from .config import files as config_files
    from .config import loaded as config_loaded
    from .config import overrides as config_overrides
    from .config import settings as config_settings
    from .config import values as config_values
    from .files import changed_files as files_changed_files
    from .files import credentials as files_credentials
    from .files import needed_files as files_needed_files
    from .files import paths as files_paths
    from .files import sandboxes as files_sandboxes
    from .files import scratch as files_scratch
    from .jobs import contact_files as jobs_contact_files
    from .jobs import match_log as jobs_match_log
    from .jobs import negotiator_waits as jobs_negotiator_waits
    from .jobs import paths_nodes_lack as jobs_paths_nodes_lack
    from .jobs import rooster_log as jobs_rooster_log
    from .jobs import schedd_log as jobs_schedd_log
    from .jobs import start_inputs as jobs_start_inputs
    from .jobs import start_logs as jobs_start_logs
    from .jobs import starters as jobs_starters
    from .jobs import submit_trial as jobs_submit_trial
    from .node import accounts as node_accounts
    from .node import cgroups as node_cgroups
    from .node import complaints as node_complaints
    from .node import cron_jobs as node_cron_jobs
    from .node import daemons as node_daemons
    from .node import execute_mounts as node_execute_mounts
    from .node import hardware as node_hardware
    from .node import job_accounts as node_job_accounts
    from .node import kernel as node_kernel
    from .node import log_events as node_log_events
    from .node import maintenance as node_maintenance
    from .node import mounts as node_mounts
    from .node import peers as node_peers
    from .node import ports as node_ports
    from .node import programs as node_programs
    from .node import repairs as node_repairs
    from .node import timeline as node_timeline
    from .router import sections as router_sections
    from .security import ssl_needs as security_ssl_needs
    from .security import tokens as security_tokens
    from .upgrade import files as upgrade_files
    from .upgrade import maps as upgrade_maps
    from .upgrade import package as upgrade_package
    from .upgrade import queue as upgrade_queue
    from .upgrade import scripts as upgrade_scripts
    from .why import host_facts as why_host_facts
    from .why import job_lookup as why_job_lookup
