"""The answer for a job that is held, running or has ended. Pure functions of its record and of the hosts' logs."""

import math
import shlex

from ...module_utils.checks.config.site_settings import quoted
from ...module_utils.checks.jobs.policies import hold_policy_of, memory_use
from ...module_utils.checks.jobs.restarts import ENDINGS, RESTART_ADVICE, evidence_of_restarts
from ...module_utils.checks.jobs.stalled_jobs import TRANSFER_ADVICE
from ...module_utils.checks.jobs.start_logs import lines_of_failed_starts
from ...module_utils.checks.jobs.submissions import FACTORY_ADVICE, describe_factory
from ...module_utils.checks.views import Pool
from ...module_utils.condor import job_status
from ...module_utils.condor.config import Knob
from ...module_utils.condor.identifiers import machine_of
from ...module_utils.model.sections.why import JobRecord
from ...module_utils.model.sections.workloads import RETRIED
from ...module_utils.model.wording import count, duration, size
from .answer import ADMINISTRATOR, NOTHING_TO_DO, USER, Answer

STATES = {1: "idle", 2: "running", 3: "removed", 4: "completed", 5: "held", 6: "running", 7: "running"}
_PHASES = {
    "input": "Its input is being transferred.",
    "input_queue": "Its input waits in the access point's transfer queue, which MAX_CONCURRENT_UPLOADS limits.",
    "output": "Its output is being transferred.",
}
_SECONDS_TO_LEAVE = 60
_RELEASE = "Then release it."
# By HoldReasonCode: the reason in why.json, the cause, who can change it, and how.
_HOLDS = {
    (1,): ("on_request", "someone held it", USER, "Release it when it should run."),
    (15,): ("on_request", "it was submitted on hold", USER, "Release it when it should run."),
    (16,): ("spooling", "its input is still being spooled", USER, "If the submission was cut off, submit it again."),
    (3, 5): ("job_policy", "its own policy held it", USER, f"Remove the cause, or change the expression. {_RELEASE}"),
    (46, 47): ("time_limit", "it ran for longer than it may", USER, f"Shorten it, or raise that limit. {_RELEASE}"),
    (26, 27): ("site_policy", "a policy of the site's held it", USER, f"Bring it within the policy. {_RELEASE}"),
    (21,): ("site_policy", "the machine's policy held it", USER, f"Bring it within the policy. {_RELEASE}"),
    (34,): ("resources", "it used more than it requested", USER, f"Raise the request. {_RELEASE}"),
    (6,): ("cannot_start", "its program could not be started", USER, f"Check its path, mode and format. {_RELEASE}"),
    (7, 8, 9, 10, 14, 22): ("files", "a file or folder of its could not be opened", USER, f"Correct that. {_RELEASE}"),
    (12, 33): ("transfer", "its output could not be transferred", USER, f"Correct what the reason names. {_RELEASE}"),
    (13, 32): ("transfer", "its input could not be transferred", USER, f"Correct what the reason names. {_RELEASE}"),
    (4,): ("credential", "its credential is missing or damaged", USER, f"Renew it. {_RELEASE}"),
    (20, 25): ("deferral", "it could not start at the time that it asked for", USER, "Submit it with another time."),
    (35, 45): ("container", "its container could not be started", USER, f"Check the image. {_RELEASE}"),
}
_OTHER_HOLD = ("system", "HTCondor could not run it", ADMINISTRATOR, f"Repair what the reason names. {_RELEASE}")
_BY_THE_SITE = "Or the administrator can change the setting, and run condor_reconfig."
_TROUBLE_OF_THE_SITE = ("No space left", "Read-only file system", "Input/output error", "Stale file handle")


def name_of(job: JobRecord) -> str:
    place = f"the CE {job['schedd']}" if job["instance"] == "ce" else job["schedd"]
    return f"{'Job' if '.' in job['job'] else 'Cluster'} {job['job']} of {job['owner']} on {place}"


def age_of(job: JobRecord) -> str:
    return duration(job["now"] - job["since"])


def command_for(job: JobRecord, tool: str, *more: str) -> str:
    """To run on any host of the pool, or for a CE's job on the CE."""
    is_of_ce = job["instance"] == "ce"
    place = [] if is_of_ce else ["-name", job["schedd"]]
    return shlex.join([tool.replace("condor_", "condor_ce_") if is_of_ce else tool, *place, job["job"], *more])


