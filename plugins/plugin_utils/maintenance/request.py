"""What maintain.yml is asked to do, settled before any node is touched."""

import math
import re
from typing import Any

import yaml

from ...module_utils.checks.upgrade.target import read_target
from ...module_utils.condor.classads import quote
from ...module_utils.model.sections.maintenance import SITE_PLAYBOOK
from ...module_utils.model.snapshot import Json
from ...module_utils.system.errors import CannotTell
from ..run.command_lines import split_command
from ..run.errors import UsageError

MAX_REASON = 200
_OF_A_CAMPAIGN = ("campaign", "needed", "target_version")


def read_request(run: Json, own_play: bool) -> Json:
    """`own_play` means that a site's playbook uses the role around steps of its own."""
    settings = run["settings"]
    if run["source"] != "nodes" or settings["sliced"] or settings["config_mode"] == "export":
        raise UsageError(
            "Maintenance must see the nodes themselves and change them, in one run. Leave out medic_source, "
            "medic_sliced and medic_config_mode."
        )
    allowed_of(settings["max_closed"], 1)
    if own_play and (settings["tasks"] or not settings["node_state"]):
        raise UsageError("The role takes medic_node_state, closed or open. For medic_tasks, use maintain.yml.")
    if bool(settings["tasks"]) == bool(settings["node_state"]):
        raise UsageError(
            "maintain.yml takes either medic_tasks with medic_campaign, or medic_node_state, closed or open."
        )
    for name in _OF_A_CAMPAIGN if settings["node_state"] and not own_play else ():
        # The inventory may set these for every run, and they mean nothing here.
        settings[name] = None
    campaign = SITE_PLAYBOOK if own_play else _campaign(settings["campaign"]) if settings["tasks"] else ""
    usual = (
        "closed by a playbook of the site's" if own_play else f"campaign {campaign}" if campaign else "closed by hand"
    )
    return {
        "campaign": campaign,
        "reason": _reason(settings["reason"]) or usual,
        "needed": _command(settings["needed"]),
        "target": _target(settings["target_version"]) if settings["tasks"] else [],
    }


def allowed_of(given: Any, machines: int) -> int:
    """How many of the pool's machines may be out of service. One always may."""
    found = re.fullmatch(r"([0-9]{1,9})|([0-9]{1,3}(?:[.,][0-9]+)?) ?%", str(given).strip())
    share = float(found[2].replace(",", ".")) if found and found[2] else 0
    if not found or share > 100:
        raise UsageError(f"medic_max_closed takes a number of nodes or a share, such as 4 or 10%, not '{given!s:.80}'.")
    return max(1, int(found[1]) if found[1] else math.floor(machines * share / 100 + 1e-9))


def _campaign(given: str | None) -> str:
    if not given:
        raise UsageError("medic_tasks needs a name for this round of work, such as -e medic_campaign=2027-01.")
    name = " ".join(given.lower().split())
    if not re.fullmatch(r"\w[\w .,:+@/-]{0,63}", name):
        raise UsageError(f"medic_campaign takes up to 64 letters, digits, spaces and .,:+@/_- , not '{given[:80]}'.")
    return name


def _reason(given: str | None) -> str:
    reason = " ".join((given or "").split())
    if len(reason) > MAX_REASON:
        raise UsageError(f"medic_reason goes into every slot's ad, and takes at most {MAX_REASON} characters.")
    try:
        quote(reason)
    except CannotTell:
        raise UsageError(
            "medic_reason goes into a configuration file, where a backslash or $(...) would not stay text. "
            "Leave them out."
        ) from None
    return reason


def _command(given: Any) -> list[str]:
    try:
        if isinstance(given, str):
            is_list = re.match(r"\[(?! [-!\"$])|- ", given)
            given = _yaml_list(given) if is_list else split_command("medic_needed", given)
    except yaml.YAMLError as error:
        raise UsageError(f"medic_needed is neither a list nor a command: {' '.join(str(error).split())}") from None
    if given is None:
        return []
    words = given if isinstance(given, list) else [given]
    if any(isinstance(word, dict | list) or word is None for word in words):
        raise UsageError("medic_needed takes a command as a list of words, such as [test, -e, /run/reboot-required].")
    # YAML reads the programs true and false as its own words.
    return [str(word).lower() if isinstance(word, bool) else str(word) for word in words]


def _yaml_list(text: str) -> Any:
    """YAML takes a bare ! for a tag and drops it, which would turn the command's answer round."""
    if any(getattr(event, "tag", None) for event in yaml.parse(text, yaml.BaseLoader)):
        raise UsageError("medic_needed has a word that starts with !. Put it in quotes, as in [test, '!', -e, /done].")
    return yaml.load(text, yaml.BaseLoader)


def _target(given: Any) -> list[int]:
    """The numbers that a daemon's version must begin with. `25` and `25.x` accept any release of 25."""
    if given is None:
        return []
    try:
        target = read_target(given)
    except ValueError as error:
        raise UsageError(str(error)) from None
    names_series = re.search(r"[0-9][._][0-9]", str(given))
    return [part for part in target if part is not None] if names_series else [target.major]
