"""The instance as a check sees it, so that a fix and the audit agree on what is wrong."""

import time

from ..checks.views import Host, Instance
from ..condor.instance import LiveInstance
from ..model import snapshot
from ..probes.config import settings
from ..probes.declaring import Probe
from ..system.deadlines import once


@once
def observed(instance: LiveInstance, *probes: Probe) -> Instance:
    document = {
        "name": instance.name,
        "config_path": instance.config_path,
        "owner": instance.owner.name,
        "owner_uid": instance.owner.uid,
        "sections": {each.section: snapshot.present(each.collect(instance)) for each in (*settings.PROBES, *probes)},
    }
    return Host("", snapshot.document("host", time.time(), instances=[document])).instances[0]
