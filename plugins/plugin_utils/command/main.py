"""Turns `htcondor-medic why 41.0` into a run of ansible-playbook."""

import argparse
import importlib
import json
import os
import re
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..run.errors import UsageError
from ..run.project import COMMAND, LOCAL_HOST, PROJECT, STARTED_BY
from . import explaining
from .defaults import fast_settings, has_inventory, local_inventory, own_collection_first

# This environment's Ansible. Python would import from the working directory first, which may hold anybody's yaml.py.
_PROGRAM = (
    "import sys; sys.path[:] = filter(None, sys.path); "
    "from ansible.cli.playbook import main; main(['ansible-playbook', *sys.argv[1:]])"
)
# ansible-core 2.19 sets off this warning of the cryptography package at every start.
_ANSIBLE_PLAYBOOK = ("-W", "ignore:DSA is deprecated", "-c", _PROGRAM)
_AS_ANSIBLE_EXITS_FOR_BAD_OPTIONS = 5
_JOB = re.compile(r"(\S+:)?\s*\d+(\.\d*)?|.*#.*")
_INVENTORY_OPTION = re.compile(r"-[bkvCDJK]*i.*|--inv.*")
# Every other option of ansible-playbook takes a value.
_TAKES_NO_VALUE = re.compile(
    r"-[bhkvCDJK]+|-[bkvCDJK]*[^-bkvCDJK].+|--.*=.*"
    r"|--(ask-.*|list-.*|become|check|diff|verbose|version|help|step|syntax-check|flush-cache|force-handlers)"
)


class Playbook(NamedTuple):
    does: str
    example: str
    # The word that may stand for a variable, and the variables that it gives.
    operand: str = ""
    assign: Callable[[str], dict[str, object]] | None = None


PLAYBOOKS = {
    "audit": Playbook(
        "say whether the pool does work, and what is wrong; changes nothing",
        "-i hosts.ini --limit 'ep*' -e medic_since=7d",
        "BUNDLE_OR_LOGS",
        lambda path: {"medic_source": path},
    ),
    "why": Playbook(
        "explain one job or one machine; changes nothing",
        "ep3 -e medic_compare=peers",
        "JOB_OR_MACHINE",
        lambda word: {"medic_job" if _JOB.fullmatch(word) else "medic_machine": word},
    ),
    "smoke": Playbook(
        "prove each node and route with a test job", "alice", "USER", lambda user: {"medic_test_user": user}
    ),
    "remediate": Playbook("plan, apply and verify fixes", "--check --diff"),
    "rollback": Playbook(
        "undo a run of remediate", "20270105T031240Z-1a2b3c", "RUN_ID", lambda run_id: {"medic_run_id": run_id}
    ),
    "maintain": Playbook(
        "take nodes out of service and back without losing a job",
        "patch.yml -e medic_campaign=2027-01",
        "TASKS",
        lambda path: {"medic_tasks": path},
    ),
    "pre-upgrade": Playbook(
        "say what blocks an upgrade; changes nothing",
        "25.0",
        "VERSION",
        lambda version: {"medic_target_version": version},
    ),
    "bundle": Playbook("write a support bundle, with known secrets taken out", "--limit cm,ap1"),
    "agent": Playbook("install or remove the node agent", "-e medic_agent_state=absent"),
    "merge": Playbook("merge the reports of several runs", "-e medic_reports=a/report.json,b/report.json"),
}


def main() -> None:
    name, *words = sys.argv[1:] or ["--help"]
    name = name.lower().removesuffix(".yml").replace("pre_", "pre-")
    if name not in PLAYBOOKS or {"-h", "--help"} & set(words):
        _explain([name, *(["--help"] if name in PLAYBOOKS else words)])
        return
    operands, options = split_words(words)
    if len(operands) > bool(PLAYBOOKS[name].operand):
        _parser().error(f"{name} cannot use '{operands[-1]}'. See {COMMAND} {name} --help.")
    _refuse_bad_settings()
    argv, environment = invocation(name, operands, options)
    os.execve(sys.executable, [sys.executable, *argv], {**os.environ, **environment})


