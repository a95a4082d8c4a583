"""The checks of pre_upgrade.yml, before a campaign that has a target version."""

from ...module_utils.checks.views import Fleet
from ..reports.content import build_report
from ..upgrade.chapter import chapters, headline
from ..upgrade.verdicts import BLOCKED, READY, UNKNOWN, assess
from .campaign import Campaign
from .nodes import DONE, NOT_STARTED, PENDING


def hold_back(campaign: Campaign, fleet: Fleet) -> None:
    """A blocker stops the run. A host that could not be judged is left out, and the others go on."""
    report = build_report(campaign.run, fleet)
    upgrade = report["upgrade"] = assess(report, fleet, campaign.run)
    # One that a killed run left half done would otherwise keep its own campaign from finishing it.
    past_judging = {node.host for node in campaign.nodes if node.is_resumed or node.state == DONE}
    hosts = {host["name"]: host for host in upgrade["hosts"] if host["name"] not in past_judging}
    is_stopped = upgrade["blockers"] or upgrade["reasons"] or any(host["verdict"] == BLOCKED for host in hosts.values())
    if is_stopped:
        campaign.progress.why_failed = f"{headline(upgrade)}. No node was closed."
    for node in campaign.having(PENDING):
        if hosts[node.host]["verdict"] == UNKNOWN:
            why = hosts[node.host]["reasons"][0]
            node.end(NOT_STARTED, f"the checks for the upgrade could not tell: {why}", at_fault=True)
    verdict = chapters(report)[-1:]
    campaign.workspace.put("upgrade", {"verdict": upgrade, "chapters": verdict if is_stopped else []})
    if upgrade["verdict"] == READY:
        campaign.lines += [verdict[0]["title"], *(f"  {line}" for line in verdict[0]["lines"])]
