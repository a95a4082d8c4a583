"""Asking a schedd on its own host, where the host that asks for the pool was refused or could not connect."""

import json
from typing import TypeVar

from ...module_utils.checks.views import Sections
from ...module_utils.condor.identifiers import machine_in
from ...module_utils.model.sections.documents import PoolDocument
from ...module_utils.model.sections.jobs_of_pool import (
    Dispatchers,
    FailingMachines,
    Queues,
    SuspectMachines,
)
from ...module_utils.model.sections.waiting import Waiting
from ...module_utils.model.sections.workloads import Workloads
from ...module_utils.model.snapshot import Json
from ...module_utils.model.typed import Section
from .surveys import SurveyArguments, SurveyPlan
from .workspace import POOLS, Workspace

# They are asked one after the other.
MAX_LOCAL_SURVEYS = 20

Item = TypeVar("Item")


def keep_survey(workspace: Workspace, survey: SurveyPlan, text: str) -> None:
    """Store a pool's snapshot and list the access points to ask next, or add what one of those has told."""
    if "only_schedds" in survey["arguments"]["hints"]:
        merged = with_local_answer(workspace.load(POOLS, survey["pool"]), json.loads(text))
        workspace.store(POOLS, survey["pool"], json.dumps(merged))
        return
    workspace.store(POOLS, survey["pool"], text)
    surveys, follow_ups = workspace.get("surveys"), plan_local_surveys(survey, json.loads(text))
    workspace.put("surveys", surveys + follow_ups)
    workspace.put("work-local-surveys", workspace.get("work-local-surveys", []) + loop_items(follow_ups, len(surveys)))


def loop_items(surveys: list[SurveyPlan], first_number: int = 0) -> list[Json]:
    """A task loops over the surveys' numbers, so that their text from nodes is not templated."""
    return [{"number": number, "host": survey["host"]} for number, survey in enumerate(surveys, first_number)]


def plan_local_surveys(survey: SurveyPlan, snapshot: PoolDocument) -> list[SurveyPlan]:
    pool = Sections(snapshot)
    dispatchers, unread = pool.optional(Dispatchers), _unread_schedds(pool)
    ads = [ad for ad in dispatchers["schedds"] if ad["Name"] in unread] if dispatchers else []
    follow_ups: list[SurveyPlan] = []
    for access_point in survey["access_points"]:
        if names := [ad["Name"] for ad in ads if machine_in(ad) == access_point["machine"]]:
            hints = survey["arguments"]["hints"].copy()
            hints.update({"unreachable": access_point["unreachable"], "silent_peers": {}, "only_schedds": names})
            arguments: SurveyArguments = {"config": access_point["config"], "hints": hints, "gather_subset": ["jobs"]}
            follow_ups.append({**survey, "host": access_point["host"], "arguments": arguments, "access_points": []})
    return follow_ups[:MAX_LOCAL_SURVEYS]


def with_local_answer(snapshot: PoolDocument, answer: PoolDocument) -> PoolDocument:
    """What neither host could read stays unread."""
    pool, local = Sections(snapshot), Sections(answer)
    if not (local_queues := local.optional(Queues)):
        return snapshot
    queues = pool.optional(Queues)
    suspects, local_suspects = pool.optional(SuspectMachines), local.optional(SuspectMachines)
    # Without the machines that its jobs wait for, a stalled claim would pass for none.
    if queues and suspects and local_suspects:
        now_read = {name: queue for name, queue in local_queues["schedds"].items() if "error" not in queue}
        queues["schedds"].update(now_read)
        suspects["machines"] = {**local_suspects["machines"], **suspects["machines"]}
        suspects["not_looked_at"] = max(suspects["not_looked_at"], local_suspects["not_looked_at"])
        _add_remarks(queues, local_queues)
        _add_remarks(suspects, local_suspects)
    workloads, local_workloads = pool.optional(Workloads), local.optional(Workloads)
    if workloads and local_workloads:
        workloads["schedds"].update((name, w) for name, w in local_workloads["schedds"].items() if "error" not in w)
        _add_remarks(workloads, local_workloads)
    asked = set(local_queues["schedds"])
    failing, local_failing = pool.optional(FailingMachines), local.optional(FailingMachines)
    if failing and local_failing and _mark_as_read(failing, asked - set(local_failing["unread"])):
        failing["machines"] = {**local_failing["machines"], **failing["machines"]}
        failing["machines_seen"] = max(failing["machines_seen"], local_failing["machines_seen"])
        failing["working"] = _joined(failing["working"], local_failing["working"])
        _add_remarks(failing, local_failing)
    waiting, local_waiting = pool.optional(Waiting), local.optional(Waiting)
    if waiting and local_waiting and _mark_as_read(waiting, set(local_waiting["schedds"])):
        waiting["schedds"] = {**local_waiting["schedds"], **waiting["schedds"]}
    return snapshot


def _unread_schedds(pool: Sections) -> set[str]:
    queues = pool.optional(Queues)
    unread = {name for name, queue in queues["schedds"].items() if "error" in queue} if queues else set()
    others = (pool.optional(FailingMachines), pool.optional(Waiting))
    return unread.union(*(section["unread"] for section in others if section))


def _mark_as_read(section: FailingMachines | Waiting, schedds: set[str]) -> bool:
    """Whether any of them was unread."""
    was_unread = not schedds.isdisjoint(section["unread"])
    section["unread"] = {name: why for name, why in section["unread"].items() if name not in schedds}
    return was_unread


def _add_remarks(section: Section, local: Section) -> None:
    if "notes" in local:
        section["notes"] = _joined(section.get("notes", []), local["notes"])
    if "gaps" in local:
        section["gaps"] = _joined(section.get("gaps", []), local["gaps"])


def _joined(known: list[Item], more: list[Item]) -> list[Item]:
    return known + [item for item in more if item not in known]
