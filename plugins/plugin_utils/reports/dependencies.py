"""What the pool rests on beside its own files: the signing keys, and the drop-in's overrides."""

import math
from collections.abc import Iterator

from ...module_utils.checks.views import Instance
from ...module_utils.condor.config import Knob
from ...module_utils.model.sections import repairs
from ...module_utils.model.sections.security import Tokens
from ...module_utils.model.snapshot import Json
from ...module_utils.system.grouping import grouped
from .text import name_hosts, shorten

_MAX_VALUE = 120
_ROLES = {
    "held_by": "Held by",
    "tokens_on": "Daemon tokens signed with it",
    "only_key_of": "Of those, with no other key to fall back on",
    "self_signed_on": "With no token, so signing their own with a key that they hold",
}
_EFFECTS = {
    repairs.OVERRIDES: "overrides {site}",
    repairs.BEATS_EDIT: "beats the site's later edit, {site}",
    repairs.EXTENDS: "builds on {site}",
    repairs.ADDS: "is set nowhere else",
    repairs.NEEDLESS: "is needless: without it, {site}",
    repairs.LOSES: "has no effect: in force is {site}",
}


def facts_of(instance: Instance) -> Json:
    """For an instance's entry in the report, by which they are merged too. What could not be read is left out."""
    facts: Json = {}
    if tokens := instance.optional(Tokens):
        valid = (each for each in tokens["tokens"] if "issuer" in each and (each["expires"] or math.inf) > instance.now)
        signers = sorted({(token["issuer"], token["key"]) for token in valid})
        facts["signing"] = {
            "issuer": next(iter(instance.config("COLLECTOR").items("TRUST_DOMAIN")), ""),
            "keys": tokens["keys"],
            "tokens": [{"issuer": issuer, "key": key} for issuer, key in signers],
        }
    if (overrides := instance.optional(repairs.Overrides)) and overrides["settings"]:
        facts["overrides"] = list(map(_override, overrides["settings"]))
    return facts


def _override(setting: repairs.Override) -> Json:
    site = Knob(*setting["site"]) if setting["site"] else None
    return {**setting, "site": site and site.evidence()}


def _instances(hosts: list[Json]) -> Iterator[tuple[str, Json]]:
    return ((host["name"], instance) for host in hosts for instance in host["instances"])


def signing_keys(hosts: list[Json]) -> list[Json]:
    uses = [
        (key, role, host)
        for host, instance in _instances(hosts)
        if "signing" in instance
        for key, role in _uses(instance["signing"])
    ]
    return [
        {"name": name, "issuer": issuer}
        | {role: sorted({host for _, own, host in same if own == role}) for role in _ROLES}
        for (issuer, name), same in sorted(grouped(uses, lambda use: use[0]).items())
    ]


def _uses(signing: Json) -> Iterator[tuple[tuple[str, str], str]]:
    held = {(signing["issuer"], name) for name in signing["keys"]}
    signed = {(token["issuer"], token["key"]) for token in signing["tokens"]}
    has_no_token = all(issuer != signing["issuer"] for issuer, _ in signed)
    for key in held:
        yield from ((key, role) for role in ("held_by", *["self_signed_on"] * has_no_token))
    for key in signed:
        is_the_only = not any(other[0] == key[0] for other in (held | signed) - {key})
        yield from ((key, role) for role in ("tokens_on", *["only_key_of"] * is_the_only))


def dependency_chapters(report: Json) -> list[Json]:
    """For the files. The terminal has no room for them."""
    chapters = {"Signing keys": _key_lines(report), "What the drop-in overrides": _override_lines(report["hosts"])}
    filled = ({"title": title, "lines": list(lines)} for title, lines in chapters.items())
    return [chapter for chapter in filled if chapter["lines"]]


def _key_lines(report: Json) -> Iterator[str]:
    for key in report.get("signing_keys", []):
        yield f"{key['name']}, of the issuer {key['issuer']}"
        yield from (f"  {label}: {name_hosts(key[role])}" for role, label in _ROLES.items() if key[role])
        if not key["held_by"]:
            yield "  No host that was read holds it."
        if not key["tokens_on"] and not key["self_signed_on"]:
            yield "  No daemon that was read depends on it."
    if report.get("signing_keys"):
        unread = [host["name"] for host in report["hosts"] if _is_unread(host)]
        yield from [f"Not read, so they may depend on any key: {name_hosts(unread)}"] if unread else []
        others = "Hosts outside this limited run" if report["partial"] else "Hosts outside the inventory"
        yield f"{others}, and the tokens of users, are not counted."


def _is_unread(host: Json) -> bool:
    has_all = host["instances"] and all("signing" in instance for instance in host["instances"])
    return host["status"] != "no_htcondor" and not has_all


def _override_lines(hosts: list[Json]) -> Iterator[str]:
    lines = [(_effect(each), host) for host, instance in _instances(hosts) for each in instance.get("overrides", [])]
    for line, same in grouped(lines, lambda pair: pair[0]).items():
        yield f"{name_hosts(host for _, host in same)}  {line}"


def _effect(override: Json) -> str:
    site = override["site"]
    other = f"{site['knob']} = {_short(site['value'])} ({site['origin']})" if site else "an empty value"
    newer = " That file was changed after the entry was written." if override["file_is_newer"] else ""
    effect = _EFFECTS.get(override["state"], "{site}").format(site=other)
    return f"{override['fix']}: {override['name']} = {_short(override['value'])} {effect}.{newer}"


def _short(value: str) -> str:
    return shorten(" ".join(value.split()), _MAX_VALUE)
