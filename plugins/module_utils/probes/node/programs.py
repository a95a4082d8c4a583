"""The `programs` section: what the configuration will run, and its account cannot."""

import re
from typing import Dict, List, Tuple

from ...condor.config import Config
from ...condor.daemons import running_configs
from ...condor.instance import LiveInstance
from ...condor.programs import FEATURE, Program, programs_of
from ...model.redaction import redact_log
from ...model.sections.programs import ProgramFault, Programs
from ...system.errors import CannotTell, reason_for
from ..config.settings import stored
from ..declaring import probe
from .mounts import MountIsDown, NotMounted
from .runnable import Runner


@probe(subset="files")
def collect(instance: LiveInstance) -> Programs:
    running = running_configs(instance)
    configs = list(dict.fromkeys([*(instance.config(loaded.daemon) for loaded in running), *running]))
    listed = instance.daemon_list()
    found = [(program, config) for config in configs for program in programs_of(config, listed, instance.personal)]
    distinct: Dict[Tuple[str, str, str], Tuple[Program, Config]] = {}
    for program, config in sorted(found, key=lambda pair: pair[0].use.stake == FEATURE):
        distinct.setdefault((program.path, program.use.account, program.use.form), (program, config))
    masters_path = instance.master.environment().get("PATH", "") if instance.master else ""
    faults: List[ProgramFault] = []
    gaps, notes = [], []
    for program, config in distinct.values():
        search_path = [*_own_search_path(program, config), *masters_path.split(":")]
        try:
            problem, mount = Runner(instance, program.use, search_path).problem(program.path), ""
        except MountIsDown as error:
            problem, mount = f"needs the mount {error.point}, which is down", error.point
        except NotMounted as error:
            notes.append(str(error))
            continue
        except (CannotTell, OSError) as error:
            gaps.append(reason_for(error))
            continue
        if problem:
            faults.append(_fault(program, config.daemon, problem, mount))
    return {"examined": len(distinct), "faults": faults, "gaps": gaps, "notes": notes}


def _own_search_path(program: Program, config: Config) -> List[str]:
    """A cron job, a daemon and a job can each be given a PATH."""
    name = program.knob.name
    knobs = [re.sub(r"(?i)_EXECUTABLE$", "_ENV", name), f"{name}_ENVIRONMENT", "STARTER_JOB_ENVIRONMENT"]
    return ":".join(re.findall(r"""\bPATH=([^\s;"']+)""", " ".join(map(config.value, knobs)))).split(":")


def _fault(program: Program, daemon: str, problem: str, mount: str) -> ProgramFault:
    # What follows a space was meant as arguments, which may be secret.
    first, *more = program.path.split()
    return {
        "path": redact_log(first) + (" ..." if more else ""),
        "knob": stored(program.knob),
        "daemon": daemon,
        "stake": program.use.stake,
        "consequence": program.use.consequence,
        "problem": redact_log(problem),
        "mount": mount,
    }
