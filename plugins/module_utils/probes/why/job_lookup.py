"""The `job_lookup` section: the job that why.yml asks about, in the queues and histories of the instance's pool."""

import contextlib
import functools
from typing import Dict, List, Optional, Tuple

from ...condor.identifiers import could_mean, machine_in
from ...condor.instance import LiveInstance
from ...model.sections.why import JobLookup, JobQuestion, JobRecord
from ...system.errors import CannotTell
from ..declaring import probe
from ..jobs.queries import Schedd, ask_each
from ..pool_survey import Survey
from .job_records import own_schedd, record_in_history, record_in_queue

_DAEMON_ATTRIBUTES = ["MyType", "Name", "Machine", "MyAddress"]


@probe(subset="why")
def collect(instance: LiveInstance) -> JobLookup:
    question: Optional[JobQuestion] = instance.options.get("question")
    if not question:
        raise CannotTell("no job was asked for")
    config = instance.config()
    survey = Survey(instance, config.items("COLLECTOR_HOST"), {"thresholds": instance.options.get("thresholds", {})})
    is_new_pool = config.value("COLLECTOR_HOST") not in question.get("pools_asked", [])
    daemons, pool_error = _daemons(survey) if is_new_pool else ([], "")
    advertised = [daemon for daemon in daemons if daemon.ad["MyType"] == "Scheduler"]
    schedds = _chosen(instance, advertised, question)
    jobs, unread = _find(survey, schedds, question)
    return {
        "pool": config.value("COLLECTOR_HOST"),
        "pool_error": pool_error,
        "jobs": jobs,
        "asked": {schedd.name: machine_in(schedd.ad) for schedd in schedds if schedd.name not in unread},
        "unread": unread,
        "access_points": sorted({machine_in(schedd.ad) for schedd in advertised}),
        "negotiators": sorted({machine_in(daemon.ad) for daemon in daemons if daemon not in advertised}),
        "machines": _machines(survey, daemons[0].collector) if daemons and not jobs else [],
    }


def _daemons(survey: Survey) -> Tuple[List[Schedd], str]:
    """The schedds and negotiators of the first collector that answers, or why none did."""
    reasons = []
    for collector in survey.collectors:
        try:
            ads = survey.query(collector, "-any", _DAEMON_ATTRIBUTES, 'member(MyType, {"Scheduler", "Negotiator"})')
        except CannotTell as error:
            reasons.append(str(error))
        else:
            return [Schedd(str(ad.get("Name")), collector, ad) for ad in ads], ""
    return [], reasons[0] if reasons else "no collector is configured"


def _machines(survey: Survey, collector: str) -> List[str]:
    with contextlib.suppress(CannotTell):
        return sorted({machine_in(ad) for ad in survey.query(collector, "-master", ["Machine"])})
    return []


def _chosen(instance: LiveInstance, advertised: List[Schedd], question: JobQuestion) -> List[Schedd]:
    """This host's own schedd is asked even if no collector knows it."""
    here, given = instance.config().value("FULL_HOSTNAME").lower(), question["schedd"]
    is_advertised = any(machine_in(schedd.ad) == here for schedd in advertised)
    own = [own_schedd(instance)] if "SCHEDD" in instance.daemon_list() and not is_advertised else []

    def is_meant(schedd: Schedd) -> bool:
        machine = machine_in(schedd.ad)
        is_named = could_mean(given, schedd.name) or could_mean(given, machine)
        return not given or is_named or (machine == here and question.get("is_here", False))

    return list(filter(is_meant, advertised + own))


def _find(survey: Survey, schedds: List[Schedd], question: JobQuestion) -> Tuple[List[JobRecord], Dict[str, str]]:
    """A history is slow to search, so that waits until no queue has the job."""
    unread: Dict[str, str] = {}
    for search in (record_in_queue,) if question.get("skip_history") else (record_in_queue, record_in_history):
        answering = [schedd for schedd in schedds if schedd.name not in unread]
        answers, errors = ask_each(survey, answering, functools.partial(search, job=question["job"]))
        unread.update(errors)
        wanted = question["global_id"].lower()
        found = [record for record in answers.values() if record and wanted in ("", record["global_id"].lower())]
        if found:
            return found, unread
    return [], unread
