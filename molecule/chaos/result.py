"""What a trial showed, and the figures of many."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from .change import Change
from .score import Finding, Report, naming, problems, suspecting

# In place of the verdict, for a harmless change in a series that has enough of those.
NOT_AUDITED = "not audited"


@dataclass(frozen=True)
class Result:
    # For each change, the checks that gave it as the cause, and those that gave it as a suspect.
    named_by: dict[str, list[str]]
    suspected_by: dict[str, list[str]]
    # For each job that did not end well, what happened.
    harm: dict[str, str]
    # The audit's; empty if it wrote no report.
    verdict: str
    # The audit's warnings and critical findings that name no change.
    other_findings: list[str]
    seconds: int = 0

    @classmethod
    def of(cls, changes: Sequence[Change], harm: dict[str, str], audit: Report, *others: Report) -> "Result":
        def checks(pick: Callable[[Report, Change], list[Finding]]) -> dict[str, list[str]]:
            reports = (audit, *others)
            return {str(c): sorted({f["check"] for report in reports for f in pick(report, c)}) for c in changes}

        true = [finding for change in changes for finding in naming(audit, change)]
        # Whatever they name, these say that jobs suffer, and the workload knows better.
        true = [finding for finding in true if harm or not finding["check"].startswith("job.")]
        rest = [f"{f['check']} on {f['host']}: {f['summary']}" for f in problems(audit) if f not in true]
        return cls(checks(naming), checks(suspecting), harm, audit.get("verdict", ""), rest)

    def __str__(self) -> str:
        checks = sorted({check for checks in self.named_by.values() for check in checks})
        return f"{self.grade:11} {self.seconds:3} s  {self.name}  [{' '.join([self.verdict, *checks])}]"

    def save(self, folder: Path) -> None:
        (folder / "result.json").write_text(json.dumps(asdict(self), indent=2) + "\n")

    @classmethod
    def load(cls, folder: Path) -> "Result | None":
        path = folder / "result.json"
        return cls(**json.loads(path.read_text())) if path.exists() else None

    @property
    def name(self) -> str:
        return " + ".join(self.named_by) or "none"

    @property
    def kind(self) -> str:
        return "pair" if len(self.named_by) > 1 else self.name.split()[0]

    @property
    def is_named(self) -> bool:
        return bool(self.named_by) and all(self.named_by[name] or self.suspected_by[name] for name in self.named_by)

    @property
    def is_only_suspected(self) -> bool:
        return self.is_named and not all(self.named_by.values())

    @property
    def is_called_healthy(self) -> bool:
        return bool(self.harm) and self.verdict == "healthy"

    @property
    def is_audited_and_harmless(self) -> bool:
        return not self.harm and self.verdict != NOT_AUDITED

    @property
    def is_false_alarm(self) -> bool:
        return not self.harm and bool(self.other_findings)

    @property
    def fell_short(self) -> bool:
        return self.grade.isupper()

    @property
    def grade(self) -> str:
        if not self.verdict:
            return "NO REPORT"
        if not self.harm:
            return "FALSE ALARM" if self.is_false_alarm else "harmless"
        if self.is_called_healthy:
            return "HEALTHY"
        if self.is_only_suspected:
            return "suspected"
        return "named" if self.is_named else "NOT NAMED"


def summary(results: Sequence[Result]) -> str:
    """A table by kind. Controls and pairs have their own rows, and are not in the total."""
    kinds = {kind: [r for r in results if r.kind == kind] for kind in sorted({result.kind for result in results})}
    apart: dict[str, list[Result]] = {kind: kinds.pop(kind) for kind in ("none", "pair") if kind in kinds}
    groups = {**kinds, "total": [result for group in kinds.values() for result in group], **apart}
    rows: list[tuple[str, ...]]
    rows = [("kind", "harmful", "called healthy", "named", "as a suspect", "harmless", "false alarms", "no report")]
    rows += [_row(kind, group) for kind, group in groups.items()]
    return "\n".join(f"{kind:8}" + "".join(f"{cell:>15}" for cell in cells) for kind, *cells in rows)


def _row(kind: str, results: Sequence[Result]) -> tuple[str, ...]:
    harmful = [result for result in results if result.harm]
    named = sum(result.is_named for result in harmful)
    return (
        kind,
        str(len(harmful)),
        str(sum(result.is_called_healthy for result in results)),
        f"{named} ({named / len(harmful):.0%})" if harmful else "0",
        str(sum(result.is_only_suspected for result in harmful)),
        str(sum(result.is_audited_and_harmless for result in results)),
        str(sum(result.is_false_alarm for result in results)),
        str(sum(not result.verdict for result in results)),
    )
