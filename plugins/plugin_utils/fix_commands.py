"""The shell commands that apply a fix or a plan, and undo a run."""

import json
import re
import shlex
from collections.abc import Iterable
from pathlib import Path

from ..module_utils.snapshot import Json

_PROJECT = Path(__file__).resolve().parents[2]
# remediate.yml audits again, and would come to another result without these variables.
_REPEATED = {
    "wake_backoff": "thresholds",
    "quarantine": "thresholds",
    "unstick_job": "thresholds",
    "route_requirements": "route_values",
}


def fix_command(run: Json, fix: str, hosts: Iterable[str], instance: str) -> str:
    words = _start(run, "remediate")
    words += ["--limit", limit] if (limit := ",".join(hosts)) else []
    words += ["-e", f"medic_fixes={fix}"]
    words += ["-e", _assignment("medic_condor_configs", instance)] if instance.startswith("/") else []
    if fix in _REPEATED and (value := run["settings"][_REPEATED[fix]]):
        given = json.dumps({f"medic_{_REPEATED[fix]}": value}, separators=(",", ":"), default=str)
        # A bundle can supply these values, and Ansible would evaluate Jinja in them.
        words += [] if re.search(r"\{[{%#]", given) else ["-e", given]
    return shlex.join(words)


def follow_up_command(run: Json, playbook: str, name: str, value: str) -> str:
    """`playbook` on the instances of this run, with one variable."""
    configs = ",".join(run["settings"]["condor_configs"] or [])
    extra = ["-e", f"medic_condor_configs={shlex.quote(configs)}"] if configs else []
    return shlex.join([*_start(run, playbook), "-e", f"{name}={shlex.quote(value)}", *extra])


def hosts_of(fix: Json) -> list[str]:
    """remediate.yml audits first, so it also needs the hosts whose logs show the fault."""
    return list(dict.fromkeys([fix["host"], *fix.get("witnesses", [])]))


def with_hosts(command: str, hosts: list[str]) -> str:
    """One host's command, for all of `hosts`; with none, for every host."""
    words = shlex.split(command)
    if "--limit" in words:
        at = words.index("--limit")
        words[at : at + 2] = ["--limit", ",".join(hosts)] if hosts else []
    return shlex.join(words)


def _start(run: Json, playbook: str) -> list[str]:
    return ["ansible-playbook", *run["inventory_arguments"], _playbook(playbook)]


def _playbook(name: str) -> str:
    """A clone is not installed, so from another folder only its path finds it."""
    if Path.cwd() == _PROJECT:
        return f"{name}.yml"
    installed = _PROJECT.parts[-3:] == ("ansible_collections", "medic", "htcondor")
    return f"medic.htcondor.{name}" if installed else str(_PROJECT / f"{name}.yml")


def _assignment(name: str, path: str) -> str:
    """A user can choose the path of a personal instance, and Ansible would evaluate Jinja in `name=path`."""
    if shlex.quote(path) == path and "," not in path:
        return f"{name}={path}"
    escaped = "".join(each if each.isprintable() and each not in '"\\' else f"\\U{ord(each):08x}" for each in path)
    return f'{{{name}: [!unsafe "{escaped}"]}}'
