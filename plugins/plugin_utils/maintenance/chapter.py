"""How a run of maintain.yml has ended: the field `maintenance` of report.json, and the lines that show it."""

import shlex
from collections import Counter

from ...module_utils.model.snapshot import Json
from ...module_utils.model.wording import RUN, duration
from ..reports.text import fold_hosts, natural
from ..run.project import starting_words
from . import rounds
from .campaign import Campaign
from .enrolment import NOT_NAMED
from .nodes import (
    AWAY,
    BYSTANDER,
    CLOSED,
    DONE,
    FAILED,
    NOT_NEEDED,
    NOT_STARTED,
    OPEN,
    PENDING,
    WAITING,
    Node,
    name_jobs,
)
from .proving import NO_TEST_USER

MAX_LINES_OF_A_STATE = 40
_STATES = (DONE, OPEN, NOT_NEEDED, CLOSED, NOT_STARTED, WAITING, FAILED)


def entries(campaign: Campaign, check_mode: bool) -> list[Json]:
    """In the order in which the nodes were taken, or would be."""
    first = [*campaign.progress.order, *(node.host for node in campaign.ordered())]
    places = {host: place for place, host in reversed(list(enumerate(first)))}
    nodes = (node for node in campaign.nodes if node.state != BYSTANDER)
    ordered = sorted(nodes, key=lambda node: (places.get(node.host, len(first)), natural(node.host)))
    in_the_way = {
        host
        for node in rounds.blocked(campaign.nodes, campaign.capacities)
        for host in campaign.capacities[node.pool].lasting
    }
    why_pending = _why_pending(campaign)
    return [_entry(node, why_pending, check_mode, node.at_fault or node.host in in_the_way) for node in ordered]


def _entry(node: Node, why_pending: str, check_mode: bool, at_fault: bool) -> Json:
    state, reason = node.state, node.reason
    if state == PENDING:
        would = f"would wait for {name_jobs(node.jobs)}" if node.jobs else "empty" if node.executes else "alone"
        state, reason = NOT_STARTED, would if check_mode else why_pending
    elif node.is_resumed:
        reason = "a run was cut short in its tasks or tests, so it stays closed for the next"
    jobs = [job["id"] for job in node.jobs] if state in (WAITING, CLOSED) or check_mode else []
    return {
        "host": node.host,
        "state": WAITING if state == AWAY else state,
        "reason": reason,
        "jobs": jobs,
        "at_fault": at_fault,
    }


def _why_pending(campaign: Campaign) -> str:
    if campaign.is_stopped():
        return "the campaign stopped" if campaign.request["campaign"] else "nothing was closed"
    return "there is no room under medic_max_closed" if campaign.why_stuck() else "medic_wait was over before its turn"


def why_failed(campaign: Campaign) -> str:
    failed = [node.host for node in campaign.having(FAILED)]
    left = [node.host for node in campaign.nodes if node.at_fault and node.state != FAILED]
    sentences = [
        f"Maintenance has failed on {fold_hosts(failed)}." if failed else "",
        campaign.progress.why_failed
        or ("" if failed else campaign.why_stuck() if campaign.request["campaign"] else ""),
        f"{fold_hosts(left)} could not be worked on." if left else "",
    ]
    return " ".join(filter(None, sentences))


def chapter(campaign: Campaign, listed: list[Json], check_mode: bool) -> Json:
    name, counts = campaign.request["campaign"], Counter(entry["state"] for entry in listed)
    summary = ", ".join(f"{counts[state]:,} {state.replace('_', ' ')}" for state in _STATES if counts[state])
    title = f"Campaign {name}" if name else "Maintenance"
    upcoming = [node.host for node in campaign.ordered()] if check_mode and name else []
    planned = set(upcoming)
    lines = [*_plan(campaign, listed, upcoming), *_by_state([each for each in listed if each["host"] not in planned])]
    title += ": the plan (nothing was changed)" if check_mode else f": {summary or 'no node to work on'}"
    remarks = _remarks(campaign, check_mode)
    # A plan's lines have the order, the canary and the cap, which the field lacks.
    field = {"field": "maintenance", "remarks": remarks} if lines and not upcoming else {}
    return {"title": title, **field, "lines": [*lines, *remarks] or ["The run has no execute node."]}


def _plan(campaign: Campaign, listed: list[Json], upcoming: list[str]) -> list[str]:
    reasons = {entry["host"]: entry["reason"] for entry in listed}
    room = [f"{each.describe(set(each.out))}." for each in campaign.capacities.values() if upcoming]
    steps = (
        f"{place}. {host}{' (canary)' if place == 1 else ''}: {reasons[host]}" for place, host in enumerate(upcoming, 1)
    )
    return [*steps, *room]


def _by_state(listed: list[Json]) -> list[str]:
    lines = []
    for state in _STATES:
        alike: dict[str, list[str]] = {}
        for entry in (entry for entry in listed if entry["state"] == state):
            alike.setdefault(entry["reason"], []).append(entry["host"])
        for reason, hosts in list(alike.items())[:MAX_LINES_OF_A_STATE]:
            lines.append(f"{state.replace('_', ' ').upper():<11}  {fold_hosts(hosts)}{': ' if reason else ''}{reason}")
        lines += ["The rest are in report.json."] if len(alike) > MAX_LINES_OF_A_STATE else []
    return lines


def _remarks(campaign: Campaign, check_mode: bool) -> list[str]:
    run, request, lines = campaign.run, campaign.request, []
    servers = (node for node in campaign.having(BYSTANDER) if node.reason == NOT_NAMED)
    unnamed = [node.host for node in servers if request["campaign"] or node.executes]
    if unnamed:
        lines.append(f"Left alone: {fold_hosts(unnamed)}. Central managers and access points must be named in --limit.")
    is_untested = any(node.test and node.test["reason"] == NO_TEST_USER for node in campaign.nodes)
    if is_untested or (check_mode and request["campaign"] and request["test"] is None):
        lines.append("There is no test job without medic_test_user. Only the audit judges the nodes.")
    still_closed = [node.host for node in campaign.having(FAILED) if node.outage or node.is_untold]
    if still_closed:
        goes_on = ", and the campaign goes no further" if request["campaign"] else ""
        lines += [
            f"A node that has failed stays closed{goes_on}. Once it is mended, test and open it:",
            _opening(campaign, still_closed[:20]),
        ]
        untold = [node.host for node in campaign.nodes if node.is_untold]
        if untold:
            lines.append(f"If {fold_hosts(untold)} cannot be brought back, medic_maintenance lets the campaign go on.")
    elif request["campaign"] and not check_mode and campaign.having(WAITING, PENDING) and not why_failed(campaign):
        lines.append(f"medic_wait ({duration(run['settings']['wait'])}) is over. Run the same command again to go on.")
    elif run["settings"]["node_state"] == CLOSED and not check_mode and campaign.having(CLOSED):
        lines += ["To test and open again:", _opening(campaign, [node.host for node in campaign.having(CLOSED)])]
    return lines


def _opening(campaign: Campaign, hosts: list[str]) -> str:
    run = campaign.run
    words = [*starting_words("maintain", run["inventory_arguments"]), "--limit", ",".join(hosts)]
    return f"  {RUN}{shlex.join([*words, *run['repeated_arguments'], '-e', 'medic_node_state=open'])}"
