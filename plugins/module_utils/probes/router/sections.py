"""The sections of an instance that runs a Job Router."""

import re
import time
from typing import List

from ...condor.daemons import daemons, running_config
from ...condor.expressions import one_line
from ...condor.instance import LiveInstance
from ...condor.versions import parse_version
from ...model.redaction import redact_log, redact_setting
from ...model.sections.router import (
    ListedRequirement,
    RouterDestination,
    RouterJobs,
    RouterLog,
    RouterRequirements,
    RouterRoutes,
)
from ...system.deadlines import Background, once
from ...system.errors import CannotTell, reason_for
from ..config.settings import stored
from ..declaring import probe
from . import flaws, log
from .admission import Admission, Requirement
from .destination import NAME_KNOB, destination_config, locate, said_by_schedd, stored_if_set
from .evaluation import Evaluator
from .offline import OfflineTools, text_of
from .queues import IS_WAITING, MAX_WAITING, Job, Source
from .routing import Router
from .survey import JobSurvey

_LONG_TAIL_BYTES = 4 * 2**20
_TABLE_HEAD = "Route Name "
_IMPERSONATE = "QUEUE_SUPER_USER_MAY_IMPERSONATE"


@once
def loaded_router(instance: LiveInstance) -> Router:
    return Router(instance.tools, running_config(instance, "JOB_ROUTER"))


@once
def loaded_admission(instance: LiveInstance) -> Admission:
    destination, config = locate(instance), destination_config(instance)
    if not destination.ad and config.items("SUBMIT_REQUIREMENT_NAMES"):
        raise CannotTell("the destination schedd has written no ad to SCHEDD_DAEMON_AD_FILE, and requirements use it")
    tools = (destination.instance or instance).tools
    version = parse_version((destination.instance or instance).config().value("CONDOR_VERSION"))
    return Admission(tools, config, destination.ad, destination.instance is not None, version)


@once
def _whole_log(instance: LiveInstance) -> RouterLog:
    config = running_config(instance, "JOB_ROUTER")
    tail = instance.read_log(config.value("JOB_ROUTER_LOG"))
    if not tail.whole and _TABLE_HEAD not in tail.text:
        # One poll's failures can be longer than the usual tail, and the routing table comes before them.
        tail = instance.read_log(config.value("JOB_ROUTER_LOG"), _LONG_TAIL_BYTES)
    section = log.section(tail.text, time.time(), config.value("DEBUG_TIME_FORMAT"))
    return {**section, "table_out_of_reach": not tail.whole and _TABLE_HEAD not in tail.text}


@probe(subset="router", daemon="JOB_ROUTER")
def router_log(instance: LiveInstance) -> RouterLog:
    """On a live host, only the failures of jobs that still wait."""
    whole = _whole_log(instance)
    try:
        source = Source(instance, running_config(instance, "JOB_ROUTER"))
        waiting = source.ids(IS_WAITING) if whole["failures"] else set()
    except CannotTell as error:
        return {**whole, "failures": [], "gaps": [f"the log has failed submissions, but {error}"]}
    return {**whole, "failures": [failure for failure in whole["failures"] if failure["job"] in waiting]}


@probe(subset="router", daemon="JOB_ROUTER")
def router_routes(instance: LiveInstance) -> RouterRoutes:
    router = loaded_router(instance)
    config, table, routes = router.config, router.table, router.table.routes
    daemon = daemons(instance)["JOB_ROUTER"]
    return {
        "enabled": table.enabled,
        "why_disabled": [] if table.enabled else _errors(table.messages),
        "switched_off": daemon.process is None and daemon.state == "Hold",
        "routes": [{"name": route.name, "source": route.source, "old_syntax": route.old_syntax} for route in routes],
        "unlisted": table.unlisted,
        "dropped": list(flaws.dropped_routes(config, table)),
        "unusable_transforms": list(flaws.unusable_transforms(config, table)),
        "ignored_old_knobs": [] if table.reads_old_routes else list(filter(config.value, flaws.OLD_KNOBS)),
        "old_names": flaws.entry_names(config.value("JOB_ROUTER_ENTRIES")),
        "origins": {knob.name.upper().rpartition(".")[2]: knob.origin for knob in config.matching(r"JOB_ROUTER_\w+")},
    }


def _errors(messages: str) -> List[str]:
    return [redact_log(line)[:300] for line in re.findall(r"(?m)^.*(?:ERROR|will not take place).*", messages)[:5]]


