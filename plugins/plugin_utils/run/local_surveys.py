"""Asking a schedd on its own host, where the host that asks for the pool was refused or could not connect."""

import json

from ...module_utils.checks.jobs.pool_view import machine_in
from ...module_utils.model.snapshot import Json
from .workspace import POOLS, Workspace

# They are asked one after the other.
MAX_LOCAL_SURVEYS = 20


def keep_survey(workspace: Workspace, survey: Json, text: str) -> None:
    """Store a pool's snapshot and list the access points to ask next, or add what one of those has told."""
    if "only_schedds" in survey["arguments"]["hints"]:
        merged = with_local_answer(workspace.load(POOLS, survey["pool"]), json.loads(text))
        workspace.store(POOLS, survey["pool"], json.dumps(merged))
        return
    workspace.store(POOLS, survey["pool"], text)
    surveys, follow_ups = workspace.get("surveys"), plan_local_surveys(survey, json.loads(text))
    workspace.put("surveys", surveys + follow_ups)
    workspace.put("work-local-surveys", workspace.get("work-local-surveys", []) + loop_items(follow_ups, len(surveys)))


def loop_items(surveys: list[Json], first_number: int = 0) -> list[Json]:
    """A task loops over the surveys' numbers, so that their text from nodes is not templated."""
    return [{"number": number, "host": survey["host"]} for number, survey in enumerate(surveys, first_number)]


def plan_local_surveys(survey: Json, snapshot: Json) -> list[Json]:
    unread = _unread(snapshot)
    ads = [ad for ad in _data(snapshot, "dispatchers").get("schedds", []) if ad["Name"] in unread]
    follow_ups = []
    for access_point in survey["access_points"]:
        names = [ad["Name"] for ad in ads if machine_in(ad) == access_point["machine"]]
        hints = {**survey["arguments"]["hints"], "unreachable": access_point["unreachable"], "only_schedds": names}
        arguments = {"config": access_point["config"], "hints": hints, "gather_subset": ["jobs"]}
        if names:
            follow_ups.append({"pool": survey["pool"], "host": access_point["host"], "arguments": arguments})
    return follow_ups[:MAX_LOCAL_SURVEYS]


def _unread(snapshot: Json) -> set[str]:
    return {
        *(name for name, queue in _data(snapshot, "queues").get("schedds", {}).items() if "error" in queue),
        *_data(snapshot, "failing_machines").get("unread", {}),
        *_data(snapshot, "unmatched_jobs").get("unread", {}),
    }


def _data(snapshot: Json, section: str) -> Json:
    data: Json = snapshot.get("sections", {}).get(section, {}).get("data", {})
    return data


def with_local_answer(snapshot: Json, local: Json) -> Json:
    """What neither host could read stays unread."""
    asked = _data(local, "queues").get("schedds", {})
    # Without the machines that its jobs wait for, a stalled claim would pass for none.
    if _data(snapshot, "queues") and _data(snapshot, "suspect_machines") and _data(local, "suspect_machines"):
        _data(snapshot, "queues")["schedds"].update({name: each for name, each in asked.items() if "error" not in each})
        _add(snapshot, local, "queues")
        _add(snapshot, local, "suspect_machines")
    for section in ("failing_machines", "unmatched_jobs"):
        known, told = _data(snapshot, section), _data(local, section)
        now_read = {name for name in known.get("unread", {}) if told and name in asked and name not in told["unread"]}
        if now_read:
            known["unread"] = {name: why for name, why in known["unread"].items() if name not in now_read}
            _add(snapshot, local, section)
    return snapshot


def _add(snapshot: Json, local: Json, section: str) -> None:
    known, told = _data(snapshot, section), _data(local, section)
    for key in told.keys() & {"notes", "gaps", "groups", "working"}:
        known[key] += [item for item in told[key] if item not in known[key]]
    for key in told.keys() & {"slots", "machines_seen", "not_looked_at"}:
        known[key] = max(known[key], told[key])
    if "machines" in told:
        known["machines"] = {**told["machines"], **known["machines"]}
