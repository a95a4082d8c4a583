"""Choosing the run to roll back, from the journals that the audit has read."""

from collections.abc import Iterator

from ...module_utils.checks.views import Fleet, Instance
from ...module_utils.model.fixes import ROLLBACK
from ...module_utils.model.sections.repairs import Repairs
from ...module_utils.model.snapshot import Json
from ...module_utils.model.wording import count, listing
from ...module_utils.repair.planning import Step
from ..reports.text import fold_hosts
from ..run.dates import timestamp
from ..run.errors import UsageError, nearest
from .latest import Places, changed_at, newest_first, rivals
from .planning import Plan, plan_steps

LATEST, LIST = "latest", "list"
_NO_RUN = "No run has changed these hosts."
Runs = dict[str, Places]


def journalled_runs(fleet: Fleet) -> Runs:
    """Newest first."""
    runs: Runs = {}
    for instance in fleet.instances:
        for run in instance.section(Repairs)["runs"] if not _why_unread(instance) else []:
            runs.setdefault(run["id"], []).append((instance, run))
    return {timing.name: runs[timing.name] for timing in newest_first(runs)}


def latest_run(fleet: Fleet, runs: Runs) -> str:
    """Nothing if there is none. Where it cannot be told, no other is taken in its place."""
    # A journal in a user's home is that user's word, and must not decide which run the whole pool undoes.
    trusted = {name: own for name, places in runs.items() if (own := [at for at in places if not at[0].personal])}
    timings = newest_first(trusted or runs)
    advice = "Nothing was undone. Name a run with medic_run_id; medic_run_id=list shows them."
    unread = dict(unread_journals(fleet, with_personal=not trusted))
    if unread:
        seen = f"On the other hosts the latest is {timings[0].name}. " if timings else ""
        host, why = next(iter(unread.items()))
        raise UsageError(
            f"The latest run cannot be told: it may be on {fold_hosts(unread)} ({host}: {why}). {seen}{advice}"
        )
    doubtful = rivals(timings[0], timings[1:]) if timings else []
    if doubtful:
        raise UsageError(
            f"The latest run cannot be told: {listing([timings[0].name, *doubtful])} overlap in time, or a clock has "
            f"been wrong. {advice}"
        )
    return timings[0].name if timings else ""


def plan_rollback(run: Json, fleet: Fleet) -> tuple[Plan, list[str]]:
    """The plan, and what to tell the user about the choice."""
    runs, wanted = journalled_runs(fleet), run["settings"]["run_id"]
    unread: list[Json] = [
        {"fix": ROLLBACK.name, "host": host, "reason": why, "findings": []} for host, why in unread_journals(fleet)
    ]
    if wanted.lower() == LATEST:
        wanted = latest_run(fleet, runs)
    elif wanted not in runs:
        hosts = [refusal["host"] for refusal in unread]
        unknown = f" The journal of {fold_hosts(hosts)} could not be read." if unread else ""
        raise UsageError(
            f"medic_run_id: none of these hosts has changes from a run {wanted}.{unknown} {nearest(wanted, runs)} "
            "medic_run_id=list shows them all."
        )
    places = [instance for instance, there in runs.get(wanted, []) if there["open"] or there["damaged"]]
    plan = plan_steps(run, fleet, (Step(ROLLBACK.name, place.host.name, place.name, wanted) for place in places))
    return Plan(plan.steps, [*unread, *plan.refusals]), list(_remarks(wanted, runs, bool(places)))


def unread_journals(fleet: Fleet, with_personal: bool = True) -> Iterator[tuple[str, str]]:
    for host in fleet.hosts:
        if host.unreachable:
            yield host.name, f"its journal could not be read: {host.unreachable}"
        for instance in host.instances:
            if _why_unread(instance) and (with_personal or not instance.personal):
                yield host.name, f"its journal could not be read: {_why_unread(instance)}"


def describe_runs(fleet: Fleet) -> list[str]:
    lines = []
    for name, places in journalled_runs(fleet).items():
        changes = count(sum(run["changes"] for _, run in places), "change")
        hosts = fold_hosts(instance.host.name for instance, _ in places)
        when = timestamp(max(changed_at(run) for _, run in places))
        lines.append(f"{name}  {when}  {_state(places)}: {changes} by {_fixes(places)} on {hosts}")
    return (lines or [_NO_RUN]) + [f"{host}: {why}" for host, why in unread_journals(fleet)]


def _state(places: Places) -> str:
    still_open = [run for _, run in places if run["open"]]
    if not still_open:
        return "rolled back"
    if all(run["replaced"] for run in still_open):
        return "replaced by a later run"
    return "in force" if all(run["open"] == run["changes"] for _, run in places) else "partly rolled back"


def _fixes(places: Places) -> str:
    named = {f"removal of {fix}" if fix in run["removed"] else fix for _, run in places for fix in run["fixes"]}
    return listing(sorted(named))


def _remarks(wanted: str, runs: Runs, has_work: bool) -> Iterator[str]:
    if not wanted:
        yield _NO_RUN
    elif not has_work:
        yield f"Run {wanted} is already rolled back."
        for name in [name for name, places in runs.items() if any(run["open"] for _, run in places)][:1]:
            yield f"The latest that is still in force ({_fixes(runs[name])}) is undone with -e medic_run_id={name}"


def _why_unread(instance: Instance) -> str:
    """Not `why_missing`: a configuration that no longer loads is just when a rollback is wanted."""
    section = instance.document["sections"].get("repairs", {})
    return "" if "data" in section else section.get("reason") or "the audit did not get to it"
