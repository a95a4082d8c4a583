"""The files of the fixes. Written by `make generate` from their declarations. Do not edit."""


def _never_called() -> None:
    """Ansible sends a node only the files that it finds imported."""
    from .collector import tcp_updates as collector_tcp_updates
    from .config import setting as config_setting
    from .files import credential_mode as files_credential_mode
    from .files import path_owner as files_path_owner
    from .files import sandbox_owner as files_sandbox_owner
    from .jobs import clear_contact as jobs_clear_contact
    from .jobs import prefer_online as jobs_prefer_online
    from .jobs import quarantine as jobs_quarantine
    from .jobs import unstick_job as jobs_unstick_job
    from .jobs import wake_backoff as jobs_wake_backoff
    from .node import agent as node_agent
    from .node import maintenance as node_maintenance
    from .node import start_daemon as node_start_daemon
    from .router import route_requirements as router_route_requirements
