"""Who may write to the daemons and to their configuration, and whether the pool's own daemons may."""

import fnmatch
from typing import Dict, Iterator, List, NamedTuple, Optional, Tuple

from ...condor.config import Config, Knob, split_list
from ...model.findings import INFO, WARNING, Finding
from ...model.policy import Policy
from ...model.sections.config import ConfigFiles
from ...model.wording import listing
from ..config.site_settings import is_written_by_site, quoted
from ..declaring import check, rule
from ..views import Instance
from .levels import ADVERTISE, is_everyone, level_setting, lists_that_imply, security_setting, users_and_hosts

_POWERFUL = ["ADMINISTRATOR", "CONFIG", "DAEMON", "NEGOTIATOR", "WRITE"]
_EVERY_HOST = ("*", "*.*", "0.0.0.0/0")
_NAMELESS = {
    "none": ["unauthenticated@unmapped"],
    "ANONYMOUS": ["anonymous@unmapped", "condor_anonymous_user@condor_anonymous_user"],
}
_HOW = {
    "CLAIMTOBE": "Clients can claim any name, unproven, and get {levels} access",
    "ANONYMOUS": "Anonymous clients get {levels} access",
    "none": "Clients that do not authenticate get {levels} access",
}


class Opening(NamedTuple):
    way: str
    culprit: Knob
    reasons: Tuple[Knob, ...]


@check(
    "security.open_access",
    severity=WARNING,
    needs=["config"],
    finds="Settings that let unauthenticated, anonymous or merely claimed identities write, advertise or administer; "
    "a configuration file or folder that others can write; a level that the pool's own daemons need and that allows "
    "nobody after fallback; an empty level, which refuses nobody but falls back to another.",
    silent_on="`ALLOW_WRITE = *` where authentication is required; host-based security; open READ; a stock CE; an "
    "empty level that does refuse everyone.",
    advice="Require authentication (use security:recommended_v9_0) with methods that prove a name, such as IDTOKENS. "
    "Give every host its credential first, or the pool falls apart.",
)
def open_access(instance: Instance, policy: Policy) -> Iterator[Finding]:
    openings: Dict[Tuple[str, Knob], List[Tuple[str, str, Opening]]] = {}
    for daemon in _served(instance):
        for level in _POWERFUL + (ADVERTISE if daemon == "COLLECTOR" else []):
            opening = _opening(instance.config(daemon), level)
            if opening:
                openings.setdefault((opening.way, opening.culprit), []).append((daemon, level, opening))
    for (way, culprit), found in openings.items():
        daemons = list(dict.fromkeys(daemon for daemon, _, _ in found))
        levels = list(dict.fromkeys(level for _, level, _ in found))
        reasons = dict.fromkeys([culprit, *(knob for _, _, opening in found for knob in opening.reasons)])
        yield Finding(
            subject=culprit.name,
            cause=f"{way} {culprit.name.upper()}",
            summary=f"{_HOW[way].format(levels=listing(levels))} to the {listing(map(str.lower, daemons))}.",
            details=[quoted(knob) for knob in reasons],
            evidence={**culprit.evidence(), "levels": levels, "daemons": daemons, "authentication": way},
        )


@rule("security.open_access", needs=["config_files"])
def writable_config(instance: Instance, policy: Policy) -> Iterator[Finding]:
    for place in instance.section(ConfigFiles)["writable"]:
        what = "a folder of the configuration" if place["is_folder"] else "part of the configuration"
        yield Finding(
            subject=place["path"],
            summary=f"{place['path']}, {what}, can be changed by {place['who']} (mode {place['mode']}).",
            details=[f"Whoever changes the configuration can run programs as {instance.document['owner']}."],
            evidence={**place, "file": place["path"]},
            advice=f"Check its content. Then give it to {instance.document['owner']}, and let nobody else write to it.",
        )


@rule("security.open_access", needs=["config"])
def closed_level(instance: Instance, policy: Policy) -> Iterator[Finding]:
    needed = {"COLLECTOR": [*ADVERTISE, "NEGOTIATOR"], "SCHEDD": ["NEGOTIATOR"], "STARTD": ["DAEMON"]}
    if {"JOB_ROUTER", "COLLECTOR", "NEGOTIATOR"} & set(instance.daemon_list) == {"JOB_ROUTER", "COLLECTOR"}:
        # A CE routes its jobs, and has no negotiator to let in.
        needed = {"COLLECTOR": ADVERTISE}
    for daemon in (name for name in needed if name in instance.daemon_list and not instance.personal):
        config = instance.config(daemon)
        closed: Dict[str, List[str]] = {}
        for level in needed[daemon]:
            denial = level_setting(config, "DENY_{}", level)
            if denial and is_everyone(denial):
                closed.setdefault(denial.name, []).append(level)
            elif not level_setting(config, "ALLOW_{}", level):
                closed.setdefault("ALLOW_DAEMON" if level in ADVERTISE else f"ALLOW_{level}", []).append(level)
        for name, levels in closed.items():
            yield _closed(instance, config, name, levels)


@rule("security.open_access", needs=["config"])
def empty_level(instance: Instance, policy: Policy) -> Iterator[Finding]:
    for daemon in _served(instance):
        config = instance.config(daemon)
        for level in [*_POWERFUL, "READ", "CLIENT", *(ADVERTISE if daemon == "COLLECTOR" else [])]:
            yield from filter(None, (_emptied(config, verb, level) for verb in ("ALLOW", "DENY")))