def suspected_machine(job: JobRecord) -> str:
    """The machine whose logs may tell why the job did not run there."""
    if "restarts" in job and job["status"] != job_status.HELD:
        return job["restarts"]["machines"][0] if job["restarts"]["machines"] else ""
    is_held_there = job["status"] == job_status.HELD and job["hold_code"] not in job_status.HELD_ON_PURPOSE
    if is_held_there and job_status.may_be_the_machines_fault(job["hold_code"], job["reason"]):
        return machine_of(job["slot"])
    return machine_of(job["slot"]) if job["phase"] == "disconnected" else ""


def held(job: JobRecord, pool: Pool | None) -> Answer:
    code, machine = job["hold_code"], suspected_machine(job)
    reason, cause, who, advice = next((hold for codes, hold in _HOLDS.items() if code in codes), _OTHER_HOLD)
    command = command_for(job, "condor_release") if reason not in ("spooling", "deferral") else ""
    policy = [Knob(*stored) for stored in job["policy"]]
    policy += hold_policy_of(pool, [machine]) if pool and code == job_status.HELD_BY_STARTD else []
    evidence = [f"The reason, with code {code}: {job['reason']}", *map(quoted, policy)]
    if job["held_for_memory"]:
        memory, reason, cause = job["memory"], "memory", "it used too much memory"
        enough = 128 * math.ceil(1.5 * max(memory["used"], memory["given"], memory["requested"], 1) / 128)
        evidence.insert(0, f"It {memory_use(memory)}.")
        advice = "Request more, here and with request_memory in the submit file."
        command = f"{command_for(job, 'condor_qedit', 'RequestMemory', str(enough))} && {command}"
    elif policy:
        advice = f"{advice} {_BY_THE_SITE}"
    elif any(trouble in job["reason"] for trouble in _TROUBLE_OF_THE_SITE):
        who, advice = _OTHER_HOLD[2:]
    if pool and machine and reason not in ("memory", "site_policy"):
        evidence += lines_of_failed_starts(pool, job["access_point"], machine, [job["job"]])
    evidence += [f"It keeps being released and held again: {count(job['starts'], 'start')}."] * ("restarts" in job)
    summary = f"{name_of(job)} has been held for {age_of(job)}, because {cause}."
    return Answer("held", reason, summary, evidence, who, advice, command)


def paused_factory(job: JobRecord) -> Answer:
    """For a job that its factory has not made."""
    factory = job["factory"]
    if job["status"] != job_status.HELD:
        summary = f"{name_of(job)} is not in the queue yet: its factory makes jobs as room comes free."
        evidence = [f"It has made {factory['made']:,} of {factory['total']:,}. max_idle and max_materialize limit it."]
        return Answer("idle", "schedd_limit", summary, evidence)
    summary = f"{name_of(job)} is not in the queue, because its job factory is paused."
    by_hand = "(by user" in factory["reason"]
    command = command_for({**job, "job": str(factory["cluster"])}, "condor_release" if by_hand else "condor_rm")
    advice = "Release the cluster." if by_hand else FACTORY_ADVICE
    return Answer("held", "factory_paused", summary, [describe_factory(factory)], USER, advice, command)


def restarting(job: JobRecord, pool: Pool | None) -> Answer:
    restarts = job["restarts"]
    summary = (
        f"{name_of(job)} is {STATES[job['status']]} just now, and keeps {ENDINGS[restarts['ending']]}: it has been "
        f"started {count(job['starts'], 'time')}, for about {duration(max(1, restarts['seconds']))} each, "
        f"last on {machine_of(job['slot'])}."
    )
    evidence = evidence_of_restarts(pool, job["access_point"], restarts) if pool else [restarts["how"]]
    who = USER if restarts["ending"] == RETRIED else ADMINISTRATOR
    return Answer(STATES[job["status"]], "start_fails", summary, evidence, who, RESTART_ADVICE[restarts["ending"]])


def earlier_starts(job: JobRecord, pool: Pool | None) -> list[str]:
    if "restarts" not in job or not pool:
        return [f"It has been started {count(job['starts'], 'time')}. {job['reason']}".strip()] * bool(job["starts"])
    lead = f"It has been started {count(job['starts'], 'time')}, and keeps {ENDINGS[job['restarts']['ending']]}."
    return [lead, *evidence_of_restarts(pool, job["access_point"], job["restarts"])]


