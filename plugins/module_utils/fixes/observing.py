"""The instance as a check sees it, so that a fix and the audit agree on what is wrong."""

import time

from .. import snapshot
from ..checks.views import Host, Instance
from ..condor.installation import Installation
from ..deadlines import once
from ..probes import config
from ..probes.base import Probe


@once
def observed(installation: Installation, *probes: Probe) -> Instance:
    document = {
        "name": installation.name,
        "config_path": installation.config_path,
        "owner": installation.owner.name,
        "owner_uid": installation.owner.uid,
        "sections": {each.section: snapshot.present(each.collect(installation)) for each in (*config.PROBES, *probes)},
    }
    return Host("", snapshot.document("host", time.time(), instances=[document])).instances[0]
