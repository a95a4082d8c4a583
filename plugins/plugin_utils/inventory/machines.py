"""Ads as hosts, their variables and their groups. Anyone who may advertise wrote the ads."""

import re
from collections.abc import Iterable, Sequence

from ...module_utils.condor.classads import Ad
from ...module_utils.condor.versions import parse_version
from ...module_utils.model.snapshot import Json
from ...module_utils.model.wording import count, listing
from . import other_sites

ROLES = {
    "Machine": "execute_point",
    "StartD": "execute_point",
    "Scheduler": "access_point",
    "Collector": "central_manager",
    "Negotiator": "central_manager",
    "DaemonMaster": "",
}
ATTRIBUTES = [
    *("MyType", "Machine", "CondorVersion", "CondorPlatform", "OpSys", "OpSysAndVer", "Offline", "Absent"),
    *other_sites.ATTRIBUTES,
]
REACHABLE, OFFLINE, WINDOWS = "htcondor", "htcondor_offline", "htcondor_windows"
FIXED_GROUPS = [REACHABLE, OFFLINE, WINDOWS, *sorted({f"htcondor_{role}" for role in ROLES.values() if role})]

_HOST_NAME = re.compile(r"(?!.{254})[a-z0-9][a-z0-9_-]{0,62}(?:\.[a-z0-9_][a-z0-9_-]{0,62})*")
# As a host's name, these would mean the controller itself or a group.
_TAKEN = re.compile(r"(?:ip6-)?localhost\d?(?:\..*)?|127\.[\d.]*|0[\d.x]*|\d+|all|ungrouped|htcondor(?:_\w*)?")
_PLATFORM = re.compile(r"(?i)Platform: *(?:x86_64|[a-z0-9]+)[-_]([a-z]{1,20})_?(\d{0,4})")


def from_ads(ads: Iterable[Ad], attributes: Sequence[str], own_machines: Sequence[str] = ()) -> tuple[Json, list[str]]:
    """The variables of each of the site's own hosts, and warnings about those that were left out."""
    by_name: dict[str, list[Ad]] = {}
    refused = set()
    for given in ads:
        ad = {name.lower(): value for name, value in given.items()}
        machine = ad.get("machine")
        name = machine.lower().removesuffix(".") if isinstance(machine, str) and machine.isascii() else ""
        if _HOST_NAME.fullmatch(name) and not _TAKEN.fullmatch(name):
            by_name.setdefault(name, []).append(ad)
        elif machine is not None:
            refused.add(ascii(machine)[:80])
    warning = f"left out {count(len(refused), 'machine')} whose name cannot be a host's: {listing(sorted(refused))}"
    foreign = other_sites.foreign_machines(by_name, own_machines)
    found = {name: _variables(by_name[name], attributes) for name in sorted(by_name) if name not in foreign}
    # Pilots come and go in a healthy pool. The others may be the site's own after all.
    doubtful = {name: reason for name, reason in foreign.items() if reason != other_sites.PILOT or not found}
    return found, ([warning] if refused else []) + _left_to_other_sites(doubtful)


def _left_to_other_sites(reasons: dict[str, str]) -> list[str]:
    warnings = []
    for reason in sorted(set(reasons.values())):
        names = sorted(name for name in reasons if reasons[name] == reason)
        warnings.append(
            f"left out {count(len(names), 'machine')} as another site's ({reason}): {listing(names)}. "
            "Name any that is yours in own_machines"
        )
    return warnings


def _variables(ads: list[Ad], attributes: Sequence[str]) -> Json:
    live = [ad for ad in ads if ad.get("offline") is not True and ad.get("absent") is not True]
    # The startd's ad says most. A master's ad stays for a while after its machine has gone to sleep.
    ordered = sorted(live, key=lambda ad: _role(ad) != "execute_point") + ads
    merged = {name: value for ad in reversed(ordered) for name, value in ad.items() if value is not None}
    version = parse_version(str(merged.get("condorversion"))[:40])
    platform = _PLATFORM.search(str(merged.get("condorplatform")))
    system = merged.get("opsysandver") or (platform and "".join(platform.groups())) or merged.get("opsys") or ""
    return {
        "htcondor_roles": sorted(set(map(_role, ads)) - {""}),
        "htcondor_version": ".".join(map(str, version or ())),
        "htcondor_os": re.sub(r"[^a-z0-9]", "", str(system).lower())[:40],
        "htcondor_is_offline": len(live) < len(ads) and not any(map(_role, live)),
        "htcondor_is_windows": bool(re.match(r"(?i)win", str(merged.get("opsys") or system))),
        "htcondor_attributes": {name: merged[name.lower()] for name in attributes if name.lower() in merged},
    }


def _role(ad: Ad) -> str:
    return next((role for kind, role in ROLES.items() if kind.lower() == str(ad.get("mytype")).lower()), "")


def groups_of(variables: Json) -> list[str]:
    apart = [group for group, name in ((OFFLINE, "offline"), (WINDOWS, "windows")) if variables[f"htcondor_is_{name}"]]
    version, system = variables["htcondor_version"], variables["htcondor_os"]
    names = [
        *variables["htcondor_roles"],
        *([f"version_{version.partition('.')[0]}", f"version_{version.replace('.', '_')}"] if version else []),
        *([f"os_{system}"] if system else []),
    ]
    return apart or [REACHABLE, *(f"htcondor_{name}" for name in names)]
