"""A job through a stand-alone starter. It needs no slot, so the node may be full or closed."""

import os
import re
from typing import Dict, Union

from ..condor.classads import parse_long, quote
from ..condor.instance import LiveInstance
from ..condor.job_status import TEST_ATTRIBUTE
from ..model.redaction import redact_knob
from ..model.smoke import FAILED, Attempt, Request, failed, not_tested
from ..system import commands
from ..system.accounts import account_named
from ..system.commands import Account
from .complaints import complaints_of_starter, failure_from, with_settings
from .leftovers import Folder, read_output
from .program import ending_of, judge_output, program_for_stdin

_SECONDS_TO_STOP = 10
_TIMED_OUT = (124, 137)
_SITES_ATTRIBUTE = re.compile(r"(?i)(?:\+|MY\.)(\w+)\s*=\s*((?!.*\$\().+)")
# With a procd, a cgroup or a dedicated account, the starter would take a running job's processes for its own.
_APART_FROM_THE_STARTD = {
    "USE_PROCD": "false",
    "BASE_CGROUP": "",
    "DEDICATED_EXECUTE_ACCOUNT_REGEXP": "",
    "USE_SHARED_PORT": "false",
    "CCB_ADDRESS": "",
    "LOG_TO_SYSLOG": "false",
    "STARTER_DEBUG": "",
    "CREATE_CORE_FILES": "false",
    "STARTER_STATS_LOG": os.devnull,
}
# Both the limit and the clearing hold even if this process is killed. A starter that is stopped leaves its scratch.
_SUPERVISOR = f"""
seconds=$1 execute=$2; shift 2
pid=$(timeout --signal=QUIT --kill-after={_SECONDS_TO_STOP} "$seconds" sh -c 'echo $$; exec "$@" >&2' sh "$@")
status=$?
rm -rf --one-file-system "$execute/dir_$pid"
exit $status
"""


def run_with_starter(instance: LiveInstance, request: Request, folder: Folder) -> Attempt:
    if not instance.privileged:
        return not_tested("a stand-alone starter needs root")
    account = _account_of_jobs(instance, request["user"])
    if not isinstance(account, Account):
        return account
    if account.uid == 0:
        return not_tested(f"{account.name} has uid 0 here, and test jobs never run as root")
    attempt = _run(instance, request, folder, account)
    return with_settings(attempt, instance.config("STARTER")) if attempt["result"] == FAILED else attempt


def _account_of_jobs(instance: LiveInstance, user: str) -> Union[Account, Attempt]:
    """A stand-alone starter takes the ad's owner at its word, where a real one may choose another account."""
    if instance.personal:
        return instance.owner
    config = instance.config("STARTER")
    account = account_named(user) if user and config.flag("STARTER_ALLOW_RUNAS_OWNER", True) is not False else None
    if account:
        return account
    if user and _runs_jobs_as_owner(instance):
        domain = config.knob("UID_DOMAIN")
        lines = [f"{redact_knob(domain).describe()} makes jobs run as their owners."] if domain else []
        return failed("account", f"unknown user: the node has no account {user}", lines)
    for knob in config.matching(r"SLOT[\d_]+_USER|NOBODY_SLOT_USER"):
        if re.fullmatch(r"[\w.-]+", knob.value) and not account_named(knob.value):
            return failed("account", f"unknown user: the node has no account {knob.value}", [knob.describe()])
    # Never a slot's own account: when that slot's job ends, all its processes are killed.
    return account_named("nobody") or failed("account", "unknown user: the node has no account nobody")


def _runs_jobs_as_owner(instance: LiveInstance) -> bool:
    """Whether the users of some access point need an account here."""
    config = instance.config("STARTER")
    if config.flag("STARTER_ALLOW_RUNAS_OWNER", True) is False or config.flag("SOFT_UID_DOMAIN", False):
        return False
    # A schedd's ad need not have its domain. A node that is left in a domain of its own shares it with none.
    said = instance.ask("condor_status", "-schedd", "-af", "UidDomain").stdout
    domains, own = set(said.lower().split()) - {"undefined"}, config.value("UID_DOMAIN").lower()
    return own in domains if domains else own != config.value("FULL_HOSTNAME").lower()


def _run(instance: LiveInstance, request: Request, folder: Folder, account: Account) -> Attempt:
    config, condor = instance.config("STARTD"), instance.condor_account()
    starter = config.value("STARTER")
    if not (os.path.isfile(starter) and os.access(starter, os.X_OK)):
        return failed("start", f"the starter {starter} is missing, or cannot be run")
    of_job, of_starter = folder.subfolder(account), folder.subfolder(condor)
    stdin = folder.file("stdin", program_for_stdin(request), account)
    ad = folder.file("job.ad", _job_ad(request, account, config.value("UID_DOMAIN"), stdin, of_job), condor)
    log, output_ad = f"{of_starter}/StarterLog", f"{of_starter}/output.ad"
    execute = config.value("SLOT1_EXECUTE") or config.value("EXECUTE")
    knobs = {**_APART_FROM_THE_STARTD, "STARTER_LOG": log, "EXECUTE": execute}
    supervisor = ["/bin/sh", "-c", _SUPERVISOR, "sh", str(request["seconds"]), execute]
    output = commands.run(
        [*supervisor, starter, "-f", "-job-input-ad", ad, "-job-output-ad", output_ad],
        request["seconds"] + 2 * _SECONDS_TO_STOP,
        env={**instance.tools.env, **_overriding(knobs)},
        account=instance.tools.account,
    )
    complaints = complaints_of_starter((read_output(log, condor) + output.stderr).splitlines())
    stdout, stderr = (read_output(f"{of_job}/{name}", account) for name in ("stdout", "stderr"))
    if output.status in _TIMED_OUT:
        return failed("run" if stdout else "start", f"the job did not end within {request['seconds']} s")
    ended = next(iter(parse_long(read_output(output_ad, condor))), {})
    by_signal = ended.get("ExitBySignal") == "true"
    number = ended.get("ExitSignal" if by_signal else "ExitCode")
    if number is None and not stdout:
        silent = failed("start", f"the starter ran no job: {output.complaint()}")
        return failure_from(log, complaints) if complaints else silent
    return judge_output(request, ending_of(by_signal, number or 0), stdout, stderr)


def _overriding(knobs: Dict[str, str]) -> Dict[str, str]:
    """A site's `STARTER.NAME` would beat a plain name."""
    return {f"_CONDOR_{prefix}{name}": value for name, value in knobs.items() for prefix in ("", "STARTER.")}


def _job_ad(request: Request, account: Account, domain: str, stdin: str, folder: str) -> str:
    """Without an Iwd, the job starts in its scratch folder."""
    texts = {
        "Cmd": "/bin/sh",
        "Arguments": "",
        "Owner": account.name,
        "OsUser": account.name,
        "User": f"{account.name}@{domain}",
        "In": stdin,
        "Out": f"{folder}/stdout",
        "Err": f"{folder}/stderr",
    }
    of_site = ((found[1], found[2]) for found in map(_SITES_ATTRIBUTE.fullmatch, request["submit"]) if found)
    attributes = {
        "RequestCpus": "1",
        "RequestMemory": "128",
        "RequestDisk": "10240",
        **dict(of_site),
        **{name: quote(text) for name, text in texts.items()},
        "JobUniverse": "5",
        "ClusterId": "1",
        "ProcId": "0",
        TEST_ATTRIBUTE: "true",
    }
    return "".join(f"{name} = {value}\n" for name, value in attributes.items())
