"""UID_DOMAIN and FILESYSTEM_DOMAIN, where they get jobs held. That they differ is no fault by itself."""

from typing import Iterator, List, Optional

from ...condor.config import Knob
from ...condor.identifiers import machine_in
from ...model.findings import INFO, WARNING, Finding, Outcomes
from ...model.job_thresholds import HOLD_STORM
from ...model.policy import Policy
from ...model.sections.blame import PathsNodesLack, UnopenedPath, UnopenedPaths
from ...model.sections.waiting import Waiting
from ...model.typed import POOL
from ...model.wording import count, listing
from ...system.grouping import grouped
from ..declaring import check, rule
from ..views import Pool
from .pool_view import job_list, member_running, queues, schedd_ads, sections_of

_NODES_QUOTED = 3


@check(
    "job.wrong_domain",
    severity=WARNING,
    per=POOL,
    needs=["unopened_paths"],
    uses=["paths_nodes_lack", "daemons", "queues"],
    finds="Held jobs whose node is in the access point's FILESYSTEM_DOMAIN, but lacks files that are there, or runs "
    "the jobs under another account because of UID_DOMAIN. A few jobs of one user in an unshared folder are `info`, "
    "and so is a free node that only its FILESYSTEM_DOMAIN keeps waiting jobs from.",
    silent_on="Domains that differ while no job is held or waits for it; jobs that transfer files; a path that "
    "the access point lacks too. Jobs that no node's domain matches are under `job.cannot_start`.",
    advice="Mount the folder on the nodes. If it is not meant to be shared, leave FILESYSTEM_DOMAIN unset, or have "
    "the jobs set should_transfer_files = YES. Then release the jobs with condor_release.",
)
def wrong_domain(pool: Pool, policy: Policy) -> Outcomes:
    paths = pool.section(UnopenedPaths)["paths"]
    missing = (path for path in paths if not path["denied"] and _is_on_the_access_point(pool, path))
    for same in grouped(missing, lambda path: (path["schedd"], path["node"]["file_system"].lower())).values():
        yield _not_shared(pool, same, policy)
    denied = (path for path in paths if path["denied"] and _runs_as_a_stranger(pool, path))
    for same in grouped(denied, lambda path: (path["schedd"], _uid_domains_differ(path))).values():
        yield _not_the_owner(pool, same)


@rule("job.wrong_domain", per=POOL, uses=["waiting", "dispatchers"])
def left_out_of_the_domain(pool: Pool, policy: Policy) -> Outcomes:
    """Many a pool has nodes outside its file system on purpose, and the jobs do get their turn elsewhere."""
    section = pool.optional(Waiting)
    passed_over = (
        (machine, schedd, group)
        for schedd, queue in (section["schedds"].items() if section else ())
        for group in queue["autoclusters"]
        for machine in group["obstacle"]["facts"].get("free_in_another_domain", "").split()
    )
    for (machine, schedd), same in grouped(passed_over, lambda each: each[:2]).items():
        access_point = machine_in(schedd_ads(pool).get(schedd) or {"Name": schedd})
        total, knob = sum(group["count"] for _, _, group in same), _knob(pool, machine, "FILESYSTEM_DOMAIN")
        is_unset = pool.member(machine) and not knob
        yield Finding(
            host=pool.host_name(machine),
            subject="FILESYSTEM_DOMAIN",
            cause=f"left out by {schedd}",
            severity=INFO,
            summary=f"This node has room for jobs that wait on {pool.host_name(access_point)} ({total:,}), but will "
            "never match them: they transfer no files, and its FILESYSTEM_DOMAIN is not theirs.",
            details=[
                *_settings(pool, [access_point, machine], "FILESYSTEM_DOMAIN"),
                *(["It is not set on this node, and so is the node's own name."] if is_unset else []),
            ],
            evidence={**(knob.evidence() if knob else {}), "schedd": schedd, "count": total},
            advice="If the node does mount the access point's files, give it the same FILESYSTEM_DOMAIN.",
        )


def _is_on_the_access_point(pool: Pool, path: UnopenedPath) -> bool:
    """A user who has made the folder since the hold had only forgotten it."""
    machine = path["access_point"]["machine"]
    seen = (own for member, own in sections_of(pool, PathsNodesLack) if member.machine == machine)
    changes = (own["changed"][path["path"]] for own in seen if path["path"] in own["changed"])
    return path["is_initial_dir"] or any(int(changed) <= path["until"] for changed in changes)


def _uid_domains_differ(path: UnopenedPath) -> bool:
    return path["node"]["uid"].lower() != path["access_point"]["uid"].lower()


def _runs_as_a_stranger(pool: Pool, path: UnopenedPath) -> bool:
    """Unless it is told to trust the claim, a starter believes only an access point whose name lies in the domain."""
    node = member_running(pool, "STARTD", path["node"]["machine"])
    is_checked = node is not None and node.config("STARTD").flag("TRUST_UID_DOMAIN", False) is False
    is_in_the_domain = f".{path['access_point']['machine']}".endswith(f".{path['node']['uid'].lower().lstrip('.')}")
    return _uid_domains_differ(path) or (is_checked and not is_in_the_domain)


