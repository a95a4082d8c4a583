"""Which settings name a program, who runs it, and what depends on it."""

import os
import re
from typing import Iterator, List, NamedTuple, Optional

from .config import Config, Knob, plain_name, split_list

ROOT, CONDOR, USER = "root", "condor", "user"

# What a program is to HTCondor. It starts the first three itself; a command may have arguments, and is found on PATH.
PATH, HOOK, LIST, COMMAND = "path", "hook", "list", "command"
# What is lost without a program: a daemon, every job, or only the feature that it serves.
DAEMON, EVERY_JOB, FEATURE = "daemon", "every_job", "feature"


class Use(NamedTuple):
    account: str
    stake: str
    consequence: str
    form: str = PATH
    # Every installation has it, so it is examined where the site has left the default too.
    stock: bool = False
    # The master looks for it as the condor account, though root then runs it.
    is_found_by_condor: bool = False


class Program(NamedTuple):
    path: str
    knob: Knob
    use: Use


_NO_JOB = "No job can start on this node."
_NO_SUBMIT = "condor_submit fails for the jobs that need it."
_GRID = Use(USER, FEATURE, "The grid jobs that need it cannot be submitted.")
# For each daemon: the program that reads the setting, a pattern for its name, and its use.
_SETTINGS = {
    "MASTER": [
        ("MASTER", "PREEN", Use(ROOT, FEATURE, "Leftover files are not cleaned up.", stock=True)),
        ("MASTER", "MAIL|SENDMAIL", Use(CONDOR, FEATURE, "No mail is sent.", COMMAND)),
        (
            "MASTER",
            r"MASTER_SHUTDOWN_\w+(?<!_TIMEOUT)|DEFAULT_MASTER_SHUTDOWN_SCRIPT",
            Use(ROOT, FEATURE, "Shutdown skips it."),
        ),
        ("MASTER", "LINUX_KERNEL_TUNING_SCRIPT", Use(ROOT, FEATURE, "The kernel is not tuned.")),
    ],
    "STARTD": [
        ("STARTD", "STARTER", Use(ROOT, EVERY_JOB, _NO_JOB, stock=True)),
        ("STARTER", "USER_JOB_WRAPPER", Use(USER, EVERY_JOB, _NO_JOB)),
        # A shadow asks them what they can do, and goes on without those that are missing. Only a starter uses them.
        (
            "STARTER",
            "FILETRANSFER_PLUGINS",
            Use(USER, FEATURE, "Transfers of its kinds of URL fail.", LIST, stock=True),
        ),
        ("STARTER", "SINGULARITY", Use(USER, FEATURE, "Jobs that need a container cannot run here.", COMMAND)),
        ("STARTER", "DOCKER", Use(CONDOR, FEATURE, "Docker jobs cannot run here.", COMMAND)),
        ("STARTER", "JAVA", Use(USER, FEATURE, "Java jobs cannot run here.", COMMAND)),
        ("STARTER", "SSH_TO_JOB_SSHD|SSH_TO_JOB_SSH_KEYGEN", Use(USER, FEATURE, "condor_ssh_to_job fails.", COMMAND)),
        ("STARTD", r"MACHINE_RESOURCE_INVENTORY_\w+", Use(CONDOR, DAEMON, "The startd cannot start.", COMMAND)),
        ("STARTD", "HIBERNATION_PLUGIN", Use(ROOT, FEATURE, "The machine cannot go to sleep.", COMMAND)),
        ("STARTD", "STARTD_REBOOT_COMMAND", Use(ROOT, FEATURE, "The startd cannot reboot the machine.", COMMAND)),
        ("STARTD", "VM_GAHP_SERVER|LIBVIRT_XML_SCRIPT", Use(ROOT, FEATURE, "VM jobs cannot run here.")),
    ],
    "SCHEDD": [
        ("SCHEDD", "SHADOW", Use(ROOT, EVERY_JOB, "No job of this schedd can start on a node.", stock=True)),
        ("SCHEDD", "STARTER_LOCAL", Use(ROOT, FEATURE, "Local universe jobs cannot start.", stock=True)),
        ("SCHEDD", "HISTORY_HELPER", Use(CONDOR, FEATURE, "The history cannot be read from afar.", stock=True)),
        ("SCHEDD", "GRIDMANAGER", Use(ROOT, FEATURE, "Grid jobs are not submitted.")),
        ("GRIDMANAGER", "(?:BATCH|REMOTE|CONDOR|ARC|EC2|GCE|AZURE|BOINC)_GAHP", _GRID._replace(form=COMMAND)),
        ("SHADOW", "DOCKER_PAT_PRODUCER", Use(USER, FEATURE, "Private Docker images cannot be fetched.", COMMAND)),
        ("SUBMIT", "SEC_CREDENTIAL_PRODUCER", Use(USER, EVERY_JOB, "condor_submit fails.", COMMAND)),
        ("SUBMIT", "SEC_CREDENTIAL_STORER", Use(USER, FEATURE, _NO_SUBMIT, COMMAND)),
        ("DAGMAN", "DAGMAN_CONDOR_(?:SUBMIT|RM)_EXE", Use(USER, FEATURE, "DAGs cannot manage their jobs.", COMMAND)),
    ],
    "JOB_ROUTER": [("JOB_ROUTER", "JOB_ROUTER_ENTRIES_CMD", Use(ROOT, FEATURE, "Its routes are missing.", COMMAND))],
    "ROOSTER": [("ROOSTER", "ROOSTER_WAKEUP_CMD", Use(ROOT, FEATURE, "No machine is woken.", COMMAND, stock=True))],
    "HAD": [("REPLICATION", "TRANSFERER", Use(ROOT, FEATURE, "The accountant's state is not replicated."))],
    "GANGLIAD": [("GANGLIAD", "GANGLIA_GMETRIC|GANGLIA_GSTAT_COMMAND", Use(CONDOR, FEATURE, "No metrics.", COMMAND))],
}
# For each daemon: the program that runs the hooks, their kinds, their account, and the settings that choose a keyword.
_HOOKS = {
    "STARTD": [
        ("STARTD", "FETCH_WORK|REPLY_FETCH|EVICT_CLAIM", CONDOR, r"(?:STARTD|SLOT\d+)_JOB_HOOK_KEYWORD"),
        ("STARTER", "PREPARE_JOB|PREPARE_JOB_BEFORE_TRANSFER|UPDATE_JOB_INFO|JOB_EXIT", USER, ""),
    ],
    "SCHEDD": [("SHADOW", "SHADOW_PREPARE_JOB", USER, "")],
    "JOB_ROUTER": [("JOB_ROUTER", "TRANSLATE_JOB|UPDATE_JOB_INFO|JOB_FINALIZE|JOB_CLEANUP", USER, "")],
}
CRON_FAMILIES = {"STARTD": ["STARTD_CRON", "BENCHMARKS"], "SCHEDD": ["SCHEDD_CRON"]}
# Defaults of one version or another that a stock installation may lack. Sites repeat them, and extend their lists.
_OPTIONAL = re.compile(
    r"(?:/usr)?/s?bin/(?:singularity|apptainer|docker|java|mail|sendmail)"
    r"|.*/(?:(?:box|gdrive|onedrive)_plugin\.py|stash_plugin)"
)
_NO_PROGRAM = ("CREDENTIAL_ALREADY_STORED", os.devnull)


