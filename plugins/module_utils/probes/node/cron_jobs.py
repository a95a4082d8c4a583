"""The `cron_jobs` section: how each daemon's cron jobs fare, by its log, its processes and its ad. None is run."""

import os
import re
import time
from typing import List, Optional

from ...condor.config import Config, Knob
from ...condor.daemons import daemons, last_load, running_config
from ...condor.instance import LiveInstance
from ...condor.logs import since_banner
from ...condor.programs import CRON_FAMILIES
from ...model.sections.programs import CronJob, CronJobs
from ...system.errors import CannotTell, reason_for
from ...system.processes import Process
from ..config.settings import stored
from ..declaring import probe
from .log_events import daemon_log

_UNITS = {"": 1, "s": 1, "m": 60, "h": 3600}
# The product's own jobs: the agent is watched through the collector.
_OWN_JOB = re.compile(r"(?i)MEDIC(?:_|$)")
# A job starts within this time of being set up, and one that is younger may be about to end.
_MOMENT = 3.0


@probe(subset="logs")
def collect(instance: LiveInstance) -> CronJobs:
    jobs: List[CronJob] = []
    gaps: List[str] = []
    for name, daemon in daemons(instance).items():
        if name in CRON_FAMILIES and daemon.process:
            jobs += _jobs_of(instance, running_config(instance, name), daemon.process, gaps)
    return {"jobs": jobs, "gaps": gaps}


def _jobs_of(instance: LiveInstance, config: Config, daemon: Process, gaps: List[str]) -> List[CronJob]:
    listed = [(family, name) for family in CRON_FAMILIES[config.daemon] for name in config.items(f"{family}_JOBLIST")]
    listed = [(family, name) for family, name in dict.fromkeys(listed) if _is_the_sites(config, family, name)]
    if not listed:
        return []
    # A node without cron jobs need not compile these.
    from .cron_log import CronLog
    from .cron_output import add_publications

    try:
        text = daemon_log(instance, config.daemon).text
    except (CannotTell, OSError) as error:
        text = ""
        gaps.append(reason_for(error))
    this_run = since_banner(text, daemon.pid)
    log = CronLog(text if this_run is None else this_run, time.time(), config.value("DEBUG_TIME_FORMAT"))
    children = instance.children_of(daemon)
    jobs, due = [], []
    for family, name in listed:
        job = _describe(config, family, name, children)
        job["overruns"] = log.times(name, "overrun")
        failure, refusal = log.failure(name), log.refusal(name)
        is_rerun = config.flag(f"{family}_{name}_RECONFIG_RERUN", False)
        if failure and not (is_rerun and (failure["time"] or 0) + _MOMENT < last_load(instance, config.daemon)):
            job["failure"] = failure
        if refusal:
            job["refusal"] = refusal
        if log.garbled_line(name):
            job["garbled"] = log.garbled_line(name)
        set_up = log.times(name, "started")
        # A schedd reads its list of jobs only as it starts.
        is_known = bool(set_up) or this_run is None
        if is_known and _has_had_time(config, job, max([daemon.started, *set_up]), children):
            due.append(job)
        jobs.append(job)
    try:
        add_publications(instance, config, due)
    except CannotTell as error:
        gaps.append(reason_for(error))
    return jobs


def _is_the_sites(config: Config, family: str, name: str) -> bool:
    """A job with no program is a mistake in the lists, which another check reports."""
    program = config.knob(f"{family}_{name}_EXECUTABLE")
    is_set = program is not None and bool(program.value.strip()) and program.origin != "<Default>"
    return is_set and not _OWN_JOB.match(name)


def _describe(config: Config, family: str, name: str, children: List[Process]) -> CronJob:
    program = config.knob(f"{family}_{name}_EXECUTABLE") or Knob("", "", "", "")
    period = re.match(r"(\d+)([smh]?)", config.value(f"{family}_{name}_PERIOD").lower())
    process = _process_of(name, program.value.strip(), config.value(f"{family}_{name}_ARGS"), children)
    return {
        "name": name,
        "daemon": config.daemon,
        "family": family,
        "knob": stored(program),
        "mode": config.value(f"{family}_{name}_MODE", "periodic").lower(),
        "period": int(period.group(1)) * _UNITS[period.group(2)] if period else 0,
        "logs_failures": bool(config.flag(f"{family}_LOG_NON_ZERO_EXIT", False)),
        "running_since": process.started if process else None,
        "overruns": [],
    }


def _process_of(name: str, program: str, arguments: str, children: List[Process]) -> Optional[Process]:
    """A binary gets the job's name as its own. For a script, the kernel puts in the interpreter and the path."""
    wanted = re.findall(r"""[^\s"']+""", f"{program} {arguments}")
    for child in children:
        if not _is_a_daemon(child):
            words = re.findall(r"""[^\s"']+""", child.command_line())
            if words[:1] == [name] or words[-len(wanted) :] == wanted:
                return child
    return None


def _is_a_daemon(process: Process) -> bool:
    return process.name in ("condor_starter", "condor_shadow", "condor_procd", "condor_dagman")


def _has_had_time(config: Config, job: CronJob, set_up: float, children: List[Process]) -> bool:
    """Whether the daemon's ad should show the job's output by now."""
    prefix, now = f"{job['family']}_{job['name']}", time.time()
    may_never_show = config.value(f"{prefix}_CONDITION") or config.value(f"{prefix}_METRICS")
    # The startd starts no cron job while it runs benchmarks.
    benchmarks = (config.value(f"BENCHMARKS_{name}_EXECUTABLE") for name in config.items("BENCHMARKS_JOBLIST"))
    is_held_up = not {os.path.basename(path)[:15] for path in benchmarks}.isdisjoint(child.name for child in children)
    if may_never_show or is_held_up or job["mode"] == "ondemand" or job["family"] == "BENCHMARKS":
        return False
    # A script that has replaced itself with another program is known only by when it started.
    in_first_run = any(abs(child.started - set_up) < _MOMENT and _may_be_a_job(child) for child in children)
    if job["mode"] == "periodic" and now - max([set_up, *job["overruns"]]) > job["period"] + _MOMENT:
        # The daemon says once a period that a job is still running.
        in_first_run = False
    job["may_be_running"] = in_first_run or now - (job["running_since"] or now) > _MOMENT
    job["set_up"] = set_up
    return now - set_up > _MOMENT


def _may_be_a_job(child: Process) -> bool:
    """Neither a daemon nor the agent that asks."""
    return not _is_a_daemon(child) and child.pid not in (os.getpid(), os.getppid())
