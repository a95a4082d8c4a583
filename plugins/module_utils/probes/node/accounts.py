"""The `accounts` section: accounts that the daemons act as, or whose jobs the schedd has had, and that are gone."""

import contextlib
import re
import time
from typing import Dict, Iterator

from ...condor.instance import LiveInstance
from ...condor.logs import read_end
from ...model.sections.programs import CONDOR_USER, JOB_OWNER, NOBODY, Accounts
from ...system.accounts import account_named
from ...system.errors import CannotTell
from ..declaring import probe
from .mounts import require_answering

MAX_OWNERS = 50
_END_BYTES = 64 * 1024
_LATELY_SECONDS = 24 * 3600
# The schedd's records of users have the cluster 0, and outlast their jobs.
_IN_THE_QUEUE = re.compile(r'(?m)^103 0?([1-9]\d*)\.-?\d+ (Owner|OsUser) "([\w.$-]+)"$')
_BANNER = re.compile(r'\n\*\*\* .* Owner = "(?P<owner>[\w.$-]+)" CompletionDate = (?P<ended>\d{1,12})')
_OS_USER = re.compile(r'\nOsUser = "([\w.$-]+)"')


@probe(subset="daemons")
def collect(instance: LiveInstance) -> Accounts:
    if instance.personal:
        return {"missing": {}}
    wanted: Dict[str, str] = {}
    if "SCHEDD" in instance.daemon_list():
        wanted.update(_latest_owners(instance))
    if "STARTD" in instance.daemon_list() and not instance.config("STARTD").value("NOBODY_SLOT_USER"):
        wanted["nobody"] = NOBODY
    if not instance.tools.env.get("CONDOR_IDS") and not instance.config().value("CONDOR_IDS"):
        wanted["condor"] = CONDOR_USER
    return {"missing": {name: use for name, use in wanted.items() if account_named(name) is None}}


def _latest_owners(instance: LiveInstance) -> Dict[str, str]:
    """The ends of the queue's file and of the history have the latest jobs, and cost no query."""
    attributes = _IN_THE_QUEUE.findall(_end_of(instance, "JOB_QUEUE_LOG"))
    # Where a job has both, OsUser is its account.
    by_cluster = {cluster: name for wanted in ("Owner", "OsUser") for cluster, key, name in attributes if key == wanted}
    names = list(_lately_ended(_end_of(instance, "HISTORY")))
    latest_first = dict.fromkeys(reversed([*names, *by_cluster.values()]))
    return dict.fromkeys(list(latest_first)[:MAX_OWNERS], JOB_OWNER)


def _lately_ended(history: str) -> Iterator[str]:
    """A banner follows each job's ad. The first ad may have lost its beginning."""
    banners = list(_BANNER.finditer(history))
    for before, banner in zip([None, *banners], banners):
        is_whole = before is not None or " Offset = 0 " in banner[0]
        if is_whole and time.time() - int(banner["ended"]) < _LATELY_SECONDS:
            account = _OS_USER.search(history, before.end() if before else 0, banner.start())
            yield account[1] if account else banner["owner"]


def _end_of(instance: LiveInstance, knob: str) -> str:
    """Other checks judge the file itself."""
    path = instance.config("SCHEDD").value(knob)
    with contextlib.suppress(CannotTell, OSError):
        require_answering(instance, path)
        return read_end(path, _END_BYTES).text
    return ""
