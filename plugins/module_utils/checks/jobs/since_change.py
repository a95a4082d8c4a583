"""Work that has gone wrong ever since a host was changed, in numbers too small for the other checks."""

import itertools
import re
from typing import Dict, Iterator, List, NamedTuple, Optional, Set, Tuple

from ...condor.config import plain_name
from ...model.findings import WARNING, Finding, Outcomes
from ...model.policy import Policy
from ...model.sections import outcomes
from ...model.sections.outcomes import Attempt, OutcomeGroup
from ...model.typed import POOL
from ...model.wording import count, date_and_time, listing
from ...system.grouping import grouped
from ..changes.change import TELLING, Change
from ..changes.recent import MAX_CHANGED_HOSTS, SECTIONS_OF_CHANGES, RecentChanges, words_of
from ..declaring import check
from ..views import Instance, Pool
from .failure_tags import tags_of_failing_machines
from .pool_view import job_list, member_running, schedd_ads
from .start_logs import StartersTroubles
from .workloads import NEEDS, unread_workloads, workloads

# The settings that govern one kind of work, whatever its jobs' reasons say.
_GOVERNED_BY = {
    outcomes.DAG: r"DAG|SCHEDULER_",
    outcomes.PARALLEL: r"DEDICATED|PARALLEL|MPI_",
    outcomes.ROUTED: r"JOB_ROUTER",
}
_OF_THE_TRANSFER_QUEUE = r"TRANSFER|UPLOADS|DOWNLOADS"
_NOUNS = {outcomes.DAG: "DAG", outcomes.TRANSFERRING: "job with file transfer", outcomes.PLAIN: "job"}
_VERBS = {outcomes.FAILED: "Failed at once", outcomes.RETURNED: "Came back to the queue"}
# Submissions that must have failed where only the timing points at the change. Programs fail by themselves more often.
_ENOUGH, _ENOUGH_EXITS = 2, 3
_GROUPS_SHOWN = 3


class Fate(NamedTuple):
    schedd: str
    group: OutcomeGroup
    attempt: Attempt

    @property
    def went_well(self) -> bool:
        return self.group["outcome"] == outcomes.WENT_WELL


@check(
    "job.fails_since_change",
    severity=WARNING,
    per=POOL,
    needs=NEEDS,
    uses=["daemons", "starter_log", *SECTIONS_OF_CHANGES],
    finds="An access point or execute node on which every job of some kind (plain, transferring, parallel, routed, "
    "DAG) has been held, removed or sent back, has failed at once or has stalled, since a change within `medic_since`. "
    "One job is enough if its reason names the change, the setting governs its kind, or its program runs on a node "
    "without the change. Otherwise it takes several submissions. Also a schedd that has since refused every "
    "submission, and starters that run no job.",
    silent_on="A host on which a job of that kind has gone well since; a missing input file, a job's own policy or a "
    "broken DAG, unless something ties it to the change; jobs that began before the change.",
    advice="Take the change back and run condor_reconfig there, or prove it harmless with smoke.yml. Then release or "
    "submit the jobs again.",
)
def fails_since_change(pool: Pool, policy: Policy) -> Outcomes:
    yield from unread_workloads(pool)
    places, changes = _fates_by_place(pool), RecentChanges([pool], policy)
    troubled = (member for member, fates in places.items() if not all(fate.went_well for fate in fates))
    told: Set[Tuple[str, str]] = set()
    # An access point's finding speaks for the nodes on which its jobs have failed.
    in_order = sorted(troubled, key=lambda member: "SCHEDD" not in member.daemon_list)
    for member in itertools.islice(filter(changes.of, in_order), MAX_CHANGED_HOSTS):
        for time, together in sorted(grouped(changes.of(member), lambda change: int(change.time)).items()):
            failed = _failed_since(time, places[member])
            if failed and _is_convincing(together, failed, _unchanged_nodes(together, places, changes)):
                jobs = {(fate.schedd, fate.attempt["job"]) for fate in failed}
                if not jobs <= told:
                    yield _finding(pool, member, together, failed)
                told |= jobs if "SCHEDD" in member.daemon_list else set()
                break


def _fates_by_place(pool: Pool) -> Dict[Instance, List[Fate]]:
    """A job counts for its access point and for its execute node."""
    places: Dict[Instance, List[Fate]] = {}
    nodes, troubles = {node.machine: node.whole for node in pool.running("STARTD")}, StartersTroubles(pool)
    for schedd in workloads(pool):
        own = member_running(pool, "SCHEDD", schedd.machine, schedd_ads(pool)[schedd.name]["MyAddress"])
        for group in schedd.workload.get("outcomes", []):
            for attempt in group["attempts"]:
                has_returned = group["outcome"] == outcomes.RETURNED
                said = troubles.of(schedd.machine, attempt["job"]) if has_returned else {}
                for member, told in _as_told(group, said, own.whole if own else None, nodes).items():
                    places.setdefault(member, []).append(Fate(schedd.name, told, attempt))
    return places


def _as_told(
    group: OutcomeGroup, said: Dict[str, str], access_point: Optional[Instance], nodes: Dict[str, Instance]
) -> Dict[Instance, OutcomeGroup]:
    """An ad names one node, also that of a parallel job, and often no reason. A starter's log has both."""
    told = {member: group for member in (access_point, nodes.get(group["machine"])) if member}
    for machine in said.keys() & nodes.keys():
        reason = " ".join(filter(None, [group["reason"], f'StarterLog has "{said[machine]}"']))
        told[nodes[machine]] = {**group, "machine": machine, "reason": reason}
    return told


