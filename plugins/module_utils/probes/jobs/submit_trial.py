"""The `submit_trial` section: the settings with which condor_submit makes no job, not even the plainest.

A refusal by the tool leaves no trace in any log or queue. The trial is a dry run, and submits nothing.
"""

import contextlib
import os
import re
from typing import Callable, Dict, Iterator, List, Mapping

from ...condor.config import Knob, as_written, plain_name
from ...condor.instance import LiveInstance
from ...model.redaction import redact_log, without
from ...model.sections.submit_trial import SubmitFault, SubmitTrial
from ...system.commands import Output, TimedOut
from ..config.settings import secrets_of, stored_raw
from ..declaring import probe

_JOB = "executable = /bin/sh\ntransfer_executable = false\nqueue\n"
_READ_BY_SUBMIT = (
    r"DEFAULT_(?:UNIVERSE|RANK|IO_)|JOB_DEFAULT_|APPEND_|SUBMIT_(?!REQUIREMENT_)|SYSTEM_SUBMIT_|ARCH$|OPSYS"
)
_READ_BY_SUBMIT_DAG = r"DAGMAN_.*(?:_FILE|_ON_EXIT_REMOVE|_GETENV)$"
_OF_THE_SCHEDDS_PLACE = r"SCHEDD_(?:NAME|HOST|ADDRESS_FILE)$"
_SCHEDD_SECONDS = 3.0
# A dry run would run these programs, or ask the credd. node.program judges them.
_NO_CREDENTIALS = {
    "SEC_CREDENTIAL_PRODUCER": "",
    "SEC_CREDENTIAL_STORER": "",
    "LOCAL_CREDMON_PROVIDER_NAME": "",
    "SUBMIT_ADD_LOCAL_CREDMON_PROVIDERS": "false",
}
# HTCondor detects these, so it lists no default for them. condor_submit needs a value, and takes any.
_IN_PLACE_OF_DETECTED = {"ARCH": "ANY", "OPSYS": "ANY"}
_MOST_SETTINGS = 20

Trial = Callable[[LiveInstance, Mapping[str, str]], Output]


@probe(subset="jobs", daemon="SCHEDD")
def collect(instance: LiveInstance) -> SubmitTrial:
    if instance.second_daemon:
        return {"faults": []}
    faults = list(_faults(instance, "condor_submit", _submit, _READ_BY_SUBMIT))
    faults = faults or list(_faults(instance, "condor_submit_dag", _submit_dag, _READ_BY_SUBMIT_DAG))
    # A schedd that is slow to answer has checks of its own.
    with contextlib.suppress(TimedOut):
        faults += _faults(instance, "condor_q", _find_the_schedd, _OF_THE_SCHEDDS_PLACE)
    return {"faults": faults}


def _faults(instance: LiveInstance, tool: str, trial: Trial, pattern: str) -> Iterator[SubmitFault]:
    """A failure counts only if it goes with a setting. Any other may be the trial's own, as when it runs as root."""
    config = instance.config()
    knobs: List[Knob] = [knob for knob in as_written(config.set_by_site()) if re.match(pattern, plain_name(knob.name))]
    knobs = [knob for knob in knobs if knob.file and plain_name(knob.name) not in _NO_CREDENTIALS]
    if not knobs or not trial(instance, {}).status:
        return
    defaults = {**config.defaults(), **_IN_PLACE_OF_DETECTED}
    stock: Dict[str, str] = {knob.name: defaults.get(plain_name(knob.name), "") for knob in knobs}
    if trial(instance, stock).status:
        return
    for knob in knobs[:_MOST_SETTINGS]:
        output = trial(instance, {name: value for name, value in stock.items() if name != knob.name})
        if output.status:
            message = " ".join(without(set.union(*secrets_of(instance)), output.stderr).split())
            # What follows is the job's whole expression, with every setting that went into it.
            message = re.sub(r"(Parse error in expression: \S+) = .*", r"\1", message)
            yield {"tool": tool, "message": redact_log(message)[:300], "knob": stored_raw(knob)}


def _submit(instance: LiveInstance, knobs: Mapping[str, str]) -> Output:
    return _dry_run(instance, instance.tools.scratch_file(_JOB), knobs)


def _submit_dag(instance: LiveInstance, knobs: Mapping[str, str]) -> Output:
    dag = instance.tools.scratch_file(f"JOB trial {instance.tools.scratch_file(_JOB)}\n")
    output = instance.tools.run("condor_submit_dag", "-no_submit", dag, knobs=knobs)
    return output if output.status else _dry_run(instance, f"{dag}.condor.sub", knobs)


def _find_the_schedd(instance: LiveInstance, knobs: Mapping[str, str]) -> Output:
    """As condor_submit would, which a dry run leaves out. The other probes give a schedd's address."""
    return instance.ask("condor_q", "-limit", "1", "-allusers", "-af", "ProcId", knobs=knobs, seconds=_SCHEDD_SECONDS)


def _dry_run(instance: LiveInstance, path: str, knobs: Mapping[str, str]) -> Output:
    return instance.tools.run("condor_submit", "-dry-run", os.devnull, path, knobs={**_NO_CREDENTIALS, **knobs})
