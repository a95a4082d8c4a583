"""Do the daemons' cron jobs run, end and publish?"""

from typing import Iterator, Optional

from ...condor.config import Knob
from ...model.findings import INFO, WARNING, Finding
from ...model.policy import Policy, threshold
from ...model.sections.programs import NOT_STARTED, CronJob, CronJobs, Publication
from ...model.wording import duration, listing
from ..declaring import check
from ..views import Instance

FIRST_OUTPUT = threshold("cron_first_output", 600, "Seconds that a cron job may run before its first output.")
# A daemon's timers are not exact, and its log counts whole seconds.
_SLACK_SECONDS = 10


@check(
    "node.cron_job",
    severity=WARNING,
    needs=["cron_jobs"],
    finds="A cron job of the startd or the schedd that the daemon refuses, whose last run failed, that is still "
    "running after two periods, or that publishes nothing, with its last words where the log has them. `info` where "
    "silence may be intended, as in a schedd's job, or cannot be told from another job's output.",
    silent_on="A job that failed earlier and works now; one on demand, or with a CONDITION, that has not run.",
    advice="Run the program by hand as the condor user, and mend it.",
)
def cron_job(instance: Instance, policy: Policy) -> Iterator[Finding]:
    for job in instance.section(CronJobs)["jobs"]:
        finding = _refused(job) or _hanging(job, instance.now) or _failing(job, instance.now)
        finding = finding or _silent(job, instance.now, policy.limit(FIRST_OUTPUT))
        if finding:
            knob = Knob(*job["knob"])
            shapes_slots = job["family"] == "STARTD_CRON" and finding.severity != INFO
            yield finding._replace(
                cause=f"{job['family']} {job['name'].upper()}",
                summary=f"The {job['daemon'].lower()}'s cron job {job['name']} {finding.summary}.",
                details=[*finding.details, knob.describe()],
                evidence={**job, "knob": knob.evidence()},
                explains=[instance.tag("cron", job["name"].upper()), *[instance.tag("cron-attributes")] * shapes_slots],
                symptom_of=[instance.tag("program", knob.value.strip())],
            )


def _refused(job: CronJob) -> Optional[Finding]:
    if "refusal" not in job:
        return None
    advice = f"Correct the settings {job['family']}_{job['name']}_*, then run condor_reconfig."
    return Finding(job["name"], "never runs: its settings were refused", [job["refusal"]], advice=advice)


def _is_of_the_last_run(job: CronJob, moment: float, now: float) -> bool:
    """Runs that go well leave no line, so an older one has been followed by such a run."""
    return now - moment <= job["period"] * 1.5 + _SLACK_SECONDS


def _has_published_since(job: CronJob, moment: float) -> bool:
    shown = job.get("publication")
    return shown is not None and not shown["shared_with"] and (shown["time"] or 0) > moment + 1


def _hanging(job: CronJob, now: float) -> Optional[Finding]:
    period, overruns, started = job["period"], job["overruns"], job["running_since"]
    if job["mode"] != "periodic" or _has_published_since(job, now - 2 * period - 1):
        return None
    twice_in_a_row = len(overruns) > 1 and overruns[-1] - overruns[-2] <= period * 1.5
    if started and now - started > 2 * period + _SLACK_SECONDS:
        how_long = f"It has been running for {duration(now - started)}"
    elif twice_in_a_row and now - overruns[-1] <= period + _SLACK_SECONDS:
        how_long = "It was still running the last two times that it was due"
    else:
        return None
    advice = "See what it waits for, and end it. If it is only slow, lengthen its PERIOD."
    return Finding(job["name"], "hangs", [f"{how_long}, and its period is {duration(period)}."], advice=advice)


def _failing(job: CronJob, now: float) -> Optional[Finding]:
    if "failure" not in job:
        return None
    failure = job["failure"]
    when = failure["time"] or now
    repeats = job["mode"] == "periodic" or (job["mode"] == "waitforexit" and failure["how"] != NOT_STARTED)
    if (repeats and not _is_of_the_last_run(job, when, now)) or _has_published_since(job, when):
        return None
    return Finding(job["name"], f"fails: its last run {failure['how']}", failure["lines"])


def _silent(job: CronJob, now: float, patience: float) -> Optional[Finding]:
    if "publication" not in job:
        return None
    shown, age = job["publication"], now - job["set_up"]
    is_stale = shown["time"] is not None and _is_stale(job, shown, now - shown["time"])
    if not is_stale and (age < shown["delay"] or (job["may_be_running"] and age < patience)):
        return None
    if shown["time"] is None:
        return _without_output(job, "publishes nothing", f"The ad has no {shown['attribute']}, which any output sets.")
    if is_stale:
        summary = f"has published nothing for {duration(now - shown['time'])}"
        return _without_output(job, summary, f"Its period is {duration(job['period'])}. The ad keeps its old values.")
    if not shown["shared_with"] or shown["is_in_ad"] or (job["logs_failures"] and not shown["printed"]):
        return None
    if shown["printed"]:
        return _without_output(job, "publishes nothing", f"The ad lacks {listing(shown['printed'])}, which it prints.")
    doubt = (
        f"The ad shows nothing that its program names, and it has the same prefix as {listing(shown['shared_with'])}."
    )
    return _without_output(job, "may be failing unseen", doubt)._replace(severity=INFO)


def _is_stale(job: CronJob, shown: Publication, age: float) -> bool:
    is_alone = job["mode"] == "periodic" and not shown["shared_with"]
    return is_alone and age > 3 * job["period"] + shown["delay"] + _SLACK_SECONDS


def _without_output(job: CronJob, summary: str, proof: str) -> Finding:
    if "garbled" in job:
        return Finding(job["name"], summary, [proof, job["garbled"]], advice="Have it print lines of Name = value.")
    if job["logs_failures"]:
        advice = "None needed if that is intended."
        return Finding(job["name"], summary, [proof, "No failure is logged."], severity=INFO, advice=advice)
    # Most jobs of a schedd are run for what they do, and not for what they print.
    severity = INFO if job["daemon"] == "SCHEDD" and job["publication"]["time"] is None else WARNING
    advice = (
        f"Run it by hand as the condor user. HTCondor discards its exit status and last words until you set "
        f"{job['family']}_LOG_NON_ZERO_EXIT = True, which also tells a quiet job from a failing one."
    )
    return Finding(job["name"], summary, [proof], severity=severity, advice=advice)
