"""The shell command that applies a fix."""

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
    words = ["ansible-playbook", *run["inventory_arguments"], _playbook()]
    words += ["--limit", limit] if (limit := ",".join(hosts)) else []
    words += ["-e", f"medic_fixes={fix}"]
    words += ["-e", _assignment("medic_condor_configs", instance)] if instance.startswith("/") else []
    if fix in _REPEATED and (value := run["settings"][_REPEATED[fix]]):
        given = json.dumps({f"medic_{_REPEATED[fix]}": value}, separators=(",", ":"), default=str)
        # A bundle can supply these values, and Ansible would evaluate Jinja in them.
        words += [] if re.search(r"\{[{%#]", given) else ["-e", given]
    return shlex.join(words)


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


def _playbook() -> str:
    """A clone is not installed, so from another folder only its path finds it."""
    if Path.cwd() == _PROJECT:
        return "remediate.yml"
    installed = _PROJECT.parts[-3:] == ("ansible_collections", "medic", "htcondor")
    return "medic.htcondor.remediate" if installed else str(_PROJECT / "remediate.yml")


def _assignment(name: str, path: str) -> str:
    """A user can choose the path of a personal instance, and Ansible would evaluate Jinja in `name=path`."""
    if shlex.quote(path) == path and "," not in path:
        return f"{name}={path}"
    escaped = "".join(each if each.isprintable() and each not in '"\\' else f"\\U{ord(each):08x}" for each in path)
    return f'{{{name}: [!unsafe "{escaped}"]}}'
