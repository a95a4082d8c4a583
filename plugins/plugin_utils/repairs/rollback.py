"""Choosing the run to roll back, from the journals that the audit has read."""

from collections.abc import Iterator

from ...module_utils.checks.views import Fleet, Instance
from ...module_utils.checks.wording import count, listing
from ...module_utils.fixes.planning import Step
from ...module_utils.snapshot import Json
from ..dates import timestamp
from ..errors import UsageError, nearest
from ..reports.text import fold_hosts
from .planning import Plan, plan_steps

LATEST, LIST = "latest", "list"
Runs = dict[str, list[tuple[Instance, Json]]]


def journalled_runs(fleet: Fleet) -> Runs:
    """Newest first. An id starts with the controller's time, which all the hosts of a run share."""
    runs: Runs = {}
    for instance in fleet.instances:
        for run in _section(instance).get("data", {}).get("runs", []):
            runs.setdefault(run["id"], []).append((instance, run))
    return dict(sorted(runs.items(), key=lambda pair: (pair[0][:16], pair[1][0][1]["time"]), reverse=True))


def plan_rollback(run: Json, fleet: Fleet) -> tuple[Plan, list[str]]:
    """The plan, and what to tell the user about the choice."""
    runs, wanted = journalled_runs(fleet), run["settings"]["run_id"]
    unread: list[Json] = [
        {"fix": "rollback", "host": host, "reason": why, "findings": []} for host, why in unread_journals(fleet)
    ]
    if wanted.lower() == LATEST:
        # A journal in a user's home is that user's word, and must not decide which run the whole pool undoes.
        trusted = [name for name, places in runs.items() if any(not each.personal for each, _ in places)]
        wanted = next(iter(trusted or runs), "")
    elif wanted not in runs:
        unknown = f" The journal of {fold_hosts(each['host'] for each in unread)} could not be read." if unread else ""
        raise UsageError(
            f"medic_run_id: none of these hosts has changes from a run {wanted}.{unknown} {nearest(wanted, runs)} "
            "medic_run_id=list shows them all."
        )
    places = [instance for instance, each in runs.get(wanted, []) if each["open"] or each["damaged"]]
    plan = plan_steps(run, fleet, (Step("rollback", each.host.name, each.name, wanted) for each in places))
    return Plan(plan.steps, [*unread, *plan.refusals]), list(_remarks(wanted, runs, bool(places)))


def unread_journals(fleet: Fleet) -> Iterator[tuple[str, str]]:
    for host in fleet.hosts:
        if host.unreachable:
            yield host.name, f"its journal could not be read: {host.unreachable}"
        for section in map(_section, host.instances):
            if "data" not in section:
                yield (
                    host.name,
                    f"its journal could not be read: {section.get('reason', 'the audit did not get to it')}",
                )


def describe_runs(fleet: Fleet) -> list[str]:
    lines = []
    for name, places in journalled_runs(fleet).items():
        changes, still_open = (sum(each[key] for _, each in places) for key in ("changes", "open"))
        state = "in force" if still_open == changes else "partly rolled back" if still_open else "rolled back"
        fixes = listing(sorted({fix for _, each in places for fix in each["fixes"]}))
        hosts = fold_hosts(instance.host.name for instance, _ in places)
        when = timestamp(min(each["time"] for _, each in places))
        lines.append(f"{name}  {when}  {state}: {count(changes, 'change')} by {fixes} on {hosts}")
    return [
        *(lines or ["No run has changed these hosts."]),
        *(f"{host}: {why}" for host, why in unread_journals(fleet)),
    ]


def _remarks(wanted: str, runs: Runs, has_work: bool) -> Iterator[str]:
    if not wanted:
        yield "No run has changed these hosts."
    elif not has_work:
        yield f"Run {wanted} is already rolled back."
        for name in [name for name, places in runs.items() if any(each["open"] for _, each in places)][:1]:
            yield f"The latest that is still in force is undone with -e medic_run_id={name}"


def _section(instance: Instance) -> Json:
    """Not through `optional`: a configuration that no longer loads is just when a rollback is wanted."""
    return dict(instance.document["sections"].get("repairs", {}))