def _not_shared(pool: Pool, same: List[UnopenedPath], policy: Policy) -> Finding:
    finding = _finding(pool, "FILESYSTEM_DOMAIN", same)
    folders = listing(dict.fromkeys(path["path"] for path in same), 3)
    is_widespread = finding.evidence["count"] >= policy.limit(HOLD_STORM) or len(finding.evidence["owners"]) > 1
    return finding._replace(
        severity=WARNING if is_widespread else INFO,
        summary=f"FILESYSTEM_DOMAIN {same[0]['node']['file_system']} says that {_access_point(pool, same)} shares its "
        f"files with {listing(_nodes(pool, same))}, but {folders} cannot be found there. {finding.summary}",
    )


def _not_the_owner(pool: Pool, same: List[UnopenedPath]) -> Finding:
    finding, nodes, access_point = _finding(pool, "UID_DOMAIN", same), _nodes(pool, same), _access_point(pool, same)
    theirs, own = listing(sorted({path["node"]["uid"] for path in same}), 3), same[0]["access_point"]["uid"]
    if _uid_domains_differ(same[0]):
        why = f"UID_DOMAIN is {theirs} on {listing(nodes)}, but {own} on {access_point}"
    else:
        why = f"The name of {access_point} is not in UID_DOMAIN {own}, and TRUST_UID_DOMAIN is off on {listing(nodes)}"
    return finding._replace(
        cause=f"{finding.cause} {'differs' if _uid_domains_differ(same[0]) else 'untrusted'}",
        summary=f"{why}. So jobs there do not run as their owners, and may not use their files on the shared file "
        f"system. {finding.summary}",
        advice="Where the accounts are the same, give the hosts one UID_DOMAIN, with TRUST_UID_DOMAIN = True if their "
        "names are not in it. Otherwise give the nodes their own FILESYSTEM_DOMAIN, so that files are transferred. "
        "Then release the jobs with condor_release.",
    )


def _finding(pool: Pool, name: str, same: List[UnopenedPath]) -> Finding:
    """It is on the node if only one is affected, and otherwise on the access point."""
    schedd, access_point = same[0]["schedd"], same[0]["access_point"]["machine"]
    machines = sorted({path["node"]["machine"] for path in same})
    place = machines[0] if len(machines) == 1 else access_point
    jobs, total = [job for path in same for job in path["jobs"]], sum(path["count"] for path in same)
    owners = sorted({owner for path in same for owner in path["owners"]})
    knob = _knob(pool, place, name)
    return Finding(
        host=pool.host_name(place),
        subject=name,
        cause=f"{name} {schedd} {same[0]['node']['file_system'].lower()}",
        summary=f"{count(total, 'job')} of {listing(owners)} {'is' if total == 1 else 'are'} held for it.",
        details=[
            *_settings(pool, [access_point, *machines[:_NODES_QUOTED]], name),
            same[0]["reason"],
            f"Held on {pool.host_name(access_point)}: {job_list(jobs, total)}.",
        ],
        evidence={
            **(knob.evidence() if knob else {"knob": name}),
            "schedd": schedd,
            "count": total,
            "jobs": jobs,
            "owners": owners,
            "machines": machines,
            "paths": sorted({path["path"] for path in same}),
        },
        explains=list(_storms_explained(pool, schedd, same)),
    )


def _storms_explained(pool: Pool, schedd: str, same: List[UnopenedPath]) -> Iterator[str]:
    """Users' own slips give the same reason, so a storm counts only if these jobs are at least half of it."""
    for storm in queues(pool)[schedd]["holds"] if schedd in queues(pool) else ():
        cause = f"{storm['code']}/{storm['subcode']} {storm['pattern']}"
        if 2 * sum(path["count"] for path in same if cause in path["causes"]) >= storm["count"]:
            yield f"held/{schedd}/{cause}"


def _access_point(pool: Pool, same: List[UnopenedPath]) -> str:
    return pool.host_name(same[0]["access_point"]["machine"])


def _nodes(pool: Pool, same: List[UnopenedPath]) -> List[str]:
    return sorted({pool.host_name(path["node"]["machine"]) for path in same})


def _knob(pool: Pool, machine: str, name: str) -> Optional[Knob]:
    member = pool.member(machine)
    return member.config().knob(name) if member else None


def _settings(pool: Pool, machines: List[str], name: str) -> Iterator[str]:
    knobs = ((pool.host_name(machine), _knob(pool, machine, name)) for machine in machines)
    lines = [(host, knob.describe()) for host, knob in knobs if knob]
    for line, same in grouped(lines, lambda pair: pair[1]).items():
        yield f"On {listing(host for host, _ in same)}: {line}"