def programs_of(config: Config, daemon_list: List[str], personal: bool) -> Iterator[Program]:
    """The programs that the daemon of `config` will run, or have run for it."""
    if config.daemon == "MASTER":
        yield from _daemons(config, daemon_list)
    readers = {row[0] for row in _SETTINGS.get(config.daemon, [])} | {row[0] for row in _HOOKS.get(config.daemon, [])}
    views = {reader: config if reader == config.daemon else Config(config, reader) for reader in readers}
    # Those who pack a personal installation or a glidein leave out what it does not need.
    for reader, pattern, use in _SETTINGS.get(config.daemon, []):
        is_expected = use.stock and (use.stake == EVERY_JOB or not personal)
        for knob in _matching(views[reader], pattern):
            if is_expected or _is_the_sites(knob):
                yield from (found for found in _named_by(knob, use) if not _OPTIONAL.fullmatch(found.path))
    for reader, kinds, account, chosen_by in _HOOKS.get(config.daemon, []):
        yield from _hooks(views[reader], kinds, account, chosen_by)
    if config.daemon == "STARTD":
        yield from _forced_container_runtime(views["STARTER"])
    yield from _cron_programs(config, personal)
    yield from _token_plugins(config)


def _matching(config: Config, pattern: str) -> List[Knob]:
    """Plain names are looked up, which spares every run a search of all the settings."""
    names = pattern.split("|")
    is_plain = all(name.isidentifier() for name in names)
    return list(filter(None, map(config.knob, names))) if is_plain else config.matching(pattern)


