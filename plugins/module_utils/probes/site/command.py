"""A site's check that is a program, with the exit statuses of a Nagios plug-in."""

import contextlib
import os
import time
from typing import List, Set

from ...condor.instance import LiveInstance
from ...model.sections.site import FAILED, PASSED, SiteResult
from ...model.site_checks import SiteCheck
from ...model.withholding.programs import without_secrets
from ...system import commands
from ...system.accounts import account_named, account_numbered
from ...system.commands import Account
from ...system.errors import CannotTell
from ..config.settings import secrets_of

_NAGIOS_UNKNOWN = 3
_MARK = "MEDIC_SITE_CHECK"
_LINES, _LINE_CHARACTERS = 6, 240


def run(instance: LiveInstance, entry: SiteCheck, seconds: float) -> SiteResult:
    argv, account = entry["command"], _account(instance, entry.get("user", ""))
    program = os.path.basename(argv[0])
    failed: SiteResult = {"state": FAILED, "subject": argv[0]}
    stuck = _stuck_earlier_run(instance, entry["name"], account, seconds)
    if stuck:
        return {**failed, "said": f"{program} hangs: an earlier run, pid {stuck}, cannot even be killed."}
    env = {"CONDOR_CONFIG": instance.config_path, "HOME": account.home, "USER": account.name, _MARK: entry["name"]}
    try:
        status, text = commands.run_foreign(argv, seconds, env, account)
    except OSError as error:
        raise CannotTell(f"{account.name} cannot run {argv[0]}: {_why_not(argv[0], error)}") from None
    if status == 0:
        return {"state": PASSED}
    first, *rest = _lines(without_secrets(text, argv[1:], _secrets_in_settings(instance))) or [""]
    said = f": {first}" if first else ", and printed nothing."
    if status is None:
        return {**failed, "said": f"{program} did not finish within {seconds:.0f} s{said}", "details": rest}
    if status == _NAGIOS_UNKNOWN:
        raise CannotTell(f"{program} exited with status 3{said}")
    ending = f"exited with status {status}" if status > 0 else f"was killed by signal {-status}"
    return {**failed, "said": f"{program} {ending}{said}", "details": rest, "exit_status": status}


def _account(instance: LiveInstance, user: str) -> Account:
    account = account_named(user) if user else _condor_account(instance)
    if account is None:
        raise CannotTell(f"there is no user {user}")
    if os.geteuid() not in (0, account.uid):
        looker = account_numbered(os.geteuid()).name
        raise CannotTell(f"it must run as {account.name}, and this host was examined as {looker}, without root")
    return account


def _condor_account(instance: LiveInstance) -> Account:
    try:
        return instance.condor_account()
    except CannotTell:
        # A mistake in the configuration must not keep the site's checks from closing the node.
        account = account_named("condor")
        if account is None:
            raise
        return account


def _stuck_earlier_run(instance: LiveInstance, name: str, account: Account, seconds: float) -> int:
    """A process in a hung mount outlives SIGKILL, and each run would add another."""
    waiting = (process for process in instance.processes if process.state == "D")
    overdue = (process for process in waiting if time.time() - process.started > seconds)
    own = (process for process in overdue if process.real_uid() == account.uid)
    return next((process.pid for process in own if process.environment().get(_MARK) == name), 0)


def _why_not(program: str, error: OSError) -> str:
    is_script_of_nothing = isinstance(error, FileNotFoundError) and os.path.isfile(program)
    return "its interpreter is missing" if is_script_of_nothing else str(error.strerror)


def _secrets_in_settings(instance: LiveInstance) -> Set[str]:
    with contextlib.suppress(CannotTell, OSError):
        passwords, opaque_words = secrets_of(instance)
        return passwords | opaque_words
    return set()


def _lines(text: str) -> List[str]:
    """What follows a bar on a plug-in's first line is data for graphs."""
    lines = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    words, _, graphs = lines[0].partition("|") if lines else ("", "", "")
    lines[:1] = [words.rstrip()] if "=" in graphs else lines[:1]
    return [line[:_LINE_CHARACTERS] for line in lines[:_LINES]]
