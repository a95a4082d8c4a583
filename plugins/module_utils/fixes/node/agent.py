"""agent: one file that belongs to root, and one cron job appended to the site's list."""

import base64
import os
import re
import sys
import zlib
from typing import List

from ...condor.daemons import daemons
from ...condor.instance import LiveInstance
from ...model.agent_attributes import CLOSED_UNTIL, PREFIX, PREFIX_IS_ADDED, RUN_SECONDS
from ...model.site_checks import NAME
from ...model.snapshot import Json
from ...model.steps import Invalid
from ...repair.change import Change, Repair
from ...repair.operations import ReplaceFile
from ...state.dropin import INTEGER, Entry, Setting
from ...system import commands, safe_files
from ...system.errors import Refused
from ..closing import Closure, closing_settings, cron_job, refuse_changed_policy
from ..declaring import fix
from .agent_program import is_current, make_program

FOLDER, FILE_NAME = "/usr/local/sbin", "htcondor-medic-agent"
_SUBJECT = "cron job"
_WHY = "The node agent publishes this node's health in its ad. agent.yml with medic_agent_state=absent removes it."
_GATE_GOES = "this takes the gate away, and opens the node if it is closed. medic_agent_gate=true keeps the gate"
# The agent has had its say by then, or never will.
_TRIAL_SECONDS = RUN_SECONDS + 10


@fix("agent", effect="reconfig only; no job is disturbed", order=900, selectable=False, closes_node=True)
def prepare(repair: Repair, arguments: Json) -> Change:
    instance, daemon = repair.instance, arguments["daemon"]
    if instance.personal or os.geteuid() != 0:
        raise Refused("the agent's file must belong to root, so it needs root and an instance that root starts")
    path = f"{safe_files.real_path(FOLDER)}/{FILE_NAME}"
    if arguments["state"] == "absent":
        removal = ReplaceFile(path, None)
        return Change(removals=repair.subjects("agent"), after_reconfig=[removal] if removal.needed else [])
    if repair.options.export:
        raise Refused("the agent is a file as well as settings, so it cannot be exported")
    if daemons(instance)[daemon].process is None:
        raise Refused(f"the {daemon.lower()} is not running, so the agent could not be verified")
    safe_files.refuse_read_only(os.path.dirname(path))
    version = arguments["version"]
    installed = safe_files.read_file(path)
    if installed and is_current(installed.content, version):
        content = installed.content
    else:
        content = make_program(base64.b64decode(repair.options.payload["agent"]), version)
    group, mode = (instance.condor_account().gid, 0o750) if arguments.get("private") else (0, 0o755)
    write = ReplaceFile(path, safe_files.File(content, 0, group, mode))
    if write.needed:
        _try_out(instance, content, version)
    gated = (arguments["gate"] or arguments.get("site_gate")) and daemon == "STARTD"
    gate = _gate_settings(repair, arguments) if gated else []

    had_gate = any(CLOSED_UNTIL in knob.raw for knob in instance.config(daemon) if knob.file == repair.dropin_path)

    def examine(candidate: LiveInstance) -> None:
        if gated:
            refuse_changed_policy(instance, candidate, "Or install the agent without a gate")

    return Change(
        operations=[write] if write.needed else [],
        entries=[Entry(_SUBJECT, _WHY, [*_cron_settings(repair, daemon, path, arguments), *gate])],
        examine=examine,
        # A schedd reads its list of cron jobs only as it starts, and is never restarted for this.
        verify=(lambda now: _not_published(now.instance, version)) if daemon == "STARTD" else None,
        verify_seconds=_TRIAL_SECONDS + 20,
        warnings=[_GATE_GOES] if had_gate and not gated and daemon == "STARTD" else [],
    )


def _digest(version: str) -> str:
    return version.rpartition("+")[2].upper()


def _gate_settings(repair: Repair, arguments: Json) -> List[Setting]:
    """A startd forgets the old agent's word with its cron job, so the new gate inherits a closure that is in force."""
    # Named after the version, so that the startd publishes its cron job after the agent's, whose time it reads.
    name = f"GATE_{_digest(arguments['version'])}"
    config, record = repair.instance.config("STARTD"), f"MEDIC_{name}_INHERITED"
    is_installed = config.value(f"MEDIC_{name}_ADMITS")
    inherited = int(config.number(record, 0)) if is_installed else _closed_until(repair.instance)
    closure = Closure(name, CLOSED_UNTIL, _TRIAL_SECONDS if arguments.get("site_gate") else 0, inherited)
    recorded = [Setting(record, str(inherited), INTEGER, "STARTD")] if inherited else []
    return [*recorded, *closing_settings(repair, closure)]


def _closed_until(instance: LiveInstance) -> int:
    """0 if the gate is open."""
    output = _ask_each_slot(instance, f"{CLOSED_UNTIL} > time() ? {CLOSED_UNTIL} : 0")
    if output.status:
        raise Refused(f"the startd could not be asked whether its gate is closed: {output.complaint()}")
    return max((int(word) for word in output.stdout.split() if word.isdigit()), default=0)


def _cron_settings(repair: Repair, daemon: str, path: str, arguments: Json) -> List[Setting]:
    # A startd runs a job with a new name at a reconfig, which lets an upgrade be verified at once.
    job = f"MEDIC_{_digest(arguments['version'])}" if daemon == "STARTD" else "MEDIC"
    # Each node has a period of its own, so nodes that start together drift apart.
    spread = zlib.crc32(repair.instance.config().value("FULL_HOSTNAME").encode()) % 1000 / 10000
    values = {"EXECUTABLE": path, "MODE": "Periodic", "PERIOD": f"{round(arguments['interval'] * (1 - spread))}s"}
    if daemon == "STARTD":
        values.update(PREFIX=PREFIX, ENV=f"{PREFIX_IS_ADDED}=1")
    if arguments.get("site_checks"):
        values["ARGS"] = " ".join(map(_site_check_name, arguments["site_checks"]))
    return cron_job(repair, daemon, job, values)


def _site_check_name(name: str) -> str:
    if not re.fullmatch(NAME, name):
        raise Refused(f"{name!r} is not the name of a site's check")
    return name


def _try_out(instance: LiveInstance, content: bytes, version: str) -> None:
    """Run the new file as HTCondor would, before it is installed."""
    trial = instance.tools.scratch_file()
    with open(trial, "wb") as file:
        file.write(content)
    os.chmod(trial, 0o644)
    condor = instance.condor_account()
    try:
        output = commands.run([sys.executable, trial], _TRIAL_SECONDS, instance.tools.env, condor)
    except PermissionError:
        raise Refused(
            f"{condor.name} may not run {sys.executable}. Set ansible_python_interpreter to the system's"
        ) from None
    if output.status or version not in output.stdout:
        raise Invalid(f"the agent does not run as {condor.name}: {output.complaint()}")


def _not_published(instance: LiveInstance, version: str) -> str:
    output = _ask_each_slot(instance, "MedicVersion")
    if output.status:
        return f"the startd could not be asked: {output.complaint()}"
    return "" if version in output.stdout.split() else "the startd's ad has no word from the agent"


def _ask_each_slot(instance: LiveInstance, expression: str) -> commands.Output:
    return instance.ask("condor_status", "-direct", daemons(instance)["STARTD"].address, "-af", expression)
