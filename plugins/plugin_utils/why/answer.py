"""The answer, as lines to paste and as why.json. meta/schemas/why.schema.json describes that."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ...module_utils.model.snapshot import Json
from ...module_utils.model.wording import RUN
from ..reports.suspects import suspects_of

SCHEMA_VERSION = 1
USER, ADMINISTRATOR = "user", "administrator"
NOTHING_TO_DO = "Nothing needs changing."
_MAX_FINDINGS, _MAX_DETAILS = 3, 2
_MAX_DIFFERENCES = 40


class Difference(NamedTuple):
    name: str
    value: str | None
    other: str | None
    source: str


class Answer(NamedTuple):
    state: str
    reason: str
    summary: str
    evidence: Sequence[str] = ()
    # Who can change it. Empty where nothing needs changing, or only waiting helps.
    who: str = ""
    advice: str = ""
    command: str = ""
    subject: str = ""
    differences: Sequence[Difference] | None = None

    def with_evidence(self, lines: Iterable[str]) -> "Answer":
        evidence = list(self.evidence)
        for line in lines:
            evidence += [line] if line and not any(said.endswith(line) for said in evidence) else []
        return self._replace(evidence=evidence)

    def advised_by(self, finding: Json) -> "Answer":
        command = finding["fix"].get("command", "") if finding["fix"] else ""
        return self._replace(who=ADMINISTRATOR, advice=finding["advice"], command=command)

    @property
    def what_to_do(self) -> list[str]:
        advice = " ".join(filter(None, [self.who and f"The {self.who} can change this.", self.advice]))
        return list(filter(None, [advice, self.command and RUN + self.command]))

    def lines(self) -> list[str]:
        differences = [_describe(difference) for difference in (self.differences or [])[:_MAX_DIFFERENCES]]
        more = len(self.differences or []) - len(differences)
        body = [*self.evidence, *differences, *([f"why.json has {more:,} more."] if more else [])]
        return [self.summary, *(f"  {line}" for line in body), *self.what_to_do]

    def document(self) -> Json:
        document = {
            "schema_version": SCHEMA_VERSION,
            **{field: getattr(self, field) for field in ("subject", "state", "reason", "summary")},
            "evidence": list(self.evidence),
            "advice": " ".join(self.what_to_do),
        }
        if self.differences is not None:
            document["differences"] = [difference._asdict() for difference in self.differences]
        return document


def _describe(difference: Difference) -> str:
    value, other = (
        "not set" if side is None else " ".join(side.split())[:120] or "empty"
        for side in (difference.value, difference.other)
    )
    return f"{difference.name}: {value} here, {other} there ({difference.source})"


def quote_findings(findings: Iterable[Json]) -> list[str]:
    lines, quoted = [], list(findings)[:_MAX_FINDINGS]
    for finding in quoted:
        lines += [f"{finding['host']}, {finding['check']}: {finding['summary']}", *finding["details"][:_MAX_DETAILS]]
    return [*lines, *suspects_of(quoted)]


def sentence(text: str) -> str:
    text = text.strip()
    return text[:1].upper() + text[1:] + ("" if text.endswith(".") or not text else ".")
