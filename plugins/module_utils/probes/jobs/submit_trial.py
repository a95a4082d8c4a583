"""The `submit_trial` section: the settings with which condor_submit makes no job, not even the plainest.

A refusal by the tool leaves no trace in any log or queue. The trial is a dry run, and submits nothing.
"""

import contextlib
import os
import re
from typing import Callable, Dict, Iterator, List, Mapping, Tuple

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
_READ_BY_SUBMIT_DAG = r"DAGMAN_"
_OF_THE_SCHEDDS_PLACE = r"SCHEDD_(?:NAME|HOST|ADDRESS_FILE)$"
_SCHEDD_SECONDS = 3.0
_DAG_SECONDS = 5.0
# A dry run would run these programs, or ask the credd. node.program judges them.
_NO_CREDENTIALS = {
    "SEC_CREDENTIAL_PRODUCER": "",
    "SEC_CREDENTIAL_STORER": "",
    "LOCAL_CREDMON_PROVIDER_NAME": "",
    "SUBMIT_ADD_LOCAL_CREDMON_PROVIDERS": "false",
}
# A dry run that finds no address of the schedd would ask the collector, and wait for it.
_NO_COLLECTOR = {"COLLECTOR_HOST": ""}
# After a warning, root's condor_submit_dag goes on as the condor user, who cannot open the trial's files.
_STAY_ROOT = {"CONDOR_IDS": "0.0"}
# HTCondor detects these, so it lists no default for them. condor_submit needs a value, and takes any.
_IN_PLACE_OF_DETECTED = {"ARCH": "ANY", "OPSYS": "ANY"}
_MOST_SETTINGS = 20

Trial = Callable[[LiveInstance, Mapping[str, str]], Output]


@probe(subset="jobs", daemon="SCHEDD")
def collect(instance: LiveInstance) -> SubmitTrial:
    if instance.second_daemon:
        return {"faults": []}
    faults, gaps = _outcome(instance, "condor_submit", _submit, _READ_BY_SUBMIT)
    if not faults and not gaps:
        faults, gaps = _outcome(instance, "condor_submit_dag", _submit_dag, _READ_BY_SUBMIT_DAG)
    # A schedd that is down or slow to answer has checks of its own.
    with contextlib.suppress(TimedOut):
        faults += _outcome(instance, "condor_q", _find_the_schedd, _OF_THE_SCHEDDS_PLACE)[0]
    return {"faults": faults, "gaps": gaps}


def _outcome(instance: LiveInstance, tool: str, trial: Trial, pattern: str) -> Tuple[List[SubmitFault], List[str]]:
    """The settings that fail the trial, or else a gap for a failure that none of them explains."""
    knobs = [knob for knob in as_written(instance.config().set_by_site()) if re.match(pattern, plain_name(knob.name))]
    knobs = [knob for knob in knobs if knob.file and plain_name(knob.name) not in _NO_CREDENTIALS]
    if not knobs:
        return [], []
    output = trial(instance, {})
    if not output.status:
        return [], []
    faults = list(_faults(instance, tool, trial, knobs))
    gap = f"a dry run of {tool} fails, and no single setting explains it: {_message(instance, output)}"
    return faults, [] if faults else [gap.rstrip(": ")]


def _faults(instance: LiveInstance, tool: str, trial: Trial, knobs: List[Knob]) -> Iterator[SubmitFault]:
    defaults = {**instance.config().defaults(), **_IN_PLACE_OF_DETECTED}
    stock: Dict[str, str] = {knob.name: defaults.get(plain_name(knob.name), "") for knob in knobs}
    if trial(instance, stock).status:
        return
    for knob in knobs[:_MOST_SETTINGS]:
        output = trial(instance, {name: value for name, value in stock.items() if name != knob.name})
        if output.status:
            yield {"tool": tool, "message": _message(instance, output), "knob": stored_raw(knob)}


def _message(instance: LiveInstance, output: Output) -> str:
    message = " ".join(without(set.union(*secrets_of(instance)), output.stderr).split())
    # What follows is the job's whole expression, with every setting that went into it.
    return redact_log(re.sub(r"(Parse error in expression: \S+) = .*", r"\1", message))[:300]


def _submit(instance: LiveInstance, knobs: Mapping[str, str]) -> Output:
    return _dry_run(instance, instance.tools.scratch_file(_JOB), knobs)


def _submit_dag(instance: LiveInstance, knobs: Mapping[str, str]) -> Output:
    dag = instance.tools.scratch_file(f"JOB trial {instance.tools.scratch_file(_JOB)}\n")
    # The tools of an instance without root cannot create a file in the scratch folder.
    os.rename(instance.tools.scratch_file(), f"{dag}.condor.sub")
    arguments = ["-no_submit", "-update_submit", dag]
    try:
        output = instance.tools.run("condor_submit_dag", *arguments, knobs=knobs, env=_STAY_ROOT, seconds=_DAG_SECONDS)
    except TimedOut:
        if instance.deadline.passed():
            raise
        # It waits for no daemon, so a setting may have sent it into a loop.
        return Output(1, "", f"It did not finish within {_DAG_SECONDS:.0f} s.")
    return output if output.status else _dry_run(instance, f"{dag}.condor.sub", knobs)


def _find_the_schedd(instance: LiveInstance, knobs: Mapping[str, str]) -> Output:
    """As condor_submit would, which a dry run leaves out. The other probes give a schedd's address."""
    return instance.ask("condor_q", "-limit", "1", "-allusers", "-af", "ProcId", knobs=knobs, seconds=_SCHEDD_SECONDS)


def _dry_run(instance: LiveInstance, path: str, knobs: Mapping[str, str]) -> Output:
    overrides = {**_NO_CREDENTIALS, **_NO_COLLECTOR, **knobs}
    return instance.tools.run("condor_submit", "-dry-run", os.devnull, path, knobs=overrides)
