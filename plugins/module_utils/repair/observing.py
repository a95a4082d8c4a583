"""The instance as a check sees it, so that a fix and the audit agree on what is wrong."""

import time

from ..checks.views import Host, Instance
from ..condor.instance import Installation
from ..model import snapshot
from ..probes.config import settings
from ..probes.declaring import Probe
from ..system.deadlines import once


@once
def observed(installation: Installation, *probes: Probe) -> Instance:
    document = {
        "name": installation.name,
        "config_path": installation.config_path,
        "owner": installation.owner.name,
        "owner_uid": installation.owner.uid,
        "sections": {
            each.section: snapshot.present(each.collect(installation)) for each in (*settings.PROBES, *probes)
        },
    }
    return Host("", snapshot.document("host", time.time(), instances=[document])).instances[0]
