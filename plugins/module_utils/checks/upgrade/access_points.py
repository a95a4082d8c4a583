"""Changes in the schedd, DAGMan and the submit tools. Where upstream only gives notice, the jobs are looked at."""

from typing import Iterator, List

from ...model.findings import CRITICAL, INFO, Finding
from ...model.sections.upgrade import UpgradeQueue
from ...model.wording import listing
from ..views import Instance
from .changes import Move, about, about_flag, about_jobs, change, is_chosen, new_default, site_knobs

# Below these, a limit that DAGs could override so far starts to bind. 0 is no limit.
_DAG_THROTTLES = {
    "DAGMAN_MAX_JOBS_IDLE": 1000,
    "DAGMAN_MAX_JOBS_SUBMITTED": float("inf"),
    "DAGMAN_MAX_PRE_SCRIPTS": 20,
    "DAGMAN_MAX_HOLD_SCRIPTS": 20,
    "DAGMAN_MAX_POST_SCRIPTS": 20,
    "DAGMAN_MAX_SUBMITS_PER_INTERVAL": 100,
}


def _in_submit_files(instance: Instance, kind: str, summary: str) -> List[Finding]:
    uses = [use for use in instance.section(UpgradeQueue)["submit_files"] if use["kind"] == kind]
    places = [f"{use['file']}:{use['line']}" for use in uses]
    return [Finding("submit files", summary, [f"At {listing(places)}."], {"places": places[:100]})] if places else []


def _for_dag_users(instance: Instance, summary: str) -> List[Finding]:
    """What changes for every DAG, whatever the site has set, is only info."""
    return [finding._replace(severity=INFO) for finding in about_jobs(instance, "dag", summary)]


@change(
    "upgrade.undefined_policy",
    (9, 1, 3),
    habit="undefined_policy",
    finds="Jobs with a periodic policy expression that evaluates to undefined.",
    advice="Have their owners make the expression true or false in every case.",
)
def undefined_policy(instance: Instance, move: Move) -> List[Finding]:
    return about_jobs(instance, "undefined_policy", "A job policy that is undefined is then ignored, and holds no job.")


@change(
    "upgrade.nordugrid",
    (9, 3),
    severity=CRITICAL,
    habit="nordugrid",
    finds="Jobs of the grid type `nordugrid`. It blocks while one is queued.",
    advice="Let these jobs finish, and submit new ones with the grid type arc.",
)
def nordugrid(instance: Instance, move: Move) -> List[Finding]:
    return about_jobs(instance, "nordugrid", "The grid type nordugrid is removed.", blocks=True)


@change(
    "upgrade.cuda_attributes",
    (9, 11),
    note="V10_0_9/docs/version-history/upgrading-from-9-0-to-10-0-versions.rst",
    habit="cuda",
    finds="Jobs whose requirements or rank use a machine attribute such as CUDACapability.",
    advice="Have their owners use require_gpus. Until then, add -not-nested to GPU_DISCOVERY_EXTRA on the new "
    "execute points.",
)
def cuda_attributes(instance: Instance, move: Move) -> List[Finding]:
    summary = "Upgraded machines advertise no CUDA attributes, so jobs that ask for them stay idle."
    return about_jobs(instance, "cuda", summary)


@change(
    "upgrade.negotiator_gone",
    (9, 11),
    severity=INFO,
    daemon="SCHEDD",
    needs=["upgrade_files"],
    finds="A schedd with a startd beside it, which leaves SCHEDD_ASSUME_NEGOTIATOR_GONE to its default.",
    advice="To keep that, set SCHEDD_ASSUME_NEGOTIATOR_GONE = 1200.",
)
def negotiator_gone(instance: Instance, move: Move) -> List[Finding]:
    summary = "The schedd no longer claims this host's own slots when the negotiator is away."
    has_slots = "STARTD" in instance.daemon_list
    return new_default(instance, "SCHEDD", "SCHEDD_ASSUME_NEGOTIATOR_GONE", summary) if has_slots else []


@change(
    "upgrade.dag_environment",
    (10, 4),
    habit="dag",
    finds="DAGs in the queue or recent history, while DAGMAN_MANAGER_JOB_APPEND_GETENV is not set.",
    advice="List the variables that DAGs need in DAGMAN_MANAGER_JOB_APPEND_GETENV, or set it to True for all.",
)
def dag_environment(instance: Instance, move: Move) -> List[Finding]:
    if instance.config("SCHEDD").value("DAGMAN_MANAGER_JOB_APPEND_GETENV"):
        return []
    return about_jobs(instance, "dag", "New DAGs and their scripts no longer inherit the user's whole environment.")


