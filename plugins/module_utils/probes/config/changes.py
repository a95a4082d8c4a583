"""The `setting_changes` section: which config files were written within the window, since the installation."""

import contextlib
import os
from typing import Dict

from ...condor.instance import LiveInstance
from ...model.sections.setting_changes import SettingChanges
from ...system.deadlines import within
from ...system.errors import CannotTell
from ..declaring import probe
from ..node.log_events import whole_log
from ..node.timeline import config_times, window_start
from .files import FILES_SECONDS

_OF_THE_LOG = ("MASTER_LOG", "LOG", "LOCAL_DIR", "TRUNC_MASTER_LOG_ON_OPEN")


@probe(subset="config")
def collect(instance: LiveInstance) -> SettingChanges:
    instance.config()
    edited = within(FILES_SECONDS, "the folder of the configuration", _edited_files, instance)
    if not edited:
        return {"files": []}
    from .earlier_values import described

    return described(instance, edited)


def _edited_files(instance: LiveInstance) -> Dict[str, float]:
    times, since = config_times(instance), window_start(instance)
    if max(times.values(), default=0) < since:
        return {}
    installed, config = _first_start(instance) + 1, instance.config()
    # Their edit may be why MasterLog begins anew.
    of_the_log = {knob.file for knob in map(config.knob, _OF_THE_LOG) if knob} - {instance.config_path}
    arrivals = {path: _arrival(path, times) for path in times if os.path.isfile(path)}
    return {
        os.path.normpath(path): when
        for path, when in arrivals.items()
        if when >= since and (when >= installed or path in of_the_log)
    }


def _arrival(path: str, times: Dict[str, float]) -> float:
    """`mv` and `rsync -a` keep a file's old date, but change it and its folder in one moment."""
    folder_written = times.get(os.path.dirname(path), 0)
    was_moved_in = abs(os.stat(path).st_ctime - folder_written) < 0.1
    return max(times[path], folder_written) if was_moved_in else times[path]


def _first_start(instance: LiveInstance) -> float:
    """What was written before it is the installation. 0 where MasterLog no longer shows it."""
    with contextlib.suppress(CannotTell, OSError), whole_log(instance, "MASTER") as log:
        return 0 if log.has_lost_its_beginning else log.time_at(0) or 0
    return 0
