"""Why HTCondor refuses a configuration, where its own message does not show it."""

import contextlib
import itertools
import os
import re
import socket
from typing import List, Optional, Tuple

from ...condor.blemishes import marks_of, markup_in
from ...condor.characters import described, first_foreign
from ...condor.config import Config, Knob, parse_dump
from ...condor.config_files import Sources, loaded_from, local_sources
from ...condor.instance import LiveInstance
from ...model.sections.config import LoadError
from ...system.errors import CannotTell

_KNOB_IN_A_MESSAGE = re.compile(r"\b[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+\b")
_NO_SUCH_INTERFACE = "Failed to determine my IP address"
_NO_SUCH_SOURCE = r"Can't read config source (\S+)"


def explained(instance: LiveInstance, error: LoadError) -> LoadError:
    """Adds `cause`, and the place of a setting that the message names without one."""
    with contextlib.suppress(CannotTell, OSError):
        if error["file"] and error["line"]:
            return {**error, "cause": _what_spoils(error["file"], error["line"])}
        folder = os.path.dirname(instance.config_path)
        if instance.privileged and not (os.path.isdir(folder) and os.listdir(folder)):
            cause = f"Nothing is left of {folder}, which usually holds the tokens and signing keys too."
            return {**error, "cause": cause, "lost_folder": folder}
        missing = re.search(_NO_SUCH_SOURCE, error["message"])
        if missing:
            cause = "LOCAL_CONFIG_FILE names a file that is missing or closed, and REQUIRE_LOCAL_CONFIG_FILE is on."
            file, line = _line_that_names(instance, missing[1])
            return {**error, "file": file, "line": line, "knob": "LOCAL_CONFIG_FILE", "cause": cause} if file else error
        place = _place_of(instance, _KNOB_IN_A_MESSAGE.findall(error["message"]))
        if place:
            name, file, line = place
            cause = _interfaces() if _NO_SUCH_INTERFACE in error["message"] else f"That line sets {name}."
            return {**error, "file": file, "line": line, "knob": name, "cause": cause}
    return error


def _what_spoils(path: str, number: int) -> str:
    """The line itself stays on the node: it is no setting, so nothing says whether it is a secret."""
    if not os.path.isfile(path):
        return ""
    with open(path, encoding="utf-8", errors="surrogateescape", newline="\n") as file:
        before, line = ["", "", *itertools.islice(file, number)][-2:]
    character = first_foreign(line.partition("=")[0])
    if character:
        return f"That line holds {described(character)}, which is easy to overlook and cannot be part of a name."
    markup = markup_in(line)
    if markup:
        return f"That line holds template markup that was never filled in: {marks_of(markup)}"
    character = first_foreign(before.rpartition("\\")[2][:1]) if "\\" in before else None
    return f"The line before it has {described(character)} after its backslash, so it ends there." if character else ""


def _line_that_names(instance: LiveInstance, source: str) -> Tuple[Optional[str], Optional[int]]:
    """No tool runs now, so only the usual folder is searched."""
    sources, folder = Sources(Config([])), os.path.join(os.path.dirname(instance.config_path), "config.d")
    for path in [instance.config_path, *loaded_from(folder, sources.config)]:
        sources.read(path)
    lines = [(file, each) for file, each in sources.assignments if each.name == "LOCAL_CONFIG_FILE"]
    naming = [(file, each.line) for file, each in lines if source in each.value or "$" in each.value]
    return naming[-1] if naming else (None, None)


def _place_of(instance: LiveInstance, names: List[str]) -> Optional[Tuple[str, str, int]]:
    """The first of these settings that a file makes."""
    if not names:
        return None
    # Unlike a daemon, a tool loads a configuration whose network it cannot find.
    config = _dump(instance, [])
    if config.value("CONDOR_VERSION"):
        knobs = (knob for name in names for knob in reversed(_with_any_prefix(config, name)))
        return next(((knob.name, knob.file, knob.line) for knob in knobs if knob.file and knob.line), None)
    # Without the settings HTCondor tells which files it reads, but no longer where they were made.
    sources = Sources(_dump(instance, names))
    for path in [os.path.normpath(instance.config_path), *local_sources(sources.config)]:
        sources.read(path)
    last = {name: (name, file, line) for file, (name, _, line, _) in sources.assignments}
    return next((last[name] for name in names if name in last), None)


def _dump(instance: LiveInstance, unset: List[str]) -> Config:
    output = instance.tools.run("condor_config_val", "-dump", "-expand", "-verbose", knobs=dict.fromkeys(unset, ""))
    return Config(parse_dump(output.stdout))


def _with_any_prefix(config: Config, name: str) -> List[Knob]:
    """A prefixed setting last, since it wins."""
    return sorted(config.matching(rf"(?:\w+\.)?{name}"), key=lambda knob: "." in knob.name)


def _interfaces() -> str:
    names = ", ".join(name for _, name in socket.if_nameindex()[:12])
    return f"NETWORK_INTERFACE matches no interface that is up, and no address of one. This host has: {names}."
