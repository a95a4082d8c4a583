"""Planning the installation or removal of the node agent. medic_rollout carries the plan out."""

import base64

from ..module_utils.checks.views import Host
from ..module_utils.model.site_checks import SiteCheck
from ..module_utils.model.snapshot import Json
from ..module_utils.repair.planning import Step
from ..plugin_utils.agent.archive import build_agent, site_checks_for_agents
from ..plugin_utils.repairs.planning import plan_steps
from ..plugin_utils.repairs.rollout import batch_sizes, schedule
from ..plugin_utils.repairs.slices import refuse_slice
from ..plugin_utils.reports.text import fold_hosts
from ..plugin_utils.run.actions import MedicAction
from ..plugin_utils.run.site_check_hosts import is_for
from ..plugin_utils.run.workspace import Workspace


class ActionModule(MedicAction):
    def check(self, workspace: Workspace) -> Json:
        """Validate the variables, before any node is touched."""
        refuse_slice(workspace.run, self.variables)
        batch_sizes(workspace.run["settings"], 1)
        return {"version": build_agent(workspace.run["settings"]).version}

    def plan(self, workspace: Workspace) -> Json:
        run, settings, fleet = workspace.run, workspace.run["settings"], workspace.fleet()
        agent = build_agent(settings)
        wanted = {
            "state": settings["agent_state"],
            "version": agent.version,
            "interval": settings["agent_interval"],
            "gate": settings["agent_gate"],
        }
        steps, site_checks = [], site_checks_for_agents(settings)
        for host in fleet.hosts:
            instance, daemon = _daemon_to_run_agent(host)
            if daemon:
                arguments = {**wanted, "daemon": daemon, **_site_arguments(site_checks, host.name, daemon)}
                steps.append(Step("agent", host.name, instance, "node agent", arguments))
        if schedds := [step.host for step in steps if step.arguments["daemon"] == "SCHEDD"]:
            remark = f"A schedd takes up a change of its cron jobs only at its next start: {fold_hosts(schedds)}."
            workspace.put("remarks", [remark])
        payload = {"agent": base64.b64encode(agent.archive).decode("ascii")}
        schedule(workspace, fleet, plan_steps(run, fleet, steps), self.check_mode, payload)
        return {"steps": len(steps)}


def _site_arguments(entries: list[SiteCheck], host: str, daemon: str) -> Json:
    own = [entry for entry in entries if is_for(entry, host) and (daemon == "STARTD" or not entry["execute_only"])]
    arguments = {
        "site_checks": [entry["name"] for entry in own],
        "site_gate": any(entry.get("gate") for entry in own),
        # The file has every host's entries, and a command's arguments may hold a password.
        "private": any(entry.get("command", [])[1:] for entry in entries),
    }
    return arguments if entries else {}


def _daemon_to_run_agent(host: Host) -> tuple[str, str]:
    """The names of an instance and of its daemon. Personal instances come last."""
    for instance in sorted(host.instances, key=lambda instance: instance.personal):
        for daemon in ("STARTD", "SCHEDD"):
            if daemon in instance.daemon_list or not instance.daemon_list:
                return instance.name, daemon
    # A host that could not be read gets a step too, so that the report says why it has no agent.
    return "", "STARTD" if host.unreachable else ""
