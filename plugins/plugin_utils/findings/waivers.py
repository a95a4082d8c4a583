"""Findings that the site has accepted: they stay visible, fail no run, and get no fix."""

import fnmatch
import functools
import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

from ...module_utils.checks import catalogue
from ...module_utils.model.site_checks import FAMILY
from ...module_utils.model.snapshot import Json
from ...module_utils.model.wording import listing
from ..run import variables
from ..run.dates import read_deadline
from ..run.errors import UsageError, nearest
from ..run.host_lists import unfold
from ..run.host_patterns import HostPatterns, terms_of
from .unknowns import EVERY_HOST, unknown_hosts

MAX_WAIVERS = 2000
_SELECTORS = ("check", "host", "subject")
_NO_HOST = "(none)"
_KEYS = (*_SELECTORS, "reason", "expires")


def read_waivers(given: Any) -> list[Json]:
    entries = variables.parse_yaml("medic_waivers", given) if isinstance(given, str) else given
    entries = entries if isinstance(entries, list) else [entries]
    if len(entries) > MAX_WAIVERS:
        raise UsageError(f"medic_waivers takes at most {MAX_WAIVERS:,} entries. A glob can stand for many hosts.")
    return [
        _read_waiver(f"medic_waivers, entry {number}", entry)
        for number, entry in enumerate(entries, start=1)
        if entry not in (None, "", {})
    ]


def with_hosts_resolved(waivers: list[Json], groups: Mapping[str, list[str]]) -> list[Json]:
    """Groups and exclusions become names. Names and globs stay, as they may also mean machines in no inventory."""
    if not waivers:
        return []
    patterns = HostPatterns({group.lower(): [host.lower() for host in hosts] for group, hosts in groups.items()})
    resolved = []
    for waiver in waivers:
        hosts = waiver["host"]
        if patterns.needs_inventory(hosts):
            hosts = patterns.resolve("medic_waivers", hosts, strict=False) or [_NO_HOST]
        resolved.append({**waiver, "host": hosts})
    return resolved


def apply_waivers(report: Json, waivers: list[Json]) -> list[Json]:
    """Mark the report's waived findings, and return what became of each waiver."""
    if not waivers:
        return []
    index, coverage = _Index(report["findings"]), _Coverage(report)
    outcomes = []
    waived_jobs: dict[str, set[str]] = {}
    for waiver in waivers:
        unfolded = {**waiver, "host": _host_globs(waiver)}
        matches = index.matching(unfolded)
        if waiver["expires"] and waiver["expires"] < report["started_at"]:
            state = "expired"
        elif matches:
            state = "applied"
            terms = {"reason": waiver["reason"], "expires": waiver["expires"]}
            for finding in matches:
                if jobs := _jobs_only(waiver, finding):
                    waived_jobs.setdefault(finding["id"], set()).update(jobs)
                    _waive_jobs(finding, jobs, waived_jobs[finding["id"]], terms)
                else:
                    _waive(finding, terms)
        else:
            state = "unused" if coverage.includes(unfolded) else "not_judged"
        outcomes.append({**waiver, "state": state, "matches": len(matches)})
    # A symptom's own fix would undo the decision to leave its cause alone.
    waived = {finding["id"]: finding["waiver"] for finding in report["findings"] if finding["waived"]}
    for finding in report["findings"]:
        if finding["explained_by"] in waived:
            _waive(finding, waived[finding["explained_by"]])
    return outcomes


def accepted_checks(outcomes: list[Json], hosts: set[str], others: Iterable[str] = ()) -> dict[str, set[str]]:
    """For some hosts, the checks of which a waiver in force takes whatever they may find.

    `others` are ids that the catalogue lacks: those of the site's own checks.
    """
    by_lower_case = {host.lower(): host for host in hosts}
    accepted: dict[str, set[str]] = {}
    for waiver in (waiver for waiver in outcomes if hosts and waiver["state"] != "expired"):
        for name in _matching(_host_globs(waiver), by_lower_case):
            checks = set(_matching(waiver["check"], [*catalogue.all_checks(), *others]))
            if waiver["subject"] != ["*"]:
                checks &= {"node.unreachable"} if _matching(waiver["subject"], [by_lower_case[name]]) else set()
            accepted.setdefault(by_lower_case[name], set()).update(checks)
    return accepted


class _Index:
    """Findings by check, host and subject, so that a waiver with plain names does not look at every finding."""

    def __init__(self, findings: list[Json]) -> None:
        self._findings = findings
        self._numbers: dict[str, dict[str, set[int]]] = {key: {} for key in _SELECTORS}
        for number, finding in enumerate(findings):
            for key, numbers in self._numbers.items():
                numbers.setdefault(finding[key].lower() if key == "host" else finding[key], set()).add(number)
            for job in _jobs(finding):
                self._numbers["subject"].setdefault(job, set()).add(number)

    def matching(self, waiver: Json) -> list[Json]:
        selections = [
            set().union(*(numbers[value] for value in _matching(waiver[key], numbers)))
            for key, numbers in self._numbers.items()
            if waiver[key] != ["*"]
        ]
        return [self._findings[number] for number in set.intersection(*selections)] if selections else self._findings