def _is_the_sites(knob: Knob) -> bool:
    return not knob.origin.startswith(("<Default>", "<Detected>"))


def _named_by(knob: Optional[Knob], use: Use) -> List[Program]:
    value = knob.value.strip() if knob else ""
    if knob is None or not value or value in _NO_PROGRAM:
        return []
    if use.form == LIST:
        return [Program(path, knob, use) for path in split_list(value)]
    if use.form == COMMAND:
        first = re.match(r"""["\s]*(?:'([^']+)'|([^\s"]+))""", value)
        return [Program(first.group(1) or first.group(2), knob, use)] if first else []
    return [Program(value, knob, use)]


def _daemons(config: Config, daemon_list: List[str]) -> Iterator[Program]:
    helpers = [name for name in ("SHARED_PORT", "PROCD") if config.flag(f"USE_{name}", True)]
    for name in dict.fromkeys([*daemon_list, *helpers]):
        use = Use(ROOT, DAEMON, f"The {name.lower()} cannot be started.")
        yield from _named_by(config.knob(name), use._replace(is_found_by_condor=name not in ("MASTER", "PROCD")))


def _hooks(config: Config, kinds: str, account: str, chosen_by: str) -> Iterator[Program]:
    """A job may choose any keyword, except for the hooks that fetch work."""
    chosen = [knob.value.strip().upper() for knob in config.matching(chosen_by)] if chosen_by else None
    for_every_job = config.value(f"{config.daemon}_JOB_HOOK_KEYWORD") or config.value(
        f"{config.daemon}_DEFAULT_JOB_HOOK_KEYWORD"
    )
    for knob in config.matching(rf"\w+_HOOK_(?:{kinds})"):
        keyword = plain_name(knob.name).rpartition("_HOOK_")[0]
        if account == USER and keyword == for_every_job.upper():
            yield from _named_by(knob, Use(account, EVERY_JOB, "Every job gets this hook, and fails with it.", HOOK))
        elif chosen is None or keyword in chosen:
            yield from _named_by(knob, Use(account, FEATURE, f"The hooks of the keyword {keyword} fail.", HOOK))


def _forced_container_runtime(config: Config) -> List[Program]:
    forced, setting = config.flag("SINGULARITY_JOB", False), config.knob("SINGULARITY_JOB")
    if forced is False or setting is None:
        return []
    which = "every job" if forced else "some jobs"
    consequence = f"SINGULARITY_JOB ({setting.where}) puts {which} in a container, so they cannot start here."
    return _named_by(config.knob("SINGULARITY"), Use(USER, EVERY_JOB if forced else FEATURE, consequence, COMMAND))


def _cron_programs(config: Config, personal: bool) -> Iterator[Program]:
    for family in CRON_FAMILIES.get(config.daemon, []):
        if family == "BENCHMARKS" and (personal or config.flag("RUNBENCHMARKS", False) is False):
            continue
        for job in config.items(f"{family}_JOBLIST"):
            # Such a job may be meant for other machines. If the daemon tries it and fails, its log says so.
            if not config.value(f"{family}_{job}_CONDITION"):
                use = Use(CONDOR, FEATURE, f"The cron job {job} cannot run, and publishes nothing.")
                for program in _named_by(config.knob(f"{family}_{job}_EXECUTABLE"), use):
                    yield program._replace(path=os.path.join(config.value(f"{family}_{job}_CWD"), program.path))


def _token_plugins(config: Config) -> Iterator[Program]:
    use = Use(CONDOR, FEATURE, "The SciTokens that it should map are refused.", COMMAND)
    for name in config.items("SEC_SCITOKENS_PLUGIN_NAMES"):
        yield from _named_by(config.knob(f"SEC_SCITOKENS_PLUGIN_{name}_COMMAND"), use)
