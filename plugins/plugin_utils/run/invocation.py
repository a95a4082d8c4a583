"""What a printed command must repeat of how this run was started, to reach the same hosts with the same safeguards."""

import json
import os
import re
from pathlib import Path

from ansible import constants, context
from ansible.parsing.dataloader import DataLoader
from ansible.parsing.splitter import parse_kv
from ansible.utils.vars import load_extra_vars

from ...module_utils.model.snapshot import Json
from ..findings.waivers import read_waivers
from ..reports.fix_commands import assignment
from . import variables
from .errors import UsageError
from .given import Given
from .project import LOCAL_HOST, STARTED_BY, is_our_playbook

_OPTIONS = {
    "-u": ("remote_user", constants.DEFAULT_REMOTE_USER),
    "--private-key": ("private_key_file", constants.DEFAULT_PRIVATE_KEY_FILE),
    "-c": ("connection", constants.DEFAULT_TRANSPORT),
    "-T": ("timeout", constants.DEFAULT_TIMEOUT),
    "--become-method": ("become_method", constants.DEFAULT_BECOME_METHOD),
    "--become-user": ("become_user", None),
}
_SWITCHES = {"-K": "become_ask_pass", "-k": "ask_pass", "--ask-vault-pass": "ask_vault_pass"}
# Each with the switch that asks for the password, where its file was a pipe.
_PASSWORD_FILES = {
    "--vault-password-file": ("vault_password_files", "--ask-vault-pass"),
    "--vault-id": ("vault_ids", "--ask-vault-pass"),
    "--become-password-file": ("become_password_file", "-K"),
    "--connection-password-file": ("connection_password_file", "-k"),
}
_SSH_OPTIONS = ("--ssh-common-args", "--ssh-extra-args", "--scp-extra-args", "--sftp-extra-args")
# Without a command in them, SSH's options hold no password.
_PLAIN_SSH_OPTIONS = re.compile(r"(?i)(?!.*(command|setenv))[\w\s=@:,./~%+-]*")
# Any other variable of Ansible's or of the site's may hold a secret.
_HARMLESS = re.compile(
    r"ansible_((ssh_)?(user|host|port|private_key_file|pipelining)|connection|python_interpreter|become(_user|_method)?)"
)
# These say what one run is to do, or how it reports. Every other setting protects something, or decides what is found.
_OF_ONE_RUN = re.compile(
    "job|machine|compare|"
    r"source|entry_hosts|baseline|fail_on|fail_only_new|sliced|reports|plan|fixes|findings|run_id|target_version"
    r"|tasks|campaign|needed|max_closed|wait|node_state|reason"
    r"|since|(bundle|agent)_.*"
)
# A plan or an undo goes on with this run. A fix has hosts of its own, and accepts nothing on the reader's behalf.
_FOR_FOLLOW_UPS = ("hosts", "accept_pending")
# From a file or the inventory, these would turn the command into another.
_RESET = {"plan": "", "source": "nodes", "sliced": "false"}
_MAX_WAIVER_CHARACTERS = 2000


def describe_invocation(settings: Json, given: Given, task_vars: Json) -> Json:
    """The fields of the run that fix_commands.py reads."""
    # AWX's inventory, keys and variables are files that vanish with the job.
    under_awx = "awx_job_id" in task_vars
    extras = [] if under_awx else [str(text) for text in context.CLIARGS.get("extra_vars") or () if text]
    files = [text for text in extras if text.startswith("@")]
    typed = {name for text in extras if not text.startswith("@") for name in _names_in(text)}
    harmless = {name for name in typed if _HARMLESS.fullmatch(name) and "{" not in str(task_vars.get(name, "{"))}
    withheld = sorted(name for name in typed - harmless if not name.startswith(variables.PREFIX))
    if not under_awx:
        withheld += [option for option, text in _ssh_options().items() if not _PLAIN_SSH_OPTIONS.fullmatch(text)]

    repeated = [assignment(name, str(task_vars[name])) for name in sorted(harmless)]
    follow_up = []
    repeats_itself = not under_awx and _is_our_playbook()
    for name, value in {**settings, **_same_on_all_hosts(given)}.items():
        variable = variables.PREFIX + name
        is_set = value != variables.read(variable, None)
        would_be_lost = variable in typed or variable in given.derived or (is_set and not repeats_itself)
        would_come_back = (bool(files) or not would_be_lost) if is_set else would_be_lost
        if name == "site_checks":
            # A command's arguments may hold a password.
            withheld += [variable] if variable in typed else []
        elif name in _RESET and would_come_back:
            repeated.append(f"{variable}={_RESET[name]}")
        elif would_be_lost and is_set and name in _FOR_FOLLOW_UPS:
            follow_up.append(assignment(variable, value))
        elif would_be_lost and _is_repeated(name, settings):
            repeated.append(assignment(variable, _waivers(settings) if name == "waivers" else value))
    limit = ["--limit", str(task_vars["ansible_limit"])] if task_vars.get("ansible_limit") else []
    return {
        # The files come before every other -e, since the last one wins.
        "inventory_arguments": [] if under_awx else [*_connection_arguments(), *_as_extras(files)],
        "repeated_arguments": _as_extras(repeated),
        "follow_up_arguments": [*limit, *_as_extras(follow_up)],
        "withheld_arguments": withheld,
    }


