"""The `accounts` section: accounts that the daemons act as, or whose jobs the schedd has had, and that are gone."""

import contextlib
import re
from typing import Dict

from ...condor.instance import LiveInstance
from ...condor.logs import read_end
from ...model.sections.programs import CONDOR_USER, JOB_OWNER, NOBODY, Accounts
from ...system.accounts import account_named
from ...system.errors import CannotTell
from ..declaring import probe
from .mounts import require_answering

MAX_OWNERS = 50
_QUEUE_BYTES = 64 * 1024
# The schedd's records of users have the cluster 0, and outlast their jobs.
_OF_A_JOB = re.compile(r'(?m)^103 0?([1-9]\d*)\.-?\d+ (Owner|OsUser) "([\w.$-]+)"$')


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
    """The end of the queue's file has the latest submissions, until the schedd's next cleaning, and costs no query."""
    path, text = instance.config("SCHEDD").value("JOB_QUEUE_LOG"), ""
    # Other checks judge the file itself.
    with contextlib.suppress(CannotTell, OSError):
        require_answering(instance, path)
        text = read_end(path, _QUEUE_BYTES).text
    # Where a job has both, OsUser is its account.
    by_cluster = {
        cluster: name for cluster, _, name in sorted(_OF_A_JOB.findall(text), key=lambda at: at[1] != "Owner")
    }
    return dict.fromkeys(list(dict.fromkeys(reversed(list(by_cluster.values()))))[:MAX_OWNERS], JOB_OWNER)
