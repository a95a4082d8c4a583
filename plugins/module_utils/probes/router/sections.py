"""The sections of an instance that runs a Job Router."""

import time

from ...condor.daemons import running_config
from ...condor.installation import Installation
from ...condor.logs import read_tail
from ...deadlines import once
from ...snapshot import Json
from ..base import Probe
from . import log


@once
def router_log(installation: Installation) -> Json:
    return log.section(read_tail(running_config(installation, "JOB_ROUTER").value("JOB_ROUTER_LOG")).text, time.time())


PROBES = [Probe("router_log", "router", router_log)]
