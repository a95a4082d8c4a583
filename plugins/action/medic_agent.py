"""Schedule the installation or removal of the node agent."""

import base64

from ..module_utils.model.snapshot import Json
from ..module_utils.repair.planning import Step
from ..plugin_utils.agent.archive import build_agent
from ..plugin_utils.repairs.planning import plan_steps
from ..plugin_utils.repairs.rollout import schedule
from ..plugin_utils.reports.text import fold_hosts
from ..plugin_utils.run.actions import MedicAction
from ..plugin_utils.run.workspace import Workspace


class ActionModule(MedicAction):
    def perform(self, workspace: Workspace) -> Json:
        run, fleet = workspace.run, workspace.fleet()
        settings = run["settings"]
        agent = build_agent(settings)
        wanted = {
            "state": settings["agent_state"],
            "version": agent.version,
            "interval": settings["agent_interval"],
            "gate": settings["agent_gate"],
        }
        steps = []
        for host in fleet.hosts:
            # A host that could not be read gets a step too, so that the report says why it has no agent.
            places = [
                (each.name, daemon)
                for each in sorted(host.instances, key=lambda each: each.personal)
                for daemon in ("STARTD", "SCHEDD")
                if daemon in (each.daemon_list or [daemon])
            ] or ([("", "STARTD")] if host.unreachable else [])
            steps += [
                Step("agent", host.name, name, "node agent", {**wanted, "daemon": daemon})
                for name, daemon in places[:1]
            ]
        schedds = [step.host for step in steps if step.arguments["daemon"] == "SCHEDD"]
        if schedds:
            remark = f"A schedd takes up a change of its cron jobs only at its next start: {fold_hosts(schedds)}."
            workspace.put("remarks", [remark])
        payload = {"agent": base64.b64encode(agent.archive).decode("ascii")}
        schedule(workspace, fleet, plan_steps(run, fleet, steps), self._task.check_mode, payload)
        return {"steps": len(steps)}
