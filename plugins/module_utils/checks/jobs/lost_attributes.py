"""A node that is set up to offer what jobs wait for, while none of its slots has it."""

import re
from typing import Dict, Iterator, List, NamedTuple, Set, Tuple

from ...condor.config import Knob, advertised_names, attribute_name, plain_name
from ...model.findings import Finding
from ...model.job_thresholds import STUCK_AFTER
from ...model.policy import Policy
from ...model.sections.setting_changes import SettingChanges
from ...model.sections.waiting import RareAttribute, UnmetClause
from ...model.typed import POOL
from ...system.grouping import grouped
from ..changes.settings import edited_knob
from ..config.knobs import is_known
from ..declaring import rule
from ..views import Instance, Pool
from .failure_tags import unoffered_tag
from .wait_groups import evidence_of, idle_line, whose
from .waiting import SECTIONS_USED, Wait, waits
from .waiting_since_change import may_run

_STRING = r'"[^"]*"'
_OF_THE_SLOTS_NAMES = r"STARTD_RESOURCE_PREFIX|SLOT_TYPE_\d+_NAME_PREFIX"


class _Want(NamedTuple):
    wait: Wait
    attribute: RareAttribute


@rule("job.cannot_start", per=POOL, uses=["waiting", "setting_changes", *SECTIONS_USED])
def attribute_is_not_offered(pool: Pool, policy: Policy) -> Iterator[Finding]:
    stuck = (wait for wait in waits(pool, policy) if wait.idle_for >= policy.limit(STUCK_AFTER))
    wants = (_Want(wait, each) for wait in stuck for each in wait.obstacle.get("rare_attributes", []))
    by_name = grouped(wants, lambda want: want.attribute["name"].upper())
    with_slots = _machines_with_slots(pool) if by_name else set()
    for node in (node for node in pool.running("STARTD") if node.machine in with_slots):
        for name, knobs in _definitions(node, tuple(by_name)).items():
            own = [want for want in by_name[name] if _could_have_had_it(node, knobs, want)]
            if own and _is_meant_to_offer(node, name, knobs) and _has_settled(node, policy):
                yield _finding(node, name, knobs, own)


def _machines_with_slots(pool: Pool) -> Set[str]:
    ads = (ad for sample in pool.samples.values() for ad in sample.get("ads", []))
    return {str(ad.get("Machine")).lower() for ad in ads if "TotalCpus" in ad and not ad.get("Offline")}


def _definitions(node: Instance, names: Tuple[str, ...]) -> Dict[str, List[Knob]]:
    config = node.config("STARTD")
    named = {plain_name(knob.name) for knob in config.set_by_site() if knob.name.upper().endswith(names)}
    in_force = (config.knob(name) for name in sorted(named) if attribute_name(name) in names)
    return grouped(filter(None, in_force), lambda knob: attribute_name(plain_name(knob.name)))


def _could_have_had_it(node: Instance, knobs: List[Knob], want: _Want) -> bool:
    is_without = node.machine not in want.attribute["on"]
    return is_without and may_run(node, want.wait) and any(_may_meet(knob, want.attribute["clause"]) for knob in knobs)


def _may_meet(knob: Knob, clause: UnmetClause) -> bool:
    value = knob.value.strip().lower()
    wanted = re.findall(_STRING, " ".join([clause["text"], *clause["values"].values()]).lower())
    return value in wanted if wanted else value not in ("", "false", "undefined")


def _is_meant_to_offer(node: Instance, name: str, knobs: List[Knob]) -> bool:
    """A setting that has long been left out of the list may be a mere macro, or have been withdrawn."""
    if advertised_names(node.config("STARTD")).get(name) == "STARTD":
        return True
    is_new = any(edited_knob(node, "STARTD", each) for each in ("STARTD_ATTRS", *(knob.name for knob in knobs)))
    return is_new and (name == "DEDICATEDSCHEDULER" or not is_known(name))


def _has_settled(node: Instance, policy: Policy) -> bool:
    """The slots were read before the settings, and a new setting takes a reconfig and an update to show."""
    section = node.optional(SettingChanges)
    edits = [file["written"] for file in section["files"]] if section else []
    starts = [daemon["started"] or node.now for daemon in node.daemons if daemon["name"] == "STARTD"]
    return bool(starts) and node.now - max([*edits, *starts]) >= policy.limit(STUCK_AFTER)


def _finding(node: Instance, name: str, knobs: List[Knob], wants: List[_Want]) -> Finding:
    config = node.config("STARTD")
    spelled, longest = knobs[0].name[-len(name) :], max(wants, key=lambda want: want.wait.idle_for)
    distinct = {id(want.wait): want.wait for want in wants}.values()
    same = sorted(distinct, key=lambda wait: wait.schedd != longest.wait.schedd)
    of_the_jobs, is_listed = evidence_of(same), name in advertised_names(config)
    is_by_number = all(re.match(r"SLOT\d+_", plain_name(knob.name)) for knob in knobs)
    renaming = [knob for knob in config.matching(_OF_THE_SLOTS_NAMES) if knob.value.strip().lower() not in ("", "slot")]
    if not is_listed:
        causes, advice = config.matching("STARTD_ATTRS"), f"Add {spelled} to STARTD_ATTRS, and run condor_reconfig."
    elif is_by_number and renaming:
        causes, advice = renaming, "A setting for one slot must begin with that slot's name. Rename it or the slots."
    else:
        causes, advice = [], "See that the slot exists and that the value is an expression, and run condor_reconfig."
    return Finding(
        host=node.host.name,
        instance=node.name,
        subject=spelled,
        cause=f"unoffered {name}",
        summary=f"{whose(same)} cannot start. This node sets the attribute {spelled}, but none of its slots has it.",
        details=[
            *(knob.describe() for knob in (*knobs[:3], *causes[:3])),
            f"The clause that needs it: {longest.attribute['clause']['text']}.",
            idle_line(same),
        ],
        evidence={**knobs[0].evidence(), **of_the_jobs, "cause_known": bool(causes) or not is_listed},
        advice=advice,
        explains=[unoffered_tag(longest.wait.schedd, job) for job in of_the_jobs["jobs"]],
        symptom_of=[node.tag("named", each) for each in ("STARTD_ATTRS", *(plain_name(knob.name) for knob in knobs))],
    )
