"""The instance as a check sees it, so that a fix and the audit agree on what is wrong."""

import time
from typing import Callable

from ..checks.views import Host, Instance
from ..condor.instance import LiveInstance
from ..model import snapshot
from ..model.sections.documents import InstanceDocument
from ..model.typed import Section
from ..probes.config import settings
from ..probes.declaring import section_of
from ..system.deadlines import once


@once
def observed(instance: LiveInstance, *probes: Callable[[LiveInstance], Section]) -> Instance:
    document: InstanceDocument = {
        "name": instance.name,
        "config_path": instance.config_path,
        "owner": instance.owner.name,
        "owner_uid": instance.owner.uid,
        "sections": {section_of(probe): snapshot.present(probe(instance)) for probe in (settings.collect, *probes)},
    }
    return Host("", snapshot.host_document(time.time(), [document])).instances[0]