@change(
    "upgrade.user_records",
    (10, 5),
    note="v23.0.28/docs/version-history/upgrading-from-10-0-to-23-0-versions.rst",
    daemon="SCHEDD",
    finds="A schedd whose installed version could not read the job queue again after the upgrade.",
    silent_on="10.0.4 and later in the 10.0 series, which can.",
    advice="If you may have to go back, copy job_queue.log while the schedd is stopped.",
)
def user_records(instance: Instance, move: Move) -> Iterator[Finding]:
    if not (10, 0, 4) <= move.installed < (10, 1):
        yield Finding("job_queue.log", "The job queue gains user records, after which today's version cannot read it.")


@change(
    "upgrade.jobs_over_memory",
    (10, 8),
    habit="over_memory",
    finds="Jobs that use more memory than they were given, which upgraded execute points hold by default.",
    advice="Have their owners raise request_memory.",
)
def jobs_over_memory(instance: Instance, move: Move) -> List[Finding]:
    summary = "Jobs use more memory than they were given; new execute points hold those."
    return about_jobs(instance, "over_memory", summary)


@change(
    "upgrade.dag_mail",
    (23, 6),
    habit="dag",
    needs=["upgrade_files"],
    finds="DAGs in the queue or recent history, while DAGMAN_SUPPRESS_NOTIFICATION is left to its default. A warning "
    "where JOB_DEFAULT_NOTIFICATION asks for mail; otherwise info.",
    advice="To keep DAGs' jobs from sending mail, set DAGMAN_SUPPRESS_NOTIFICATION = True.",
)
def dag_mail(instance: Instance, move: Move) -> List[Finding]:
    if is_chosen(instance, "DAGMAN", "DAGMAN_SUPPRESS_NOTIFICATION"):
        return []
    knobs = site_knobs(instance.config("SUBMIT"), "JOB_DEFAULT_NOTIFICATION")
    mailing = [knob.describe() for knob in knobs if knob.value.strip().upper() != "NEVER"]
    if mailing:
        return about_jobs(instance, "dag", "Every job of a DAG can then send mail.", *mailing)
    return _for_dag_users(instance, "A DAG's jobs then send the mail that their submit files ask for.")


@change(
    "upgrade.several_queues",
    (23, 7),
    (24, 0),
    (25, 0),
    daemon="SCHEDD",
    needs=["upgrade_queue"],
    finds="A submit file with several queue statements, in a folder that a queued job was submitted from.",
    advice="Have its owner use one `queue ... from` statement, or one file for each.",
)
def several_queues(instance: Instance, move: Move) -> List[Finding]:
    return _in_submit_files(instance, "several_queues", "Several queue statements in one submit file are deprecated.")


@change(
    "upgrade.shadow_exceptions",
    (23, 9),
    severity=INFO,
    daemon="SCHEDD",
    needs=["upgrade_files"],
    finds="A schedd that leaves MAX_SHADOW_EXCEPTIONS to its default.",
    advice="To keep today's limit, set MAX_SHADOW_EXCEPTIONS = 5.",
)
def shadow_exceptions(instance: Instance, move: Move) -> List[Finding]:
    summary = "The schedd then gives up a claim after 2 shadow exceptions on it, not 5."
    return new_default(instance, "SCHEDD", "MAX_SHADOW_EXCEPTIONS", summary)


@change(
    "upgrade.default_requests",
    (25, 2),
    habit="growing_request",
    needs=["upgrade_files"],
    finds="Jobs that request no memory, and rely on the default request growing with their use.",
    silent_on="A site's own JOB_DEFAULT_REQUESTMEMORY.",
    advice="Have their owners set request_memory and request_disk, or set JOB_DEFAULT_REQUESTMEMORY and "
    "JOB_DEFAULT_REQUESTDISK.",
)
def default_requests(instance: Instance, move: Move) -> List[Finding]:
    if is_chosen(instance, "SCHEDD", "JOB_DEFAULT_REQUESTMEMORY"):
        return []
    return about_jobs(instance, "growing_request", "New jobs that request no memory get 128 MB, which no longer grows.")


@change(
    "upgrade.keep_alives",
    (25, 4),
    finds="STARTD_SENDS_ALIVES = False. The startd then always sends the keep-alives.",
    advice="Make sure that execute points can connect to the schedd, and remove the setting.",
)
def keep_alives(instance: Instance, move: Move) -> Iterator[Finding]:
    summary = "The schedd can no longer be the one to keep claims alive."
    for daemon in (name for name in ("SCHEDD", "STARTD") if name in instance.daemon_list):
        yield from about_flag(instance.config(daemon), "STARTD_SENDS_ALIVES", False, summary)


