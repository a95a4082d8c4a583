"""clear_contact: set a parallel job's stale contact file aside, once nothing of the old run can write to it."""

import os
import time
from typing import Optional

from ...condor.classads import Ad, quote
from ...condor.job_status import HELD, IDLE, RUNNING
from ...model.sections.jobs import ContactFile
from ...model.snapshot import Json
from ...probes.jobs import contact_files
from ...repair.change import Change, Repair
from ...repair.operations import SetAside
from ...system import safe_files
from ...system.errors import CannotTell, Refused
from ...system.processes import process_table
from ..declaring import fix
from .pool_questions import job_ids, require_running, slots

STARTER_SECONDS = 120.0
# A startd tells the collector of a change within a few seconds.
_AD_DELAY = 10


@fix("clear_contact", effect="sets the file aside; a held job stays held", order=110)
def prepare(repair: Repair, arguments: Json) -> Change:
    require_running(repair, "SCHEDD")
    job = job_ids([arguments["job"]])[0]
    file, ad = _contact_file(repair, job), contact_files.parallel_jobs(repair.instance).get(job)
    if file is None or ad is None or ad["JobStatus"] not in (IDLE, RUNNING, HELD):
        return Change()
    if ad["JobStatus"] == RUNNING:
        raise Refused(
            f"job {job} is running, and no fix ends a run. If it cannot start, hold it with condor_hold, run this fix "
            "again, and only then release it"
        )
    path = f"{safe_files.real_path(os.path.dirname(file['path']))}/{contact_files.FILE_NAME}"
    return Change(
        operations=[_SetAsideWhenQuiet(repair, path, job)],
        verify=lambda now: f"{path} still has the old lines" if _contact_file(now, job) == file else "",
    )


def _contact_file(repair: Repair, job: str) -> Optional[ContactFile]:
    for sandbox in contact_files.sandboxes(repair.instance):
        text = contact_files.read_contact(sandbox) if contact_files.job_of(sandbox.name) == job else None
        if text:
            return contact_files.describe(f"{sandbox.path}/{contact_files.FILE_NAME}", text)
    return None


class _SetAsideWhenQuiet(SetAside):
    def __init__(self, repair: Repair, path: str, job: str) -> None:
        super().__init__(repair, path, os.lstat(path))
        self._repair, self._job = repair, job
        self.description += ", once the job's starters are gone"

    def perform(self) -> None:
        problem = self._repair.wait_until(self._what_still_runs, STARTER_SECONDS)
        if problem:
            raise Refused(f"{problem}, so the file stays. Run the fix again later, and do not release the job before")
        if safe_files.status_of(self.path):
            super().perform()

    def _what_still_runs(self, repair: Repair) -> str:
        ad = contact_files.parallel_jobs(repair.instance).get(self._job)
        if ad is None:
            return ""
        if ad["JobStatus"] == RUNNING:
            return f"job {self._job} is running"
        if ad.get("NumShadowStarts") and time.time() - ad.get("EnteredCurrentStatus", 0) < _AD_DELAY:
            return f"job {self._job} has only just stopped"
        shadows = (process for process in process_table() if process.name == "condor_shadow")
        if any(self._job in shadow.command_line().split() for shadow in shadows):
            return f"the shadow of job {self._job} is still running"
        busy = slots(repair, ["Name"], _running(ad))
        return f"{busy[0]['Name']} still runs a node of job {self._job}" if busy else ""


def _running(ad: Ad) -> str:
    """The slots that run any job of the cluster, on its way out or not."""
    schedd = str(ad.get("GlobalJobId", "")).partition("#")[0]
    if not schedd:
        raise CannotTell("the job has no GlobalJobId, so its starters cannot be looked for")
    prefix = f"{schedd}#{ad['ClusterId']}."
    return f'substr(GlobalJobId, 0, {len(prefix)}) == {quote(prefix)} && Activity != "Idle"'
