"""The `bundle` section: an instance's files for a support bundle, with the secrets taken out."""

import contextlib
import functools
import os
import platform
import re
from typing import Callable, Dict, List

from ...condor.config import Config
from ...condor.instance import LiveInstance
from ...condor.logs import TAIL_BYTES
from ...model.redaction import redact_log_with_ads
from ...model.sections.bundle import BundleFiles
from ...system.deadlines import Background, Deadline, within
from ...system.errors import CannotTell, reason_for
from ..declaring import probe
from . import job_ads, settings

_SECONDS = 25.0
_STARTER_LOGS = 4
_HELPER_LOGS = {"SCHEDD": ["SHADOW_LOG"], "NEGOTIATOR": ["NEGOTIATOR_MATCH_LOG"], "MASTER": ["PROCD_LOG"]}
_USUAL_LOG_FOLDERS = {"batch": "/var/log/condor", "ce": "/var/log/condor-ce"}


@probe(subset="bundle", without_config=True)
def collect(instance: LiveInstance) -> BundleFiles:
    options = instance.options.get("bundle", {})
    left_out: Dict[str, str] = {}
    wanted: Dict[str, Callable[[], str]] = {"versions.txt": functools.partial(_versions, instance)}
    configs: List[Config] = []
    try:
        configs = [instance.config(name) for name in instance.daemon_list()]
        wanted.update(settings.dumps(instance))
        if "SCHEDD" in instance.daemon_list() and options.get("jobs"):
            wanted["jobs.ads"] = functools.partial(job_ads.read, instance, options["jobs"])
    except CannotTell as error:
        left_out["config"] = reason_for(error)
    try:
        for path in within(5, "the folder of the logs", _log_paths, instance, configs):
            read = functools.partial(_log, instance, path, options.get("log_bytes", TAIL_BYTES))
            wanted[f"logs/{os.path.basename(path)}"] = read
    except (CannotTell, OSError) as error:
        left_out["logs"] = reason_for(error)
    deadline = Deadline(instance.deadline.left(_SECONDS))
    started = {name: Background(work) for name, work in wanted.items()}
    files = {}
    for name, work in started.items():
        try:
            files[name] = work.result(deadline, "it")
        except (CannotTell, OSError) as error:
            left_out[name] = reason_for(error)
    return {"files": {name: text for name, text in files.items() if text}, "left_out": left_out, "users": _users()}


def _versions(instance: LiveInstance) -> str:
    lines = [f"CONDOR_CONFIG={instance.config_path}", " ".join(os.uname()), f"Python {platform.python_version()}"]
    with contextlib.suppress(OSError), open("/etc/os-release", encoding="utf-8", errors="replace") as file:
        lines += re.findall(r'(?m)^PRETTY_NAME="?([^"\n]*)', file.read())
    return instance.tools.run("condor_version").stdout + "\n".join(lines) + "\n"


def _log_paths(instance: LiveInstance, configs: List[Config]) -> List[str]:
    if not configs:
        # A running master works in its LOG.
        folder = instance.master.link("cwd") if instance.master else _USUAL_LOG_FOLDERS.get(instance.name)
        if not folder:
            raise CannotTell("without the configuration, the logs cannot be found")
        return [os.path.join(folder, name) for name in sorted(os.listdir(folder)) if name.endswith("Log")]
    if configs[0].flag("LOG_TO_SYSLOG", False):
        raise CannotTell("the daemons log to syslog")
    paths = []
    for config in configs:
        paths += [config.value(knob) for knob in (f"{config.daemon}_LOG", *_HELPER_LOGS.get(config.subsystem, []))]
        if config.subsystem == "STARTD":
            paths += _latest_starter_logs(config.value("STARTER_LOG"))
    return [path for path in paths if path not in ("", os.devnull)]


def _latest_starter_logs(stem: str) -> List[str]:
    folder, name = os.path.split(stem)
    try:
        logs = [log for log in os.scandir(folder) if re.fullmatch(re.escape(name) + r"(?:\.slot\w+)?", log.name)]
        logs.sort(key=lambda log: log.stat(follow_symlinks=False).st_mtime)
    except OSError:
        return []
    return [log.path for log in logs[-_STARTER_LOGS:]]


def _log(instance: LiveInstance, path: str, budget: int) -> str:
    try:
        tail = instance.read_log(path, budget)
        return redact_log_with_ads(tail.text)
    except FileNotFoundError:
        return ""


def _users() -> List[str]:
    """From the file: listing a directory service can take minutes."""
    with open("/etc/passwd", encoding="utf-8", errors="replace") as file:
        return [name for name, uid in re.findall(r"(?m)^([^:\n]+):[^:]*:(\d+):", file.read()) if int(uid) >= 1000]
