"""Write docs/checks.md and docs/variables.md from the code. `--check` only says whether they are current."""

import sys
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "collections"))

from ansible_collections.medic.htcondor.plugins.module_utils.checks import catalogue
from ansible_collections.medic.htcondor.plugins.module_utils.checks.declaring import Check
from ansible_collections.medic.htcondor.plugins.module_utils.model.wording import listing
from ansible_collections.medic.htcondor.plugins.module_utils.system.errors import DeclarationError
from ansible_collections.medic.htcondor.plugins.plugin_utils.reports.samples import manual_link, sample_lines
from ansible_collections.medic.htcondor.plugins.plugin_utils.run import variables

GENERATED = "<!-- Written by `make generate` from {}. Do not edit. -->"

CHECKS_INTRODUCTION = """\
`critical` means that work is being lost, or that a daemon will not survive its next start. `warning` is a real risk,
and `info` is worth knowing. Each section gives the usual severity, and a finding from the tests.
A check that lacks its data is listed as unknown, never as passed.

A check of `host` scope needs only one host's snapshot, so the [node agent](agent.md) can run it. `upgrade.*` runs
only in [`pre_upgrade.yml`](upgrading.md). Choose checks with `medic_checks` and `medic_skip`, and tune them with
[`medic_thresholds`](variables.md#thresholds). `htcondor-medic checks ID` prints a section.
"""

VARIABLES_INTRODUCTION = """\
Set these with `-e`, in `group_vars/all`, or in an AWX survey. Each also works as text: a list may be separated by
commas or line breaks, a mapping may be YAML or JSON, and an empty value means the default. Put text with spaces in
JSON or in a file (`-e @site.yml`), because Ansible splits `-e name=text` at spaces.

An unknown name or value stops the run before any node is touched. Only {per_host} may differ from host to host.
"""


def table(header: Iterable[str], rows: Iterable[Iterable[str]]) -> Iterator[str]:
    names = list(header)
    for row in (names, ["---"] * len(names), *rows):
        yield "| " + " | ".join(" ".join(cell.split()).replace("|", "\\|") for cell in row) + " |"
    yield ""


def checks_page() -> Iterator[str]:
    yield from (GENERATED.format("plugins/module_utils/checks/"), "", "# Checks", "", CHECKS_INTRODUCTION)
    families = {
        family: list(checks)
        for family, checks in groupby(catalogue.all_checks().values(), lambda check: check.id.partition(".")[0])
    }
    rows = [(family, ", ".join(map(link_to, checks))) for family, checks in families.items()]
    yield from table(("Family", "Checks"), rows)
    for check in catalogue.all_checks().values():
        yield from (f"## {check.id}", "", f"`{check.severity}`, of {check.scope} scope. {text_of(check.finds)}", "")
        if check.silent_on:
            yield from (f"Stays silent on: {text_of(check.silent_on)}", "")
        sample = sample_lines(check.id)
        yield from ("```text", *sample, "```", "") if sample else (f"Advice: {text_of(check.advice)}", "")


def link_to(check: Check) -> str:
    return f"[{check.id.partition('.')[2]}](#{manual_link(check.id).partition('#')[2]})"


def text_of(sentences: str) -> str:
    return " ".join(sentences.split())


def variables_page() -> Iterator[str]:
    per_host = listing(f"`{name}`" for name in variables.PER_HOST)
    yield from (GENERATED.format("the roles' argument specs"), "", "# Variables", "")
    yield VARIABLES_INTRODUCTION.format(per_host=per_host)
    rows = [
        (f"`{name}`", shown(option.get("default")), meaning(option))
        for name, option in sorted(variables.declared().items())
    ]
    yield from table(("Variable", "Default", "Meaning"), rows)
    yield from (
        "## Thresholds",
        "",
        "```sh",
        """ansible-playbook audit.yml -e '{"medic_thresholds": {"slow_dns": 5}}'""",
        "```",
        "",
    )
    thresholds = catalogue.all_thresholds().values()
    rows = [
        (f"`{name}`", shown(default), meaning if most is None else f"{meaning} At most {most:g}.")
        for name, default, meaning, most in thresholds
    ]
    yield from table(("Name", "Default", "Meaning"), rows)


def meaning(option: dict[str, object]) -> str:
    description, choices = option["description"], option.get("choices")
    text = " ".join(description) if isinstance(description, list) else str(description)
    return text + (f" One of {shown(choices)}." if choices else "")


def shown(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(map(shown, value))
    return "" if value in (None, {}, "") else f"`{str(value).lower() if isinstance(value, bool) else value}`"


def main() -> int:
    pages = {ROOT / "docs/checks.md": checks_page(), ROOT / "docs/variables.md": variables_page()}
    for path, lines in pages.items():
        text = "\n".join(lines)
        if "--check" not in sys.argv:
            path.write_text(text, encoding="utf-8")
        elif path.read_text(encoding="utf-8") != text:
            print(f"{path.relative_to(ROOT)} is out of date: run make generate")
            return 1
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except DeclarationError as mistake:
        sys.exit(str(mistake))
