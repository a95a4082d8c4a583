"""The `config_loaded` section: where a running daemon's raw values are not the files'."""

import re
from typing import Dict, List, Optional

from ...condor.characters import words
from ...condor.config import Knob, parse_summary
from ...condor.daemons import NAMES_AT_ONCE, daemons, loaded_config, pending_edits, working_daemons
from ...condor.instance import LiveInstance
from ...model.sections.config import ConfigLoaded, Difference
from ...system.deadlines import Background
from ...system.errors import CannotTell, reason_for
from ..declaring import probe
from .settings import stored_raw


@probe(subset="daemons")
def collect(instance: LiveInstance) -> ConfigLoaded:
    names = [name for name in working_daemons(instance) if daemons(instance)[name].process]
    # A reconfig reaches the master first, so it is asked only if another daemon gives cause, or none can say.
    others = [name for name in names if name != "MASTER"]
    section: ConfigLoaded = {"differences": [], "gaps": []}
    _compare(instance, others, section)
    runtime = instance.config().flag("ENABLE_RUNTIME_CONFIG", False)
    if "MASTER" in names and (not others or runtime or section["differences"] or section["gaps"]):
        _compare(instance, ["MASTER"], section)
    return section


def _compare(instance: LiveInstance, names: List[str], section: ConfigLoaded) -> None:
    for work in [Background(_differences, instance, name) for name in names]:
        try:
            section["differences"] += work.result(instance.deadline, "HTCondor's tools")
        except CannotTell as error:
            section["gaps"].append(reason_for(error))


def _differences(instance: LiveInstance, daemon: str) -> List[Difference]:
    if not daemons(instance)[daemon].address:
        return []
    files, loaded = instance.config(daemon), loaded_config(instance, daemon)
    suspects: Dict[str, str] = {}
    for name in pending_edits(instance, daemon):
        prefix, _, plain = name.rpartition(".")
        if prefix.upper() in ("", *files.prefixes) or prefix.upper().startswith("GROUP_"):
            own = plain if prefix.upper() in files.prefixes else name
            suspects.setdefault(own.upper(), own)
    found: List[Difference] = []
    names = list(suspects.values())
    by_summary = {name: loaded.knob(name) for name in names}
    for name, running in {**by_summary, **_running(instance, daemon, names[:NAMES_AT_ONCE])}.items():
        in_files = files.knob(name)
        # The master gives each daemon an environment of its own, which no reconfig changes.
        if _words(in_files) != _words(running) and not (running and running.origin == "<Environment>"):
            running = loaded.knob(name) if running and _words(loaded.knob(name)) == _words(running) else running
            written, in_use = (stored_raw(knob) if knob else None for knob in (in_files, running))
            found.append({"daemon": daemon, "name": name, "files": written, "running": in_use})
    return found


def _words(knob: Optional[Knob]) -> List[str]:
    found = words(knob.raw) if knob else []
    return [found[0].lower()] if len(found) == 1 and found[0].lower() in ("true", "false") else found


def _running(instance: LiveInstance, daemon: str, names: List[str]) -> Dict[str, Optional[Knob]]:
    """A daemon's summary leaves out a value that equals the default, so each suspect is asked for by name."""
    if not names:
        return {}
    # CONDOR_VERSION is always there, which tells a refusal from a list of names that are all unset.
    wanted = "|".join(re.escape(name) for name in [*names, "CONDOR_VERSION"])
    address = daemons(instance)[daemon].address
    files = instance.config(daemon)
    prefixes = "".join(rf"^{re.escape(prefix)}\.|" for prefix in files.prefixes)
    output = instance.ask_briefly(
        "condor_config_val", "-address", address, "-dump", "-verbose", f"({prefixes}^)({wanted})$"
    )
    answers = files.with_knobs(parse_summary(output.stdout))
    if not answers.value("CONDOR_VERSION"):
        raise CannotTell(f"the {daemon.lower()} would not tell its settings: {output.complaint()}")
    return {name: answers.knob(name) for name in names}