def _failed_since(time: float, fates: List[Fate]) -> List[Fate]:
    """Those of the kinds of which none has gone well."""
    since = [fate for fate in fates if fate.attempt["began"] >= time]
    working = {fate.group["kind"] for fate in since if fate.went_well}
    return [fate for fate in since if fate.group["kind"] not in working]


def _unchanged_nodes(
    together: List[Change], places: Dict[Instance, List[Fate]], changes: RecentChanges
) -> Iterator[List[Fate]]:
    """The fates on each node that lacks the change."""
    texts = {change.text for change in together if change.weight >= TELLING}
    nodes = (member for member in places if "STARTD" in member.daemon_list)
    for node in itertools.islice(nodes, MAX_CHANGED_HOSTS):
        if not texts <= {change.text for change in changes.of(node)}:
            yield places[node]


def _is_convincing(together: List[Change], failed: List[Fate], controls: Iterator[List[Fate]]) -> bool:
    if _tied_change(together, failed):
        return True
    if all(change.weight < TELLING for change in together):
        return False
    telling = [fate for fate in failed if not fate.group["may_be_the_users"]]
    submissions = {(fate.schedd, fate.attempt["job"].partition(".")[0]) for fate in telling}
    only_exits = all(fate.group["outcome"] == outcomes.FAILED for fate in telling)
    if len(submissions) >= (_ENOUGH_EXITS if only_exits else _ENOUGH):
        return True
    programs = {fate.attempt["program"] for fate in telling}
    return any(fate.went_well and fate.attempt["program"] in programs for fates in controls for fate in fates)


def _tied_change(together: List[Change], failed: List[Fate]) -> Optional[Change]:
    """One that the jobs' reasons speak of, or that governs their kind of work."""
    said = words_of("\n".join({fate.group["reason"] for fate in failed}))
    patterns = {_governing(fate.group) for fate in failed} - {""}
    for change in sorted(together, key=lambda change: -change.weight):
        governs = any(re.search(pattern, plain_name(change.name)) for pattern in patterns)
        if not said.isdisjoint(change.words) or (governs and change.weight >= TELLING and not change.is_summary):
            return change
    return None


def _governing(group: OutcomeGroup) -> str:
    is_in_transfer = group["outcome"] == outcomes.STALLED and group["kind"] != outcomes.DAG
    return _OF_THE_TRANSFER_QUEUE if is_in_transfer else _GOVERNED_BY.get(group["kind"], "")


def _finding(pool: Pool, member: Instance, together: List[Change], failed: List[Fate]) -> Finding:
    kinds, tied = sorted({fate.group["kind"] for fate in failed}), _tied_change(together, failed)
    is_every_job = {outcomes.PLAIN, outcomes.TRANSFERRING} <= set(kinds)
    nouns = ["job"] if is_every_job else [_NOUNS.get(kind, f"{kind} job") for kind in kinds]
    nouns = ["job without file transfer" if noun == "job" and not is_every_job else noun for noun in nouns]
    groups = grouped(failed, lambda fate: (fate.schedd, fate.group["outcome"], fate.group["reason"]))
    largest = sorted(groups.values(), key=len, reverse=True)
    own = [fate.attempt["job"] for fate in failed if fate.schedd == failed[0].schedd]
    machines = {fate.group["machine"] for fate in failed} - {""}
    return Finding(
        host=member.host.name,
        instance=member.name,
        subject=tied.name if tied else job_list(own),
        cause="since a change",
        summary=f"No {' and no '.join(nouns)} has gone well here since the change of "
        f"{date_and_time(together[0].time)}, and {len(failed):,} {'has' if len(failed) == 1 else 'have'} gone wrong.",
        details=[*([tied.text] if tied else []), *(_describe(pool, alike) for alike in largest[:_GROUPS_SHOWN])],
        evidence={"schedd": failed[0].schedd, "jobs": own, "kinds": kinds, "machines": sorted(machines)},
        explains=[member.tag("fails-since-change")],
        symptom_of=[
            *explained_by_others(member, together),
            member.tag("cannot-start-jobs"),
            *tags_of_failing_machines(machines),
            *(f"job/{fate.schedd}/{fate.attempt['job']}" for fate in failed),
        ],
    )


def explained_by_others(member: Instance, changes: List[Change]) -> List[str]:
    """The tags of any other finding that names one of these."""
    telling = (change.name for change in changes if change.weight >= TELLING)
    return [member.tag("named", name if name.startswith("/") else plain_name(name)) for name in telling]


def _describe(pool: Pool, alike: List[Fate]) -> str:
    group, jobs = alike[0].group, [fate.attempt["job"] for fate in alike]
    nodes = sorted({pool.host_name(fate.group["machine"]) for fate in alike if fate.group["machine"]})
    owners = listing(sorted({fate.attempt["owner"] for fate in alike}))
    lead = f"{_VERBS.get(group['outcome'], group['outcome'].capitalize())}{' on ' * bool(nodes)}{listing(nodes)}"
    whose = f"{count(len(jobs), 'job')} of {owners} ({job_list(jobs[:3], len(jobs))})"
    return f"{lead}, {whose}{': ' + group['reason'] if group['reason'] else '.'}"
