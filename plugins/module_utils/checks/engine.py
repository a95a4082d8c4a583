"""Running checks over snapshots. Missing data never passes."""

import hashlib
import operator
import re
from typing import Any, Dict, Iterable, Iterator, List, NamedTuple, Sequence, Tuple, Union

from ..condor.config import plain_name
from ..model.findings import INFO, SEVERITIES, Finding, Outcomes, Unknown
from ..model.policy import Policy
from ..model.snapshot import Json
from ..model.typed import FLEET, HOST, INSTANCE, POOL
from ..system.errors import reason_for
from . import second_daemons
from .collector.outage_tags import implied_outages
from .declaring import Check, Rule
from .node.reconfig_advice import advise_no_harm
from .quoting import Logs
from .views import Fleet, Host, Instance, Pool

Subject = Union[Instance, Host, Pool, Fleet]
# They give way to any finding that knows what is wrong with the same setting or jobs.
_BY_TIMING = ("job.fails_since_change", "job.waits_since_change")


class Judgement(NamedTuple):
    """Findings and unknowns in the form that report.json gives them."""

    findings: List[Json]
    unknown: List[Json]


def judge(
    fleet: Fleet, checks: Sequence[Check], policy: Policy, kinds: Sequence[str] = (INSTANCE, HOST, POOL, FLEET)
) -> Judgement:
    gathered = _Gathered(fleet)
    for check in checks:
        for rule in (rule for rule in check.rules if rule.per in kinds):
            for subject in _subjects(fleet, rule):
                host, instance = _place(subject)
                for outcome in _outcomes(rule, subject, policy):
                    gathered.add(check, rule, outcome, outcome.host or host, instance)
    found = gathered.findings()
    logs = Logs(fleet)
    for record, finding in found:
        logs.quote(record, finding.quotes)
    _attach_symptoms(found, implied_outages(fleet))
    records = [record for record, _ in found]
    _advise_no_harm(fleet, records)
    doubts = [{"check": check_id, "host": host, "reason": reason} for check_id, host, reason in gathered.unknown]
    return Judgement(sort_findings(records), doubts)


class _Gathered:
    """What the rules have said. What a second daemon shares with the usual one is said once."""

    def __init__(self, fleet: Fleet) -> None:
        self.unknown: Dict[Tuple[str, str, str], None] = {}
        self._views = {(view.host.name, view.name): view for view in fleet.second_daemons}
        self._found: List[Tuple[Check, Rule, Finding, str, str]] = []

    def add(self, check: Check, rule: Rule, outcome: Union[Finding, Unknown], host: str, instance: str) -> None:
        if isinstance(outcome, Finding):
            self._found.append((check, rule, outcome, host, outcome.instance or instance))
            return
        view = self._views.get((host, instance))
        instance = view.whole.name if view else instance
        label = f"{instance}: " if instance not in ("", "batch") else ""
        if view and (check.id, host, label + outcome.reason) not in self.unknown:
            label += f"{view.second_daemon}: "
        self.unknown[check.id, host, label + outcome.reason] = None

    def findings(self) -> List[Tuple[Json, Finding]]:
        """The first finding with an id wins."""
        by_id: Dict[str, Tuple[Json, Finding]] = {}
        ids: Dict[Tuple[str, ...], str] = {}
        for check, rule, finding, host, instance in sorted(self._found, key=lambda found: self._rank(*found[2:])):
            view = self._views.get((host, instance))
            instance = view.whole.name if view else instance
            same = second_daemons.sameness(check.id, rule, finding, host, instance)
            if same in ids:
                record, first = by_id[ids[same]]
                if view:
                    by_id[ids[same]] = record, first._replace(explains=[*first.explains, *finding.explains])
                continue
            finding = self._with_fix_placed(second_daemons.labelled(finding, view) if view else finding, host)
            record = record_of(check, finding, host, instance)
            ids[same] = record["id"]
            by_id.setdefault(record["id"], (record, finding))
        return list(by_id.values())

    def _rank(self, finding: Finding, host: str, instance: str) -> int:
        """A second daemon has the first word on its own settings, and the last on everything else."""
        view = self._views.get((host, instance))
        return 0 if view is None else -1 if second_daemons.is_about_own_setting(finding, view) else 1

    def _with_fix_placed(self, finding: Finding, host: str) -> Finding:
        fix = finding.fix
        view = fix and self._views.get((fix.host or host, fix.instance))
        return finding._replace(fix=second_daemons.remedy_for(fix, view)) if fix and view else finding


def sort_findings(findings: Iterable[Json]) -> List[Json]:
    by_name = sorted(findings, key=operator.itemgetter("check", "host", "subject"))
    return sorted(by_name, key=lambda finding: SEVERITIES.index(finding["severity"]))


def finding_id(check_id: str, host: str, instance: str, cause: str) -> str:
    return hashlib.sha256("\0".join((check_id, host, instance, cause)).encode("utf-8", "replace")).hexdigest()[:16]


def _subjects(fleet: Fleet, rule: Rule) -> Sequence[Subject]:
    if rule.per == INSTANCE:
        wholes = [instance for instance in fleet.instances if not rule.daemon or _may_run(instance, rule.daemon)]
        return [*wholes, *(view for view in fleet.second_daemons if second_daemons.applies(rule, view))]
    if rule.per == HOST:
        return [host for host in fleet.hosts if host.instances]
    return fleet.pools if rule.per == POOL else [fleet]


