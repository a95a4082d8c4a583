"""Reading one job from a schedd, and following it to its routed copy or to the node that holds its DAG up."""

import collections
import contextlib
from typing import List, Optional

from ...condor.classads import Ad, quote
from ...condor.config import split_list
from ...condor.daemons import daemons
from ...condor.identifiers import is_job_id
from ...condor.instance import LiveInstance
from ...condor.job_status import COMPLETED, HELD, IDLE, REMOVED, RUNNING
from ...model.sections.why import JobRecord
from ...system.errors import CannotTell
from ..config.settings import stored
from ..jobs.policy_tolls import may_be_by_the_site, policy_behind
from ..jobs.queries import Schedd, job_ads, number, text
from ..jobs.runs import exit_failed
from ..jobs.stalled_transfers import stalled_transfers
from ..jobs.submissions import describe_factory, factories_of
from ..pool_survey import Survey
from .dags import dag_progress, is_dag
from .job_ads import ATTRIBUTES, record_of

MAX_JOBS = 5000
MAX_SCANNED = 200000
_MAX_DEPTH = 6


def own_schedd(instance: LiveInstance) -> Schedd:
    machine, running = instance.config().value("FULL_HOSTNAME").lower(), daemons(instance).get("SCHEDD")
    name = instance.config("SCHEDD").value("SCHEDD_NAME", machine)
    name = name if "@" in name or name.lower() == machine else f"{name}@{machine}"
    return Schedd(name, "", {"Name": name, "Machine": machine, "MyAddress": running.address if running else ""})


def record_in_queue(survey: Survey, schedd: Schedd, job: str) -> Optional[JobRecord]:
    ads = _queued(survey, schedd, _is(job))
    # A factory's later jobs are in no queue yet.
    may_be_unmade = not ads or "." not in job
    factories = factories_of(survey, schedd, _is(job.partition(".")[0])) if may_be_unmade else []
    unmade = [
        ad for ad in factories if int(job.partition(".")[2] or MAX_SCANNED) >= number(ad, "JobMaterializeNextProcId")
    ]
    record = _of_cluster(survey, schedd, ads, job, in_queue=True)
    if unmade:
        status = HELD if unmade[0].get("JobMaterializePaused") else IDLE
        record = record or {
            **record_of(survey, schedd, {**unmade[0], "ProcId": 0, "JobStatus": status}, True),
            "job": job,
        }
        record["factory"] = describe_factory(unmade[0])
        record["factory"]["reason"] = record["factory"]["reason"] if status == HELD else ""
    return record


def record_in_history(survey: Survey, schedd: Schedd, job: str) -> Optional[JobRecord]:
    return _of_cluster(survey, schedd, _ended(survey, schedd, _is(job), 1 if "." in job else MAX_JOBS), job, False)


def _is(job: str) -> str:
    return " && ".join(f"{name} == {int(part)}" for name, part in zip(("ClusterId", "ProcId"), job.split(".")))


def _queued(survey: Survey, schedd: Schedd, constraint: str) -> List[Ad]:
    return job_ads(survey, schedd, "condor_q", ATTRIBUTES, constraint, "-allusers", "-limit", str(MAX_JOBS))


def _ended(survey: Survey, schedd: Schedd, constraint: str, at_most: int) -> List[Ad]:
    bounds = ("-limit", str(at_most), "-scanlimit", str(MAX_SCANNED))
    return job_ads(survey, schedd, "condor_history", ATTRIBUTES, constraint, *bounds)


def _trouble(ad: Ad) -> int:
    """0 for the job that someone who asks about many most wants to hear of."""
    status = ad.get("JobStatus")
    kinds = [status == HELD, status == IDLE and number(ad, "NumShadowStarts") > 1, status == IDLE, status == RUNNING]
    return [*kinds, status == COMPLETED and exit_failed(ad), status == REMOVED, True].index(True)


def _worst(ads: List[Ad]) -> Ad:
    return min(ads, key=lambda ad: (_trouble(ad), ad["ClusterId"], ad["ProcId"]))


def _of_cluster(survey: Survey, schedd: Schedd, ads: List[Ad], job: str, in_queue: bool) -> Optional[JobRecord]:
    if not ads:
        return None
    record = _followed(survey, schedd, _worst(ads), in_queue, _MAX_DEPTH)
    if len(ads) > 1:
        record["cluster"] = dict(collections.Counter(str(ad.get("JobStatus")) for ad in ads))
    return record


def _followed(survey: Survey, schedd: Schedd, ad: Ad, in_queue: bool, depth: int) -> JobRecord:
    record = record_of(survey, schedd, ad, in_queue)
    # What cannot be read of these leaves the job's own state standing.
    with contextlib.suppress(CannotTell):
        if may_be_by_the_site(ad):
            record["policy"] = list(map(stored, policy_behind(survey, schedd, ad) or []))
    with contextlib.suppress(CannotTell):
        for stalled in stalled_transfers(survey, schedd, [ad], _is(record["job"])) if in_queue else ():
            record["stalled_transfer"] = stalled
    with contextlib.suppress(CannotTell):
        if is_dag(ad):
            record["dag"] = dag_progress(survey.instance, schedd, ad)
            record["follows"] = _blocking_node(survey, schedd, ad, depth - 1) if depth else []
        elif is_job_id(record["routed_to"]) and depth:
            record["follows"] = _routed_copy(survey.instance, record, depth - 1)
    return record


def _blocking_node(survey: Survey, schedd: Schedd, dag: Ad, depth: int) -> List[JobRecord]:
    """A held node comes first, then one that has failed for good, then one that waits or runs."""
    if dag.get("JobStatus") in (HELD, REMOVED):
        return []
    of_dag = f"DAGManJobId == {dag['ClusterId']}"
    queued = _queued(survey, schedd, of_dag)
    if number(dag, "DAG_NodesFailed") and not any(ad.get("JobStatus") == HELD for ad in queued):
        # The history has the newest first, and only a node's last try counts.
        last_tries = {text(ad, "DAGNodeName"): ad for ad in reversed(_ended(survey, schedd, of_dag, MAX_JOBS))}
        retried = {text(ad, "DAGNodeName") for ad in queued}
        ended = [ad for name, ad in last_tries.items() if name not in retried]
        failed = [ad for ad in ended if ad.get("JobStatus") == REMOVED or exit_failed(ad)]
        if failed:
            return [_followed(survey, schedd, _worst(failed), False, depth)]
    return [_followed(survey, schedd, _worst(queued), True, depth)] if queued else []


def _routed_copy(router: LiveInstance, source: JobRecord, depth: int) -> List[JobRecord]:
    """Only the router's own host knows where it sends its jobs."""
    if source["access_point"] != router.config().value("FULL_HOSTNAME").lower():
        return []
    places = [(i, own_schedd(i)) for i in (*router.siblings, router) if "SCHEDD" in i.daemon_list()]
    name, pool = (router.config("JOB_ROUTER").value(f"JOB_ROUTER_SCHEDD2_{knob}") for knob in ("NAME", "POOL"))
    if name and pool:
        places.append((router, Schedd(name, split_list(pool)[0], {"Name": name})))
    constraint = f"{_is(source['routed_to'])} && RoutedFromJobId == {quote(source['job'])}"
    for in_queue in (True, False):
        for instance, schedd in places:
            survey = Survey(instance, [], {})
            with contextlib.suppress(CannotTell):
                for ad in _queued(survey, schedd, constraint) if in_queue else _ended(survey, schedd, constraint, 1):
                    copy = _followed(survey, schedd, ad, in_queue, depth)
                    return [{**copy, "instance": "" if schedd.collector else instance.name}]
    return []