class _Coverage:
    """Whether a waiver's finding would have been found, had it been there."""

    def __init__(self, report: Json) -> None:
        self._partial = report["partial"] or report["source"] == "saved"
        self._checks = report["checks"]
        self._hosts = {host["name"].lower() for host in report["hosts"]}
        self._unreached = {host["name"].lower() for host in report["hosts"] if host["status"] == "unreachable"}
        self._unknown = {check: set(map(str.lower, hosts)) for check, hosts in unknown_hosts(report).items()}

    def includes(self, waiver: Json) -> bool:
        checks = _matching(waiver["check"], self._checks)
        if not checks or (self._partial and not self._hosts.issuperset(waiver["host"])):
            return False
        unjudged = (self._unreached, *(self._unknown[check] for check in checks))
        return not any(EVERY_HOST in hosts or _matching(waiver["host"], hosts) for hosts in unjudged)


def _host_globs(waiver: Json) -> list[str]:
    return [glob for term in waiver["host"] for glob in unfold("medic_waivers", term)]


def _waive(finding: Json, waiver: Json) -> None:
    if not finding["waived"]:
        finding.update(waived=True, waiver=waiver, fix=None)


def _jobs(finding: Json) -> list[str]:
    """The jobs that one finding stands for. Its subject names only the first few."""
    return list(finding["evidence"].get("jobs", [])) if finding["check"].startswith("job.") else []


def _jobs_only(waiver: Json, finding: Json) -> list[str]:
    """The jobs that a waiver names, unless it is about the whole finding."""
    jobs = _jobs(finding)
    named = _matching(waiver["subject"], dict.fromkeys(jobs))
    return [] if len(named) == len(jobs) and _matching(waiver["subject"], [finding["subject"]]) else named


def _waive_jobs(finding: Json, jobs: list[str], so_far: set[str], waiver: Json) -> None:
    """The finding stands until each of its jobs is waived."""
    if len(so_far) >= max(len(_jobs(finding)), finding["evidence"].get("count", 0)):
        _waive(finding, waiver)
        return
    finding["evidence"] = {**finding["evidence"], "waived_jobs": sorted(so_far)}
    line = f"Waived, and left alone by any fix: {listing(jobs)} ({waiver['reason']})"
    finding["details"] = list(dict.fromkeys([*finding["details"], line]))
    if finding["fix"] and "jobs" in (arguments := finding["fix"]["arguments"]):
        rest = [job for job in arguments["jobs"] if job not in so_far]
        finding["fix"] = {**finding["fix"], "arguments": {**arguments, "jobs": rest}} if rest else None


def _matching(globs: list[str], names: Iterable[str]) -> list[str]:
    if len(globs) == 1 and not re.search(r"[*?[]", globs[0]):
        return globs if globs[0] in names else []
    return list(filter(_compile(tuple(globs)).match, names))


@functools.cache
def _compile(globs: tuple[str, ...]) -> re.Pattern[str]:
    """A name that is copied from a report matches itself, even if it has brackets."""
    return re.compile("|".join(rf"{re.escape(glob)}\Z|{fnmatch.translate(glob)}" for glob in globs))


def _read_waiver(name: str, given: Any) -> Json:
    if not isinstance(given, dict):
        raise UsageError(
            f"{name} must be a mapping, such as {{check: files.*, host: ep1, reason: being replaced}}, "
            f"not {json.dumps(given)[:80]}."
        )
    entry = {key.strip().lower(): value for key, value in given.items()}
    if misspelt := sorted(entry.keys() - _KEYS):
        raise UsageError(f"{name} cannot have '{misspelt[0]}'. {nearest(misspelt[0], _KEYS)}")
    if not entry.keys() & _SELECTORS:
        raise UsageError(f"{name} needs a check, a host or a subject. To waive everything, write check: '*'.")
    globs = {key: _globs(f"{name}: {key}", key, entry[key]) if key in entry else ["*"] for key in _SELECTORS}
    for glob in globs["check"]:
        # The site's own are known only to the run, which judges those names.
        if not catalogue.matching(glob) and not glob.startswith(FAMILY):
            raise UsageError(f"{name}: '{glob}' matches no check. {nearest(glob, catalogue.all_checks())}")
    name = f"{name} ({', '.join(globs['check'])})"
    reason = entry.get("reason")
    if isinstance(reason, dict | list | bool | None) or not str(reason).strip():
        raise UsageError(f"{name} needs a reason, as text.")
    expires = "" if entry.get("expires") is None else str(entry["expires"]).strip()
    return {
        **globs,
        "reason": " ".join(str(reason).split()),
        "expires": None if expires.lower() in ("", "never") else read_deadline(f"{name}: expires", expires),
    }


def _globs(name: str, key: str, value: Any) -> list[str]:
    items = value if isinstance(value, list) else [value]
    for item in items:
        if isinstance(item, dict | list | bool) or (isinstance(item, float) and not item.is_integer()):
            # YAML reads the job id 12.10 as the number 12.1.
            raise UsageError(f"{name}: YAML did not read {json.dumps(item)[:80]} as text. Put it in quotes.")
    texts = [str(item).strip() for item in items if item is not None]
    # A subject may hold any character, and its letter case matters.
    words = texts if key == "subject" else [word for text in texts for word in re.split(r"[,;\s]+", text.lower())]
    if key == "host":
        words = terms_of([text.lower() for text in texts], name)
        for word in words:
            unfold(name, word)
    if not any(words):
        raise UsageError(f"{name} is empty. Leave it out, or write '*', to match any.")
    return [word for word in words if word]