def _may_run(instance: Instance, daemon: str) -> bool:
    """Where the configuration is not known, any daemon may be in it."""
    return daemon in instance.daemon_list or not instance.daemon_list


def _place(subject: Subject) -> Tuple[str, str]:
    if isinstance(subject, Instance):
        return subject.host.name, subject.name
    if isinstance(subject, Pool):
        managers = subject.running("COLLECTOR")
        return (managers[0].host.name if managers else subject.host_name(subject.name.rpartition(":")[0])), ""
    return ("" if isinstance(subject, Fleet) else subject.name), ""


def _outcomes(rule: Rule, subject: Subject, policy: Policy) -> Outcomes:
    outcomes: List[Union[Finding, Unknown]] = []
    if not isinstance(subject, Fleet):
        missing = [reason for reason in map(subject.why_no_section, rule.needs) if reason]
        if missing:
            return [Unknown(missing[0])]
        outcomes += [Unknown(gap) for name in rule.needs for gap in subject.gaps(name)]
    try:
        outcomes.extend(rule.judge(subject, policy))
    except Exception as error:
        # One node's odd data must not cost the report on all the others.
        outcomes.append(Unknown(f"the check failed on what it was given: {reason_for(error)}"))
    return outcomes


def record_of(check: Check, finding: Finding, host: str, instance: str) -> Json:
    cause = finding.cause or finding.subject
    fix: Any = finding.fix and {
        "name": finding.fix.name,
        "host": finding.fix.host or host,
        "instance": finding.fix.instance or instance,
        "arguments": dict(finding.fix.arguments),
        "witnesses": list(finding.fix.witnesses),
    }
    return {
        "id": finding_id(check.id, host, instance, cause),
        "check": check.id,
        "severity": finding.severity or check.severity,
        "host": host,
        "instance": instance,
        "subject": finding.subject,
        "cause": cause,
        "summary": finding.summary,
        "details": list(finding.details),
        "evidence": dict(finding.evidence),
        "advice": finding.advice or check.advice,
        "fix": fix,
        "blocks_upgrade": finding.blocks_upgrade,
        "waived": False,
        "status": "new",
        "explained_by": None,
    }


def _advise_no_harm(fleet: Fleet, records: List[Json]) -> None:
    """Here, so that it holds for every check, and also when the one on reconfigs is skipped."""
    by_instance: Dict[Tuple[str, str], List[Json]] = {}
    for record in records:
        by_instance.setdefault((record["host"], record["instance"] or "batch"), []).append(record)
    for instance in fleet.instances:
        advise_no_harm(instance, by_instance.get((instance.host.name, instance.name), []))


def _attach_symptoms(found: List[Tuple[Json, Finding]], implied: Dict[str, List[str]]) -> None:
    """A symptom becomes evidence of its cause. It keeps its id, as `info`, so that it never looks resolved."""
    causes: Dict[str, Json] = {}
    for record, finding in sorted(found, key=lambda pair: SEVERITIES.index(pair[0]["severity"])):
        following = (tag for cause in finding.explains for tag in implied.get(cause, ()))
        for tag in (*finding.explains, *following, *_what_it_names(record), *_jobs_it_names(record)):
            causes.setdefault(tag, record)
    by_id = {record["id"]: record for record, _ in found}
    for record, finding in found:
        for cause in (causes[tag] for tag in finding.symptom_of if tag in causes):
            if not any(link is record for link in _chain(cause, by_id)):
                record["explained_by"] = cause["id"]
                break
    for record, _ in found:
        root = list(_chain(record, by_id))[-1]
        if root is not record:
            symptom = {key: record[key] for key in ("id", "check", "severity", "host", "summary", "details")}
            root["evidence"].setdefault("symptoms", []).append(symptom)
            root["severity"] = min(root["severity"], record["severity"], key=SEVERITIES.index)
            record.update(severity=INFO, explained_by=root["id"])


def _what_it_names(record: Json) -> List[str]:
    """A fault in a setting or a file explains what the daemons say of it, whichever check has found it."""
    if record["severity"] == INFO or record["check"] in ("node.complaint", *_BY_TIMING):
        return []
    names = [str(name) for name in (record["subject"], *map(record["evidence"].get, ("knob", "path"))) if name]
    names += re.findall(r"(?m)^([\w.]+) = ", "\n".join(record["details"]))
    place = f"{record['host']}/{record['instance'] or 'batch'}/named"
    return [f"{place}/{name if name.startswith('/') else plain_name(name)}" for name in names]


def _jobs_it_names(record: Json) -> List[str]:
    evidence = record["evidence"]
    is_a_cause = record["severity"] != INFO and record["check"] not in _BY_TIMING
    jobs = evidence["jobs"] if is_a_cause and isinstance(evidence.get("jobs"), list) else []
    return [f"job/{evidence.get('schedd', '')}/{job}" for job in jobs]


def _chain(record: Json, by_id: Dict[str, Json]) -> Iterator[Json]:
    yield record
    if record["explained_by"]:
        yield from _chain(by_id[record["explained_by"]], by_id)
