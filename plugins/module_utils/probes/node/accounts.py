"""The `accounts` section: accounts that the daemons act as, or that submit jobs, and that are gone."""

import contextlib
import itertools
import re
import time
from typing import Dict, Iterator

from ...condor.config import queue_file
from ...condor.instance import LiveInstance
from ...condor.logs import read_end
from ...model.sections.programs import CONDOR_USER, JOB_OWNER, LEAVER, NOBODY, SUBMITTER, Accounts
from ...system.accounts import account_named, removed_accounts
from ...system.errors import CannotTell
from ...system.walking import Budget, Entry, entries_in
from ..declaring import probe
from .mounts import require_answering, walk

MAX_OWNERS = 50
_MAX_REMOVED, _MAX_HOME_ENTRIES = 5, 2000
_SUBMIT_FILES = (".sub", ".submit", ".dag", ".jdl")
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
        removed = list(removed_accounts().items())[:_MAX_REMOVED]
        wanted.update((name, SUBMITTER) for name, home in removed if _has_a_new_submit_file(instance, home))
        wanted.update(_latest_owners(instance))
        wanted.update((name, LEAVER) for name, home in removed if name in wanted and _is_gone(instance, home))
    if "STARTD" in instance.daemon_list() and not instance.config("STARTD").value("NOBODY_SLOT_USER"):
        wanted["nobody"] = NOBODY
    if not instance.tools.env.get("CONDOR_IDS") and not instance.config().value("CONDOR_IDS"):
        wanted["condor"] = CONDOR_USER
    return {"missing": {name: use for name, use in wanted.items() if account_named(name) is None}}


def _has_a_new_submit_file(instance: LiveInstance, home: str) -> bool:
    """That tells a user who was about to submit from one who has left. Only names and dates are read."""
    budget = Budget(_MAX_HOME_ENTRIES, instance.deadline)
    with contextlib.suppress(CannotTell, OSError, IndexError):
        path, status = list(walk(instance, home))[-1]
        # A system's account has a folder such as /bin for its home.
        tops = entries_in(Entry(0, path, path, status), budget) if status.st_uid else ()
        for top in (each for each in tops if _is_new(each) and each.status.st_dev == status.st_dev):
            entries = itertools.chain([top], entries_in(top, budget))
            if any(each.name.endswith(_SUBMIT_FILES) and _is_new(each) for each in entries):
                return True
    return False


def _is_gone(instance: LiveInstance, home: str) -> bool:
    try:
        list(walk(instance, home))
    except (CannotTell, OSError) as error:
        return isinstance(error, FileNotFoundError)
    return False


def _is_new(entry: Entry) -> bool:
    return time.time() - entry.status.st_mtime < _LATELY_SECONDS


def _latest_owners(instance: LiveInstance) -> Dict[str, str]:
    """The ends of the queue's file and of the history have the latest jobs, and cost no query."""
    config = instance.config("SCHEDD")
    attributes = _IN_THE_QUEUE.findall(_end_of(instance, queue_file(config)))
    # Where a job has both, OsUser is its account.
    by_cluster = {cluster: name for wanted in ("Owner", "OsUser") for cluster, key, name in attributes if key == wanted}
    names = list(_lately_ended(_end_of(instance, config.value("HISTORY"))))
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


def _end_of(instance: LiveInstance, path: str) -> str:
    """Other checks judge the file itself."""
    with contextlib.suppress(CannotTell, OSError):
        require_answering(instance, path)
        return read_end(path, _END_BYTES).text
    return ""
