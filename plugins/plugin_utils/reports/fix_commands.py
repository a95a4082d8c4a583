"""The shell commands that apply a fix or a plan, and undo a run."""

import json
import re
import shlex
from collections.abc import Iterable
from typing import Any

from ...module_utils.checks.engine import finding_id
from ...module_utils.model.fix_index import FIXES
from ...module_utils.model.snapshot import Json
from ..run.project import starting_words
from .text import JINJA_MARK, fold_every_host, natural

_MAX_LIMIT_CHARACTERS = 1000
_FINDINGS = "medic_findings="
_TARGETS = re.compile(rf" --limit \S+| -e {_FINDINGS}\S+")


def fix_command(run: Json, fix: str, hosts: Iterable[str], instance: str, finding: str = "") -> str:
    """With the id of a `finding`, the command leaves the hosts' other faults alone."""
    words = starting_words("remediate", run["inventory_arguments"])
    words += ["--limit", limit] if (limit := ",".join(hosts)) else []
    words += ["-e", f"medic_fixes={fix}"]
    # Saved logs do not tell which instance wrote them, so their findings have other ids than the live host's.
    words += ["-e", _FINDINGS + finding] if finding and not run.get("saved_files") else []
    words += run.get("repeated_arguments", [])
    words += ["-e", assignment("medic_condor_configs", [instance])] if instance.startswith("/") else []
    # A bundle supplies these, and remediate.yml would come to another result without them.
    for name in (name for name in FIXES[fix].variables if run["settings"][name]):
        given = assignment(f"medic_{name}", run["settings"][name])
        words += [] if given in words or JINJA_MARK.search(given) else ["-e", given]
    return shlex.join(words)


def entry_command(findings: list[Json]) -> str:
    """One command for the same fault on several hosts."""
    command: str = findings[0]["fix"]["command"]
    if len(findings) == 1:
        return command
    hosts = sorted({host for finding in findings for host in hosts_of(finding["fix"])}, key=natural)
    # Where a host takes part only as a witness or to run the fix, it may have the same fault under another entry.
    is_one_fault = set(hosts) == {finding["host"] for finding in findings}
    ids = [fault_id(findings[0])] if is_one_fault else [finding["id"] for finding in findings]
    words = [_FINDINGS + ",".join(ids) if word.startswith(_FINDINGS) else word for word in shlex.split(command)]
    at = words.index("--limit")
    words[at : at + 2] = _only_on(hosts)
    return shlex.join(words)


def follow_up_command(run: Json, playbook: str, name: str, value: str) -> str:
    """`playbook` on the hosts and instances of this run, with one variable."""
    repeated = [*run.get("follow_up_arguments", []), *run.get("repeated_arguments", [])]
    return shlex.join([*starting_words(playbook, run["inventory_arguments"]), *repeated, "-e", assignment(name, value)])


def without_targets(command: str) -> str:
    """What the commands of one entry must have in common."""
    return _TARGETS.sub("", command)


def chosen_findings(run: Json, findings: list[Json]) -> list[Json]:
    """Those that `medic_findings` leaves to be fixed."""
    ids, hosts = {word.lower() for item in run["settings"]["findings"] for word in item.split()}, set(run["hosts"])
    return [
        finding
        for finding in findings
        if not ids or finding["id"] in ids or (finding["host"] in hosts and fault_id(finding) in ids)
    ]


def fault_id(finding: Json) -> str:
    """A finding's id, whatever its host."""
    return finding_id(finding["check"], "*", finding["instance"], finding["cause"])


def hosts_of(fix: Json) -> list[str]:
    """remediate.yml audits first, so it also needs the hosts whose logs show the fault."""
    return list(dict.fromkeys([fix["host"], *fix.get("witnesses", [])]))


def assignment(name: str, value: Any) -> str:
    """The argument of -e. A user can choose the path of a personal instance, so no text in it is evaluated."""
    if isinstance(value, list) and all(isinstance(item, str) and re.fullmatch(r"[\w./*@+-]+", item) for item in value):
        return f"{name}={','.join(value)}"
    if value is None or isinstance(value, bool | int | float):
        return f"{name}={'' if value is None else json.dumps(value)}"
    if isinstance(value, str) and re.fullmatch(r"[\w./*@+:,!&\[\]-]*", value):
        return f"{name}={value}"
    text = json.dumps({name: value}, separators=(",", ":"))
    # YAML, as which Ansible may read it, does not join the two halves of a character as JSON does.
    return f"{{{name}: {_unsafe_yaml(value)}}}" if JINJA_MARK.search(text) or "\\ud" in text else text


def _unsafe_yaml(value: Any) -> str:
    """Not with PyYAML, which tags single strings only through a subclass of its dumper that is as long as this."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_quoted(key)}: {_unsafe_yaml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_unsafe_yaml, value))}]"
    if not isinstance(value, str):
        return json.dumps(value)
    # Under that tag Ansible ignores the quotes, and would not read "*" or "12.10" as text.
    return f"!unsafe {_quoted(value)}" if JINJA_MARK.search(value) else _quoted(value)


def _quoted(text: str) -> str:
    escaped = (letter if letter.isprintable() and letter not in '"\\' else f"\\U{ord(letter):08x}" for letter in text)
    return f'"{"".join(escaped)}"'


def _only_on(hosts: list[str]) -> list[str]:
    """Ansible's --limit cannot read a folded list."""
    limit = ",".join(hosts)
    if len(limit) <= _MAX_LIMIT_CHARACTERS:
        return ["--limit", limit]
    return ["-e", assignment("medic_hosts", ",".join(fold_every_host(hosts)))]