def _as_extras(texts: list[str]) -> list[str]:
    return [word for text in texts for word in ("-e", text)]


def _same_on_all_hosts(given: Given) -> Json:
    """Those that may differ from host to host are not among the run's settings, unless the play sets them."""
    names = (name for name in variables.PER_HOST if name in load_extra_vars(DataLoader()))
    return {name.removeprefix(variables.PREFIX): given.setting(name) for name in names}


def _is_repeated(name: str, settings: Json) -> bool:
    return settings["config_mode"] == "export" if name == "report_dir" else not _OF_ONE_RUN.fullmatch(name)


def _names_in(text: str) -> list[str]:
    given = DataLoader().load(text) if text[0] in "[{" else parse_kv(text)
    if "_raw_params" in given and any(name.startswith(variables.PREFIX) for name in given):
        raise UsageError(
            "Ansible ends a value of -e at the first space, and has dropped the rest of one. "
            """Leave the spaces out, or quote twice: -e 'medic_maintenance="ep1, ep2"'."""
        )
    return [str(name) for name in given if name != "_raw_params"]


def _waivers(settings: Json) -> list[Json]:
    """A command names its findings, so of a long list it needs only the waivers of single jobs."""
    waivers = read_waivers(settings["waivers"])
    if len(json.dumps(waivers)) > _MAX_WAIVER_CHARACTERS and settings["source"].lower() in ("nodes", "collector"):
        waivers = [waiver for waiver in waivers if any(re.match(r"[0-9*?[]", glob) for glob in waiver["subject"])]
        waivers = [waiver for waiver in waivers if waiver["subject"] != ["*"]]
    return [
        {key: value for key, value in waiver.items() if key == "check" or value not in (["*"], None)}
        for waiver in waivers
    ]


def _connection_arguments() -> list[str]:
    options = context.CLIARGS
    sources = [str(source) for source in options.get("inventory") or ()]
    words = [] if _is_usual_inventory(sources) else [word for source in sources for word in ("-i", source)]
    for option, (name, default) in _OPTIONS.items():
        words += [option, str(options[name])] if options.get(name) not in (None, default) else []
    words += [f"{option}={text}" for option, text in _ssh_options().items() if _PLAIN_SSH_OPTIONS.fullmatch(text)]
    switches = [switch for switch, name in _SWITCHES.items() if options.get(name)]
    for option, (name, asking) in _PASSWORD_FILES.items():
        paths = options.get(name) or ()
        for path in [paths] if isinstance(paths, str) else paths:
            source = path.rpartition("@")[2] if option == "--vault-id" else path
            if source == "prompt" or _lasts(source):
                words += [option, path]
            else:
                switches.append(asking)
    return words + list(dict.fromkeys(switches))


def _ssh_options() -> dict[str, str]:
    given = {option: context.CLIARGS.get(option[2:].replace("-", "_")) for option in _SSH_OPTIONS}
    return {option: text for option, text in given.items() if text}


def _is_usual_inventory(sources: list[str]) -> bool:
    """The reader's shell may lack this run's environment."""
    if os.environ.get(STARTED_BY) == LOCAL_HOST:
        return True
    config = os.environ.get("ANSIBLE_CONFIG")
    usual_config = not config or Path(config).resolve() == Path("ansible.cfg").resolve()
    return sources == list(constants.DEFAULT_HOST_LIST) and usual_config and "ANSIBLE_INVENTORY" not in os.environ


def _is_our_playbook() -> bool:
    """A site's own may have variables beside it, which ours would not find."""
    return all(map(is_our_playbook, context.CLIARGS.get("args") or ()))


def _lasts(path: str) -> bool:
    return os.path.isfile(os.path.expanduser(path)) and not path.startswith(("/dev/fd/", "/dev/stdin", "/proc/"))