@probe(subset="router", daemon="JOB_ROUTER")
def router_destination(instance: LiveInstance) -> RouterDestination:
    destination, own = locate(instance), running_config(instance, "JOB_ROUTER")
    target = destination.instance
    data: RouterDestination = {
        "name": destination.name,
        "machine": text_of(destination.ad, "machine"),
        "instance": target.name if target else "",
        "faults": list(destination.faults),
        "gaps": list(destination.gaps),
    }
    if target is None and not destination.ad:
        return data
    try:
        config = destination_config(instance)
    except CannotTell as error:
        if re.search(r"did not answer|(?i:failed to connect|can't connect)", str(error)):
            setting = stored_if_set(own, NAME_KNOB)
            data["faults"].append({"kind": "down", "knob": NAME_KNOB, "message": str(error), "setting": setting})
        else:
            data["gaps"].append(str(error))
        return data
    same_schedd = target is instance and not own.value("JOB_ROUTER_SCHEDD1_NAME")
    trusting = instance.personal or config.flag("QUEUE_ALL_USERS_TRUSTED", False)
    return {
        **data,
        "impersonate": stored_if_set(config, _IMPERSONATE),
        "needs_impersonation": not same_schedd and not trusting,
        "log": {cause: redact_log(line) for cause, line in said_by_schedd(target).items()} if target else {},
    }


@probe(subset="router", daemon="JOB_ROUTER")
def router_requirements(instance: LiveInstance) -> RouterRequirements:
    admission, destination = loaded_admission(instance), locate(instance)
    return {
        "name": destination.name,
        "machine": text_of(destination.ad, "machine"),
        "instance": destination.instance.name if destination.instance else "",
        "list": stored_if_set(admission.config, "SUBMIT_REQUIREMENT_NAMES"),
        "requirements": [_listed(admission, requirement) for requirement in admission.listed],
    }


def _listed(admission: Admission, requirement: Requirement) -> ListedRequirement:
    listed: ListedRequirement = {
        "name": requirement.name,
        "knob": stored(requirement.knob) if requirement.knob else None,
        "fault": requirement.fault,
        "expression": redact_setting("", one_line(requirement.expression)),
        "ignored": redact_setting("", requirement.ignored),
    }
    if not requirement.fault:
        listed["misplaced"], listed["refuses_everyone"] = flaws.misplaced_attributes(admission, requirement)
    return listed


@probe(subset="router", daemon="JOB_ROUTER")
def router_jobs(instance: LiveInstance) -> RouterJobs:
    source = Source(instance, running_config(instance, "JOB_ROUTER"))
    queue = Background(source.waiting)
    router, gaps = loaded_router(instance), []
    admission = None
    try:
        admission = loaded_admission(instance)
    except CannotTell as error:
        gaps.append(str(error))
    in_force = admission if admission and admission.requirements else None
    samples = [Background(ask) for ask in (source.routed, source.past) if in_force and router.table.routes]
    waiting = queue.result(instance.deadline, "condor_q")
    if len(waiting) > MAX_WAITING:
        gaps.append(f"more than {MAX_WAITING:,} jobs wait for a route, and only that many were judged")
        del waiting[MAX_WAITING:]
    survey = JobSurvey(router, in_force)
    if router.table.routes:
        survey.add_waiting(waiting, log_if_readable(instance)["routes"])
    try:
        recent = {job.id: job for sample in samples for job in sample.result(instance.deadline, "the history")}
        survey.add_recent(list(recent.values()))
    except CannotTell as error:
        gaps.append(f"recent jobs could not be tried: {reason_for(error)}")
    refusals, not_judged = survey.refusals()
    evaluator = Evaluator(OfflineTools(instance.tools, {"LOCAL_CONFIG_DIR": ""}), {})
    routable = [job for jobs in survey.waiting_on.values() for job in jobs]
    return {
        "by_route": {route: len(jobs) for route, jobs in survey.waiting_on.items()},
        "refusals": refusals,
        "route_errors": survey.route_errors,
        "spills": survey.spills,
        "gaps": gaps + not_judged,
        "waiting": len(waiting),
        "unmatched": survey.unmatched(evaluator, _is_gateway(instance)),
        "not_impersonated": _not_impersonated(evaluator, admission, routable) if admission else [],
    }


def log_if_readable(instance: LiveInstance) -> RouterLog:
    """The router_log section gives the reason where it is not."""
    try:
        return _whole_log(instance)
    except (CannotTell, OSError):
        return {"ended": None, "failures": [], "routes": {}}


def _is_gateway(instance: LiveInstance) -> bool:
    """With a collector of its own and no negotiator, a schedd can run no job but by routing it."""
    names, config = instance.daemon_list(), instance.config()
    alone = "COLLECTOR" in names and "NEGOTIATOR" not in names and len(config.items("COLLECTOR_HOST")) == 1
    return instance.name == "ce" or (alone and not config.value("FLOCK_TO"))


def _not_impersonated(evaluator: Evaluator, admission: Admission, jobs: List[Job]) -> List[str]:
    pattern = admission.config.value(_IMPERSONATE)
    if not pattern or admission.config.flag("QUEUE_ALL_USERS_TRUSTED", False):
        return []
    allowed = '"{}"'.format(pattern.replace("\\", "\\\\").replace('"', '\\"'))
    owners = {job.attribute("Owner") for job in jobs}
    questions = {owner: evaluator.question(f"regexp({allowed}, Owner)", {"owner": owner}) for owner in owners}
    answers = evaluator.answers(questions.values())
    return sorted(owner.strip('"') for owner, question in questions.items() if answers[question] == "false")