def _emptied(config: Config, verb: str, level: str) -> Optional[Finding]:
    own = [knob for knob in map(config.knob, (f"{verb}_{level}_{config.subsystem}", f"{verb}_{level}")) if knob]
    if not own or config.value(own[0].name) or not is_written_by_site(own[0]):
        return None
    empty, fallback = own[0], level_setting(config, f"{verb}_{{}}", level)
    if verb == "ALLOW" and is_everyone(level_setting(config, "DENY_{}", level)):
        return None
    greater = lists_that_imply(config, level) if verb == "ALLOW" else []
    in_force = [fallback] if fallback else greater
    if not in_force:
        return None
    names = listing(dict.fromkeys(knob.name for knob in in_force))
    if verb == "DENY":
        severity, effect = INFO, f"does not lift the denial: HTCondor falls back to {names}"
    elif fallback:
        severity, effect = WARNING, f"does not refuse everyone: HTCondor falls back to {names}"
    else:
        severity = WARNING if any(map(is_everyone, in_force)) else INFO
        effect = f"does not refuse everyone: {level} access also comes with {names}"
    return Finding(
        subject=empty.name,
        cause=f"empty {empty.name.upper()}",
        severity=severity,
        summary=f"{empty.name} is empty, which {effect}.",
        details=[quoted(knob) for knob in dict.fromkeys([empty, *in_force])],
        evidence={**empty.evidence(), "levels": [level], "in_force": [knob.evidence() for knob in in_force]},
        advice=f"To refuse everyone, set DENY_{level} = *. Otherwise name who may, or remove the line."
        if verb == "ALLOW"
        else f"Remove the line. To deny nobody at {level} alone, name a host that does not exist.",
    )


def _closed(instance: Instance, config: Config, name: str, levels: List[str]) -> Finding:
    knob = config.knob(name)
    # A master's own daemons trust each other, and a match brings its own session.
    if config.daemon == "COLLECTOR":
        own = {"NEGOTIATOR": "NEGOTIATOR", "ADVERTISE_SCHEDD": "SCHEDD"}.get(levels[0], "") if len(levels) == 1 else ""
        spared = own in instance.daemon_list
        effect = f"Only a {own.lower()} on this host can use it." if spared else "Daemons of other hosts are refused."
    else:
        spared = config.flag("SEC_ENABLE_MATCH_PASSWORD_AUTHENTICATION", True) is not False
        effect = "Jobs run only because matches bring their own sessions." if spared else "No job can be matched here."
    return Finding(
        subject=name,
        cause=f"closed {config.daemon} {name.upper()}",
        severity=INFO if spared else WARNING,
        summary=f"The {config.daemon.lower()} allows nobody at {listing(levels)}, which the pool's daemons need.",
        details=[quoted(knob) if knob else f"{name} is not set, nor is any level that it falls back to.", effect],
        evidence={
            **(knob.evidence() if knob else {"knob": name, "is_set": False}),
            "levels": levels,
            "daemons": [config.daemon],
        },
        advice=f"Name the daemons' identity, such as condor@$(TRUST_DOMAIN), in {name.replace('DENY', 'ALLOW')}, and "
        "do not deny it.",
        explains=[f"authorization/{instance.machine}"] if config.daemon == "COLLECTOR" and not spared else [],
    )


def _served(instance: Instance) -> List[str]:
    return [name for name in instance.daemon_list if name != "SHARED_PORT"]


def _opening(config: Config, level: str) -> Optional[Opening]:
    allow, deny = level_setting(config, "ALLOW_{}", level), level_setting(config, "DENY_{}", level)
    if allow is None or is_everyone(deny):
        return None
    methods = security_setting(config, level, "AUTHENTICATION_METHODS")
    offered = split_list(methods.value.upper()) if methods else []
    if methods and "CLAIMTOBE" in offered:
        return Opening("CLAIMTOBE", methods, (allow,))
    if methods and "ANONYMOUS" in offered and _admits(allow, deny, "ANONYMOUS"):
        return Opening("ANONYMOUS", methods, (allow,))
    # Encryption and integrity need a key, which only authentication gives.
    demands = [security_setting(config, level, feature) for feature in ("AUTHENTICATION", "ENCRYPTION", "INTEGRITY")]
    is_required = any(knob and knob.value.strip()[0] not in "PpOoFfNn" for knob in demands)
    if not is_required and _admits(allow, deny, "none"):
        return Opening("none", allow, tuple(filter(None, demands[:1])))
    return None


def _admits(allow: Knob, deny: Optional[Knob], way: str) -> bool:
    """Trusting named hosts is host-based security, which a site may choose. Trusting every host is not."""
    names = _NAMELESS[way]
    allowed = any(
        _fits(user, names) and (host in _EVERY_HOST or user.strip("*@")) for user, host in users_and_hosts(allow)
    )
    return allowed and not any(_fits(user, names) and host == "*" for user, host in users_and_hosts(deny))


def _fits(pattern: str, names: List[str]) -> bool:
    return any(fnmatch.fnmatchcase(name, pattern.lower()) for name in names)
