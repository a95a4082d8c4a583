"""The pool's `pool_lookup` section: who is ahead of a job, and what some machines advertise."""

import collections
import contextlib
from typing import Dict, List

from ...condor.classads import Ad, parse_long, quote
from ...condor.identifiers import is_host_name, machine_in
from ...condor.job_status import IDLE, NEGOTIATED
from ...condor.tools import SILENCE_SECONDS
from ...model.redaction import REMOVED, digest, redact_attribute
from ...model.sections.why import AdvertisedMachine, JobRecord, PoolLookup, Submitter, Turn
from ...system.errors import CannotTell
from ...system.grouping import grouped
from ..declaring import probe
from ..jobs.queries import ask_schedd, notable_ads, number, text
from ..pool_survey import Survey

MAX_AHEAD = 10000
_EXAMPLES = 10
_DAEMONS = 'member(MyType, {"Scheduler", "Negotiator", "Collector"}) || MyType == "Machine" && (SlotID ?: 1) == 1'


@probe(subset="why")
def collect(survey: Survey) -> PoolLookup:
    question, lookup = survey.hints.get("question", {}), PoolLookup()
    collector = notable_ads(survey).collector
    if "job" in question:
        lookup["turn"] = _turn(survey, collector, question["job"])
    if "machines" in question:
        names = list(filter(is_host_name, question["machines"]))
        lookup["machines"] = _machines(survey, collector, names, question.get("compare", False)) if names else {}
    if question.get("compare"):
        ads = survey.query(collector, "-any", ["MyType", "Machine"], f"DynamicSlot =!= true && ({_DAEMONS})")
        by_type = grouped(ads, lambda ad: text(ad, "MyType"))
        lookup["by_daemon"] = {kind: sorted(set(map(machine_in, alike))) for kind, alike in by_type.items()}
    return lookup


def _turn(survey: Survey, collector: str, job: JobRecord) -> Turn:
    ads = survey.query(collector, "-submitters", ["Name", "IdleJobs", "RunningJobs"])
    priorities = _priorities(survey, collector)
    submitters: List[Submitter] = [
        {
            "name": name.partition("@")[0],
            "priority": priorities.get(name, 0),
            "idle": int(sum(number(ad, "IdleJobs") for ad in own)),
            "running": int(sum(number(ad, "RunningJobs") for ad in own)),
        }
        for name, own in grouped(ads, lambda ad: text(ad, "Name")).items()
    ]
    return {"submitters": submitters, "own_jobs_ahead": _own_jobs_ahead(survey, job)}


def _priorities(survey: Survey, collector: str) -> Dict[str, float]:
    output = survey.instance.ask("condor_userprio", "-pool", collector, "-allusers", "-af:t", "Name", "Priority")
    priorities = {}
    for name, _, priority in (line.partition("\t") for line in output.stdout.splitlines()):
        with contextlib.suppress(ValueError):
            priorities[name.strip()] = float(priority)
    return priorities


def _own_jobs_ahead(survey: Survey, job: JobRecord) -> int:
    cluster, proc = map(int, job["job"].split("."))
    is_older = f"(ClusterId < {cluster} || ClusterId == {cluster} && ProcId < {proc})"
    is_first = f"(JobPrio > {job['priority']} || JobPrio == {job['priority']} && {is_older})"
    constraint = f"Owner == {quote(job['owner'])} && JobStatus == {IDLE} && {NEGOTIATED} && {is_first}"
    arguments = ("-allusers", "-constraint", constraint, "-limit", str(MAX_AHEAD), "-af", "ProcId")
    schedds = (schedd for schedd in notable_ads(survey).schedds if schedd.name == job["schedd"])
    return sum(len(ask_schedd(survey, schedd, "condor_q", *arguments).stdout.split()) for schedd in schedds)


def _machines(survey: Survey, collector: str, names: List[str], whole: bool) -> Dict[str, AdvertisedMachine]:
    listed = f"{{{', '.join(map(quote, names))}}}"
    is_named = f'(member(Machine, {listed}) || member(split(Machine, ".")[0], {listed}))'
    attributes = ["MyType", "Machine", "GlobalJobId", "RemoteUser", "Activity"]
    ads = survey.query(collector, "-any", attributes, f'member(MyType, {{"Machine", "DaemonMaster"}}) && {is_named}')
    return {
        machine: _describe(own, _first_slot(survey, collector, machine) if whole else {})
        for machine, own in grouped(ads, machine_in).items()
    }


def _describe(ads: List[Ad], attributes: Dict[str, str]) -> AdvertisedMachine:
    working = [ad for ad in ads if text(ad, "GlobalJobId") and ad.get("Activity") != "Idle"]
    jobs = sorted(":".join(text(ad, "GlobalJobId").split("#")[:2]) for ad in working)
    users = collections.Counter(text(ad, "RemoteUser").partition("@")[0] for ad in working)
    return {"users": dict(users), "jobs": jobs[:_EXAMPLES], "attributes": attributes}


def _first_slot(survey: Survey, collector: str, machine: str) -> Dict[str, str]:
    constraint = f"Machine == {quote(machine)} && DynamicSlot =!= true && (SlotID ?: 1) == 1"
    arguments = ("-pool", collector, "-constraint", constraint, "-limit", "1", "-long")
    output = survey.instance.ask("condor_status", *arguments, seconds=SILENCE_SECONDS)
    if output.status:
        raise CannotTell(f"the query to {collector} failed: {output.complaint()}")
    return {name: _shown(name, value) for ad in parse_long(output.stdout) for name, value in ad.items()}


def _shown(name: str, value: str) -> str:
    """A digest after a withheld value lets the controller tell whether two machines have the same."""
    shown = redact_attribute(name, value)
    return f"{shown}\0{digest(value)}" if REMOVED in shown else shown