def _explain(words: list[str]) -> None:
    parser = _parser()
    arguments = parser.parse_args(words)
    # As for any filter, a reader that stops early, such as head, ends it in silence.
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    try:
        print("\n".join(arguments.show((arguments.name or "").strip().lower())))
    except UsageError as error:
        parser.exit(2, f"{COMMAND}: {error}\n")


def _refuse_bad_settings() -> None:
    """Ansible reads its settings as it is imported, and a mistake in them would end in a traceback."""
    try:
        importlib.import_module("ansible.constants")
    except Exception as error:
        print(f"{COMMAND}: Ansible cannot use its settings: {error}", file=sys.stderr)
        sys.exit(_AS_ANSIBLE_EXITS_FOR_BAD_OPTIONS)


def split_words(words: list[str]) -> tuple[list[str], list[str]]:
    """The command's own operands, and Ansible's options with their values."""
    operands, options, rest = [], [], iter(words)
    for word in rest:
        if not word.startswith("-"):
            operands.append(word)
        elif _TAKES_NO_VALUE.fullmatch(word):
            options.append(word)
        else:
            options += [word, next(rest, "")]
    return operands, options


def invocation(name: str, operands: list[str], options: list[str]) -> tuple[list[str], dict[str, str]]:
    """Python's arguments, and what to add to the environment."""
    assign = PLAYBOOKS[name].assign
    extra = ["-e", json.dumps(assign(operands[0]))] if assign and operands else []
    # Reports and saved logs name their own hosts.
    needs_hosts = name != "merge" and not (name == "audit" and operands)
    is_local = needs_hosts and not any(map(_INVENTORY_OPTION.fullmatch, options)) and not has_inventory()
    playbook = PROJECT / "playbooks" / f"{name.replace('-', '_')}.yml"
    argv = [*_ANSIBLE_PLAYBOOK, str(playbook), *(local_inventory() if is_local else []), *options, *extra]
    # Ansible's search for a Python may find one that does not work, and on this host one is known to.
    python = {"ANSIBLE_PYTHON_INTERPRETER": sys.executable} if is_local else {}
    return argv, {
        **fast_settings(),
        **python,
        **own_collection_first(),
        STARTED_BY: LOCAL_HOST if is_local else COMMAND,
    }


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=COMMAND,
        description="Find out why an HTCondor pool is sick, and repair it without hurting a job.",
        epilog="With no inventory, a command takes the local host. It exits 0 if all is well, and 2 on a finding.",
    )
    version = re.search(r"(?m)^version: (.+)$", Path(PROJECT, "galaxy.yml").read_text(encoding="utf-8"))
    parser.add_argument("--version", action="version", version=f"{COMMAND} {version and version[1]}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, playbook in PLAYBOOKS.items():
        operand = f" [{playbook.operand}]" if playbook.operand else ""
        commands.add_parser(
            name,
            help=playbook.does,
            usage=f"{COMMAND} {name}{operand} [-i INVENTORY] [--limit HOSTS] [-e VARIABLE=VALUE] [OPTION ...]",
            description=f"{playbook.does.capitalize()}.\n\nFor example: {COMMAND} {name} {playbook.example}",
            epilog=f"Every option of ansible-playbook is passed on. `{COMMAND} variables` lists the variables.",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
    checks = commands.add_parser("checks", help="list the checks, or explain one")
    checks.add_argument("name", nargs="?", metavar="ID", help="a check, a family or a glob")
    checks.set_defaults(show=explaining.checks)
    variables = commands.add_parser("variables", help="list the variables, or explain one")
    variables.add_argument("name", nargs="?", metavar="NAME")
    variables.set_defaults(show=explaining.variables)
    return parser
