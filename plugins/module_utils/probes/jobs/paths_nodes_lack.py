"""The `paths_nodes_lack` section. A path that the access point lacks as well is only a user's slip."""

import contextlib
import errno
import os
import re
from typing import Dict

from ...condor.instance import LiveInstance
from ...condor.job_status import HELD
from ...condor.unopened_files import unopened_in
from ...model.redaction import redact_log
from ...model.sections.blame import PathsNodesLack
from ...system.deadlines import within
from ...system.errors import CannotTell
from ..declaring import probe
from ..node.mounts import require_answering

_LOG_BYTES, _MOST_JOBS, _MOST_PATHS, _SECONDS = 512 * 1024, 5000, 100, 5.0
# The log has no reasons, and only spares the schedd the question. 23.9 takes a starter's hold for an eviction.
_MAY_HAVE_HELD_A_JOB = re.compile(r"EXITING WITH STATUS (?:107|112)")
_HELD_FOR_A_MISSING_FILE = (
    f'JobStatus == {HELD} && HoldReasonSubCode == {errno.ENOENT} && ShouldTransferFiles =!= "YES"'
)


@probe(subset="jobs", daemon="SCHEDD")
def collect(instance: LiveInstance) -> PathsNodesLack:
    # Root must not tell the owner of a personal instance what lies in other people's folders.
    return {
        "changed": {}
        if instance.personal
        else within(2 * _SECONDS, "the search for held jobs' files", _present, instance)
    }


def _present(instance: LiveInstance) -> Dict[str, float]:
    try:
        log = instance.read_log(instance.config("SCHEDD").value("SHADOW_LOG"), _LOG_BYTES)
    except FileNotFoundError:
        # It has never started a job, as a CE's schedd does not.
        return {}
    if not _MAY_HAVE_HELD_A_JOB.search(log.text):
        return {}
    arguments = ["-allusers", "-limit", str(_MOST_JOBS), "-constraint", _HELD_FOR_A_MISSING_FILE, "-af", "HoldReason"]
    output = instance.ask("condor_q", *arguments, seconds=_SECONDS)
    if output.status:
        raise CannotTell(f"condor_q failed: {output.complaint()}")
    paths = dict.fromkeys(unopened.path for unopened in unopened_in(output.stdout))
    changed = {}
    for path in list(paths)[-_MOST_PATHS:]:
        with contextlib.suppress(CannotTell, OSError, ValueError):
            require_answering(instance, path)
            changed[redact_log(path)] = os.stat(path).st_ctime
    return changed
