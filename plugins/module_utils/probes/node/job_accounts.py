"""The `job_accounts` section: accounts that jobs should run as, and that this node does not know."""

import contextlib
import glob
import os
import re
import time
from typing import Dict, List

from ...condor.config import Config
from ...condor.instance import LiveInstance
from ...model.sections.programs import JobAccounts, MissingAccount
from ...system.accounts import account_named
from ...system.errors import CannotTell
from ..config.settings import stored
from ..declaring import probe
from ..log_patterns import LogPattern, find_events
from .mounts import require_answering

_DAY = 24 * 3600
_NEWEST_LOGS = 8
_LOG_BYTES = 32 * 1024
_UNKNOWN_USER = LogPattern("unknown_user", re.compile(r'Uid for "(?P<name>[\w.@-]+)" not found in passwd file'))


@probe(subset="logs", daemon="STARTD")
def collect(instance: LiveInstance) -> JobAccounts:
    if instance.personal:
        return {"missing": []}
    config = Config(instance.config("STARTD"), "STARTER")
    named: Dict[str, MissingAccount] = {}
    for knob in config.matching(r"(?:NOBODY_SLOT|SLOT\d+(?:_\d+)?)_USER"):
        # The starter fills in the slot's name, which this process does not have.
        if knob.value.strip() and "STARTER_SLOT_NAME" not in knob.raw.upper():
            named[knob.value.strip()] = {"name": knob.value.strip(), "knob": stored(knob)}
    now = time.time()
    # With SOFT_UID_DOMAIN a job needs no account, so an earlier refusal no longer counts.
    for path in [] if config.flag("SOFT_UID_DOMAIN", False) else _latest_logs(instance, config, now):
        with contextlib.suppress(CannotTell, OSError):
            text = instance.read_log(path, _LOG_BYTES).text
            for event in find_events(text, [_UNKNOWN_USER], now, 20, config.value("DEBUG_TIME_FORMAT")):
                if now - (event["time"] or now) < _DAY:
                    named.setdefault(event["name"], {"name": event["name"], "line": event["line"]})
    return {"missing": [account for name, account in sorted(named.items()) if account_named(name) is None]}


def _latest_logs(instance: LiveInstance, config: Config, now: float) -> List[str]:
    log = config.value("STARTER_LOG")
    require_answering(instance, log)
    written = {}
    for path in glob.glob(glob.escape(log) + "*") if log.startswith("/") else []:
        with contextlib.suppress(OSError):
            written[path] = os.lstat(path).st_mtime
    recent = [path for path in written if now - written[path] < _DAY and not path.endswith(".old")]
    return sorted(recent, key=written.__getitem__)[-_NEWEST_LOGS:]