@change(
    "upgrade.dag_parser",
    (25, 6),
    habit="dag",
    finds="DAGMAN_USE_OLD_FILE_PARSER, which is deprecated. Without it, DAGs in the queue or recent history are info.",
    advice="Try the site's DAG files with the new version's condor_dag_checker.",
)
def dag_parser(instance: Instance, move: Move) -> List[Finding]:
    config = instance.config("DAGMAN")
    if config.flag("DAGMAN_USE_OLD_FILE_PARSER", False):
        return about_flag(config, "DAGMAN_USE_OLD_FILE_PARSER", True, "DAGMan's old file parser is deprecated.")
    return _for_dag_users(instance, "DAG files are read by a new parser, also when a running DAG restarts.")


@change(
    "upgrade.userlog_cache",
    (25, 6),
    daemon="SCHEDD",
    finds="A USERLOG_FILE_CACHE_MAX above 0. The cache is removed.",
    advice="Remove the setting, and watch the schedd's duty cycle if job logs are on a slow file system.",
)
def userlog_cache(instance: Instance, move: Move) -> Iterator[Finding]:
    for knob in site_knobs(instance.config("SCHEDD"), "USERLOG_FILE_CACHE_MAX"):
        if knob.value.strip() != "0":
            yield about(knob, "The schedd no longer keeps jobs' event logs open.")


@change(
    "upgrade.condor_run",
    (25, 8),
    habit="condor_run",
    finds="Jobs of condor_run in the queue or recent history.",
    advice="Have their owners use condor_run -getenv.",
)
def condor_run(instance: Instance, move: Move) -> List[Finding]:
    return about_jobs(instance, "condor_run", "condor_run no longer gives a job the user's environment.")


@change(
    "upgrade.copy_to_spool",
    (25, 8),
    daemon="SCHEDD",
    needs=["upgrade_queue"],
    finds="A submit file with `copy_to_spool = true`, in a folder that a queued job was submitted from.",
    advice="Have its owner leave the program unchanged while jobs are queued, or use condor_submit -spool.",
)
def copy_to_spool(instance: Instance, move: Move) -> List[Finding]:
    return _in_submit_files(instance, "copy_to_spool", "copy_to_spool is removed, so a job's program is not copied.")


@change(
    "upgrade.dag_rescue",
    (25, 8),
    daemon="SCHEDD",
    finds="DAGMAN_WRITE_PARTIAL_RESCUE = False. Full rescue files are removed.",
    advice="Remove the setting, and have users resubmit the original DAG file to resume.",
)
def dag_rescue(instance: Instance, move: Move) -> List[Finding]:
    summary = "DAGMan no longer writes full rescue files."
    return about_flag(instance.config("DAGMAN"), "DAGMAN_WRITE_PARTIAL_RESCUE", False, summary)


@change(
    "upgrade.dag_throttles",
    (25, 10),
    note="v25.10.1/src/condor_dagman/dagman_main.cpp",
    habit="dag",
    finds="A DAGMAN_MAX_* below its default, which users can then no longer raise. Without one, DAGs are info.",
    advice="Raise the limit, or set DAGMAN_DISABLE_ADMIN_THROTTLE_LIMITING = True.",
)
def dag_throttles(instance: Instance, move: Move) -> List[Finding]:
    config = instance.config("DAGMAN")
    if config.flag("DAGMAN_DISABLE_ADMIN_THROTTLE_LIMITING", False):
        return []
    lowered = [name for name, default in _DAG_THROTTLES.items() if 0 < config.number(name, 0) < default]
    knobs = [knob for name in lowered for knob in site_knobs(config, name)]
    findings = [about(knob, f"{knob.name} becomes a ceiling that no DAG can raise.") for knob in knobs]
    return findings or _for_dag_users(instance, "DAGs can no longer raise their limits above this host's.")


@change(
    "upgrade.reschedule",
    (25, 14),
    note="7491a145f64a1c2393ed0933375874344fa44f9f/docs/version-history/v25-version.hist",
    severity=INFO,
    daemon="SCHEDD",
    needs=["upgrade_files"],
    finds="An access point that leaves SUBMIT_SEND_RESCHEDULE to its default, which becomes False.",
    advice="If new jobs then wait too long on a busy access point, lower SCHEDD_INTERVAL and NEGOTIATOR_INTERVAL.",
)
def reschedule(instance: Instance, move: Move) -> List[Finding]:
    summary = "A submission asks for an early negotiation cycle only if the schedd had no idle job."
    return new_default(instance, "SCHEDD", "SUBMIT_SEND_RESCHEDULE", summary)
