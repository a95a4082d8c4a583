"""The shell command that applies a fix."""

import shlex
from collections.abc import Iterable
from pathlib import Path

from ..module_utils.snapshot import Json

_PROJECT = Path(__file__).resolve().parents[2]


def fix_command(run: Json, fix: str, hosts: Iterable[str], instance: str) -> str:
    playbook = "remediate.yml" if Path.cwd() == _PROJECT else "medic.htcondor.remediate"
    words = ["ansible-playbook", *run["inventory_arguments"], playbook]
    words += ["--limit", limit] if (limit := ",".join(hosts)) else []
    words += ["-e", f"medic_fixes={fix}"]
    words += ["-e", _assignment("medic_condor_configs", instance)] if instance.startswith("/") else []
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


def _assignment(name: str, path: str) -> str:
    """A user can choose the path of a personal instance, and Ansible would evaluate Jinja in `name=path`."""
    if shlex.quote(path) == path and "," not in path:
        return f"{name}={path}"
    escaped = "".join(each if each.isprintable() and each not in '"\\' else f"\\U{ord(each):08x}" for each in path)
    return f'{{{name}: [!unsafe "{escaped}"]}}'
