"""An unknown may be said once for many hosts and checks. Its `host` and `check` are then only labels."""

from ...module_utils.model.snapshot import Json

EVERY_HOST = ""


def hosts_in(unknown: Json) -> list[str]:
    return list(unknown.get("hosts") or [unknown["host"]])


def checks_in(unknown: Json, every_check: list[str]) -> list[str]:
    return list(unknown.get("checks") or (every_check if unknown["check"] == "*" else [unknown["check"]]))


def unknown_hosts(report: Json) -> dict[str, set[str]]:
    """For each check that ran, the hosts on which it could not tell."""
    hosts: dict[str, set[str]] = {check: set() for check in report["checks"]}
    for unknown in report["unknown"]:
        for check in checks_in(unknown, report["checks"]):
            hosts.setdefault(check, set()).update(hosts_in(unknown))
    return hosts
