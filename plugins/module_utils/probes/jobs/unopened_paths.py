"""The pool's `unopened_paths` section: jobs that count on a shared file system, held by a node that lacks their files.

Nothing is asked unless such holds are in a queue.
"""

import os
from typing import Dict, List, NamedTuple

from ...condor.classads import Ad, quote
from ...condor.identifiers import in_queue_order, machine_in, machine_of
from ...condor.job_status import HELD
from ...condor.unopened_files import Unopened, unopened_in
from ...model.redaction import redact_log
from ...model.sections.blame import Domains, UnopenedPath, UnopenedPaths
from ...system.grouping import grouped
from ..declaring import probe
from ..pool_survey import Survey
from .holds import hold_cause
from .queries import Schedd, for_each_schedd, job_ads, job_id, status_since, text
from .queues import read_queues

MAX_PATHS = 200
_EXAMPLES, _MOST_CLUSTERS, _MOST_NODES = 20, 1000, 500
_JOB_ATTRIBUTES = ["ClusterId", "ProcId", "Iwd", "FileSystemDomain", "ShouldTransferFiles", "User"]


class _Held(NamedTuple):
    ad: Ad
    machine: str
    unopened: Unopened


@probe(subset="jobs")
def collect(survey: Survey) -> UnopenedPaths:
    read_queues(survey)
    found, errors = for_each_schedd(survey, _of_schedd)
    return {
        "paths": [path for paths in found.values() for path in paths],
        "gaps": [f"the held jobs of {name} could not be examined: {reason}" for name, reason in errors.items()],
    }


def _of_schedd(survey: Survey, schedd: Schedd) -> List[UnopenedPath]:
    reading = read_queues(survey)[0].get(schedd.name)
    held = [
        _Held(ad, machine_of(ad.get("LastRemoteHost")), unopened)
        for ad in (reading.notable.held if reading else [])
        if text(ad, "HoldReason").startswith("Error from")
        for unopened in list(unopened_in(text(ad, "HoldReason")))[:1]
    ]
    held = [each for each in held if each.machine not in ("", machine_in(schedd.ad))]
    if not held:
        return []
    clusters = ", ".join(map(str, sorted({each.ad["ClusterId"] for each in held})[-_MOST_CLUSTERS:]))
    constraint = f'JobStatus == {HELD} && member(ClusterId, {{{clusters}}}) && ShouldTransferFiles =!= "YES"'
    jobs = {job_id(ad): ad for ad in job_ads(survey, schedd, "condor_q", _JOB_ATTRIBUTES, constraint, "-allusers")}
    held = [each._replace(ad={**each.ad, **jobs[job_id(each.ad)]}) for each in held if job_id(each.ad) in jobs]
    nodes = _domains_of(survey, schedd, sorted({each.machine for each in held})[:_MOST_NODES]) if held else {}
    sharing = (each for each in held if each.machine in nodes and _shares_files(each.ad, nodes[each.machine]))
    groups = sorted(grouped(sharing, lambda each: (each.machine, each.unopened)).values(), key=len, reverse=True)
    # Whether a program may be run depends on its mode as much as on who tries.
    telling = (same for same in groups if not (same[0].unopened.denied and same[0].unopened.is_program))
    return [_describe(schedd, nodes[same[0].machine], same) for same in telling][:MAX_PATHS]


def _domains_of(survey: Survey, schedd: Schedd, machines: List[str]) -> Dict[str, Domains]:
    wanted = f'MyType == "Machine" && DynamicSlot =!= true && member(Machine, {{{", ".join(map(quote, machines))}}})'
    ads = survey.query(schedd.collector, "-any", ["Name", "Machine", "UidDomain", "FileSystemDomain"], wanted)
    return {
        machine_in(ad): {
            "machine": machine_in(ad),
            "uid": text(ad, "UidDomain"),
            "file_system": text(ad, "FileSystemDomain"),
        }
        for ad in ads
    }


def _shares_files(job: Ad, node: Domains) -> bool:
    return text(job, "FileSystemDomain").lower() == node["file_system"].lower()


def _describe(schedd: Schedd, node: Domains, same: List[_Held]) -> UnopenedPath:
    ads, unopened = [each.ad for each in same], same[0].unopened
    return {
        "schedd": schedd.name,
        "access_point": {
            "machine": machine_in(schedd.ad),
            "uid": text(ads[-1], "User").rpartition("@")[2],
            "file_system": text(ads[-1], "FileSystemDomain"),
        },
        "node": node,
        "path": redact_log(unopened.path),
        "is_initial_dir": any(os.path.normpath(text(ad, "Iwd")) == unopened.path for ad in ads),
        "denied": unopened.denied,
        "reason": redact_log(text(ads[-1], "HoldReason"))[:400],
        "causes": sorted(set(map(hold_cause, ads)))[:_EXAMPLES],
        "owners": sorted({text(ad, "Owner") for ad in ads})[:_EXAMPLES],
        "count": len(ads),
        "jobs": in_queue_order(map(job_id, ads))[:_EXAMPLES],
        "until": max(map(status_since, ads)),
    }