def running(job: JobRecord) -> Answer:
    place = job["slot"] or job["grid"] or "the access point"
    if job["phase"] == "disconnected":
        summary = f"{name_of(job)} counts as running on {place}, but the access point has lost contact with it."
        advice = "It starts again by itself when its lease runs out. If the machine is gone, it need not wait."
        return Answer(
            "running",
            "disconnected",
            summary,
            [],
            ADMINISTRATOR,
            advice,
            command_for(job, "condor_vacate_job", "-fast"),
        )
    if job["phase"] == "no_shadow":
        summary = f"{name_of(job)} has counted as running for {age_of(job)}, but its schedd has yet to start it."
        advice = "JOB_START_DELAY and JOB_START_COUNT on the access point set the pace of starts."
        return Answer("running", "running", summary, [], ADMINISTRATOR, advice)
    if job["status"] == job_status.SUSPENDED:
        summary = f"{name_of(job)} has been suspended on {place} for {age_of(job)}."
        advice = (
            "Correct the machine's SUSPEND or CONTINUE if that is not meant. The command undoes only condor_suspend."
        )
        return Answer("running", "suspended", summary, [], ADMINISTRATOR, advice, command_for(job, "condor_continue"))
    if stalled := job.get("stalled_transfer"):
        summary = (
            f"{name_of(job)} counts as running on {place}, but its {stalled['direction']} has been in transfer for "
            f"{duration(stalled['seconds'])}. Its sandbox has only {size(stalled['bytes'])}."
        )
        return Answer("running", "running", summary, [], ADMINISTRATOR, TRANSFER_ADVICE)
    evidence = [_PHASES[job["phase"]]] if job["phase"] else []
    evidence += [f"It has {memory_use(job['memory'])}."] if job["memory"]["used"] else []
    evidence += [f"This is its start number {job['starts']:,}."] if job["starts"] > 1 else []
    summary = f"{name_of(job)} has been running for {age_of(job)}, on {place}."
    return Answer("running", "running", summary, evidence, advice=NOTHING_TO_DO)


def _why_still_queued(job: JobRecord) -> list[str]:
    if not job["in_queue"] or job["now"] - job["since"] < _SECONDS_TO_LEAVE:
        return []
    if job["status"] == job_status.REMOVED:
        return [f"It is still in the queue. This takes it out: {command_for(job, 'condor_rm', '-forcex')}"]
    fetch = command_for(job, "condor_transfer_data")
    return [f"It stays in the queue by leave_in_queue, or until its spooled output is fetched: {fetch}"]


def completed(job: JobRecord) -> Answer:
    place = f" on {machine_of(job['slot'])}" if job["slot"] else ""
    summary = f"{name_of(job)} completed {age_of(job)} ago{' with ' + job['exit'] if job['exit'] else ''}."
    evidence = [f"It ran for {duration(job['seconds'])}{place}.", *_why_still_queued(job)]
    if not job["failed"]:
        return Answer("completed", "succeeded", summary, evidence, advice=NOTHING_TO_DO)
    evidence += [f"It {memory_use(job['memory'])}."] if job["exit"] == "signal 9" else []
    advice = "The program itself failed." + ("" if job["error_file"] else " Submit it with an error file to see why.")
    command = shlex.join(["tail", job["error_file"]]) if job["error_file"] else ""
    return Answer("completed", "failed", summary, evidence, USER, advice, command)


def removed(job: JobRecord) -> Answer:
    lead, evidence = (
        f"{name_of(job)} was removed {age_of(job)} ago",
        [f"The reason: {job['reason']}"] * bool(job["reason"]),
    )
    evidence += [f"It had run for {duration(job['seconds'])} on {machine_of(job['slot'])}."] if job["slot"] else []
    evidence += _why_still_queued(job)
    if job["policy"] or "system macro" in job["reason"]:
        evidence += [quoted(Knob(*stored)) for stored in job["policy"]] or ["That setting has since been changed."]
        advice = "If the policy is not meant so, correct it and run condor_reconfig. The job must be submitted again."
        return Answer("removed", "site_policy", f"{lead} by a policy of the site's.", evidence, ADMINISTRATOR, advice)
    if "job attribute" in job["reason"]:
        advice = "Change periodic_remove in the submit file, and submit it again."
        return Answer("removed", "job_policy", f"{lead} by its own policy.", evidence, USER, advice)
    reason = "on_request" if "by user" in job["reason"] else "removed"
    return Answer("removed", reason, f"{lead}.", evidence, USER, "Submit it again if it is still wanted.")
