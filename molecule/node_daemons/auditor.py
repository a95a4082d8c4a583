"""Audits the host that it runs on, without the seconds that Ansible adds."""

import json

from module_utils.checks import catalogue
from module_utils.checks.engine import judge
from module_utils.checks.views import Fleet, Host
from module_utils.condor.discovery import scratch_directory
from module_utils.model.policy import Policy
from module_utils.model.typed import HOST, INSTANCE
from module_utils.probes.host import observe_host

with scratch_directory() as scratch:
    snapshot = observe_host([], ["config", "daemons"], {}, 100, scratch)
checks = catalogue.select(["node.daemon_down", "node.unsafe_reconfig", "config.not_loaded"], [])
findings, unknown = judge(Fleet([Host("here", snapshot)]), checks, Policy(), (INSTANCE, HOST))
print(json.dumps({"findings": findings, "unknown": unknown, "snapshot": snapshot}))
