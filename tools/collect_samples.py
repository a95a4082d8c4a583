"""Write meta/sample_findings.yml from the reports that tests have left in a folder.

A check that is in none of them keeps the sample that it has.
"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

import yaml

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "collections"))

from ansible_collections.medic.htcondor.plugins.module_utils.checks import catalogue
from ansible_collections.medic.htcondor.plugins.module_utils.model.snapshot import Json
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.entries import entry_of
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.samples import SAMPLES
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.terminal import entry_lines

# Paths of the machine that ran the tests, and the hostile text with which tests try the product.
_UNFIT = re.compile(r"/tmp/|pytest|\\x|\{\{|<script|.{200}")
_USUAL_LENGTH = 450


def findings_in(folder: Path) -> Iterator[Json]:
    for path in sorted(folder.rglob("report.json")):
        try:
            yield from json.loads(path.read_bytes())["findings"]
        except (OSError, ValueError, KeyError, TypeError):
            continue  # Some tests damage a report on purpose.


def printed(finding: Json) -> str:
    """As a plain audit from a clone would print it."""
    if fix := finding["fix"]:
        command = f"ansible-playbook remediate.yml --limit {fix['host']} -e medic_fixes={fix['name']}"
        finding = {**finding, "fix": {**fix, "command": f"{command} -e medic_findings={finding['id']}"}}
    return "".join(f"{line}\n" for line in entry_lines(entry_of([finding], {"baseline": None, "playbook": "audit"})))


def main(folder: Path) -> None:
    checks = catalogue.all_checks()
    candidates: dict[str, list[tuple[bool, int, str]]] = {}
    for finding in findings_in(folder):
        stands = finding.get("check") in checks and not (finding["explained_by"] or finding["waived"])
        if stands and not finding.get("maintenance") and not _UNFIT.search(text := printed(finding)):
            is_unusual = finding["severity"] != checks[finding["check"]].severity
            candidates.setdefault(finding["check"], []).append((is_unusual, abs(len(text) - _USUAL_LENGTH), text))
    samples = {**yaml.safe_load(SAMPLES.read_bytes()), **{check: min(found)[2] for check, found in candidates.items()}}
    current = {check: samples[check] for check in checks if check in samples}
    text = yaml.safe_dump(current, default_style="|", allow_unicode=True, explicit_start=True)
    SAMPLES.write_text(f"# Written by `make samples`. Do not edit.\n{text}", encoding="utf-8")
    print(f"No sample of: {', '.join(check for check in checks if check not in samples) or 'nothing'}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
