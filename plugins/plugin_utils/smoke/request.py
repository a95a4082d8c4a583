"""The `medic_test_*` variables, checked before any node is touched."""

import base64
import codecs
import os
import re
import secrets
from pathlib import Path
from typing import Any

from ...module_utils.model.smoke import Request
from ...module_utils.model.snapshot import Json
from ..run.errors import UsageError
from ..run.variables import text_of

MAX_SCRIPT_BYTES = 1 << 20
MAX_SECONDS = 6 * 3600

_USER = re.compile(r"\w[\w.@$-]{0,63}", re.ASCII)
_COMMAND = re.compile(r"(?P<name>(?:\+|my\.)?[a-z_][\w.]*)\s*=\s*(?P<value>.*)", re.IGNORECASE | re.ASCII)
# What a test job proves, and its promise to harm nothing and to go away, rest on these.
_OUR_COMMANDS = re.compile(
    r"(?i)executable|cmd|shell|arguments|args|(?:job)?universe|initial_?dir|iwd|input|output|error|in|out|err|(?:user)?log"
    r"|hold|jobstatus|transfer_?(?:executable|input|output)(?:_?files|_?remaps)?|should_?transfer_?files"
    r"|when_?to_?transfer_?output|periodic_?remove|timerremove|leave_?(?:job)?in_?queue|max_retries|on_?exit_?remove"
    r"|max_(?:idle|materialize)|owner|user|medic\w*"
)


def read_request(settings: Json) -> Request:
    seconds = settings["test_timeout"]
    if not 1 <= seconds <= MAX_SECONDS:
        raise UsageError(f"medic_test_timeout takes 1 to {MAX_SECONDS:,} seconds, not {seconds}.")
    image = settings["test_image"] or ""
    if not re.fullmatch(r"(?:(?:/|\w+://)[\w./:@+=-]+)?", image):
        raise UsageError(
            f"medic_test_image takes a path on the nodes, or a URL such as docker://debian, not '{image}'."
        )
    lines, requirements = _submit_lines(settings["test_submit"])
    return {
        "run_id": secrets.token_hex(8),
        "user": _user(settings["test_user"] or ""),
        "script": _script(settings["test_script"]) if settings["test_script"] else "",
        "submit": lines,
        "requirements": requirements,
        "image": image,
        "seconds": seconds,
        "disclose": [name for item in settings["disclose"] for name in item.split()],
    }


def _user(name: str) -> str:
    if not name:
        raise UsageError("Name the ordinary account that test jobs run as: -e medic_test_user=alice.")
    if name.lower().partition("@")[0] in ("root", "0"):
        raise UsageError("medic_test_user cannot be root: test jobs run as an ordinary account, as users' jobs do.")
    if name.isdigit() or not _USER.fullmatch(name):
        raise UsageError(f"medic_test_user takes the name of one account, not '{name}'.")
    return name


def _script(given: str) -> str:
    path = Path(os.path.expanduser(given)).absolute()
    try:
        if path.stat().st_size > MAX_SCRIPT_BYTES or not path.is_file():
            raise UsageError(f"medic_test_script: {path} is not a file of at most {MAX_SCRIPT_BYTES >> 20} MiB.")
        content = path.read_bytes()
    except OSError as error:
        raise UsageError(f"medic_test_script: {path} cannot be read: {error.strerror}.") from None
    if not content.strip():
        raise UsageError(f"medic_test_script: {path} is empty.")
    # Saved on Windows, a script would fail on every node, and the nodes would get the blame.
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise UsageError(f"medic_test_script: {path} is in UTF-16, which no node can run. Save it as UTF-8.")
    if b"\0" not in content:
        # Only at the very start does #! name the interpreter.
        content = content.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n").lstrip()
    return base64.b64encode(content).decode()


def _submit_lines(given: Any) -> tuple[list[str], str]:
    """The lines but for `requirements`, and those."""
    lines, requirements = [], []
    for line in _lines_of(given):
        command = _COMMAND.fullmatch(line)
        if not command or not line.replace("\t", " ").isprintable() or line.endswith("\\"):
            raise UsageError(f"medic_test_submit takes lines such as accounting_group = ops, not '{line[:200]}'.")
        name = re.sub(r"(?i)^(?:\+|my\.)", "", command["name"])
        if _OUR_COMMANDS.fullmatch(name):
            raise UsageError(f"medic_test_submit cannot set {command['name']}: the test job needs its own.")
        if name.lower() == "requirements":
            requirements.append(f"({command['value'] or 'true'})")
        else:
            lines.append(line)
    return lines, " && ".join(requirements)


def _lines_of(given: Any) -> list[str]:
    if isinstance(given, dict):
        given = [f"{name} = {text_of(f'medic_test_submit: {name}', value)}" for name, value in given.items()]
    items = given if isinstance(given, list) else [given or ""]
    text = "\n".join(text_of("An item of medic_test_submit", item) for item in items)
    # Comments go first: one that ends in a backslash must not take the next line with it.
    uncommented = "\n".join(line for line in map(str.strip, text.splitlines()) if not line.startswith("#"))
    return list(filter(None, map(str.strip, uncommented.replace("\\\n", " ").splitlines())))
