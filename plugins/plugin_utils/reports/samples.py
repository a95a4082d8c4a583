"""A finding of each check, as it is printed. `make samples` takes them from the tests' runs."""

import functools

import yaml

from ..run.project import PROJECT

SAMPLES = PROJECT / "meta/sample_findings.yml"


def sample_lines(check_id: str) -> list[str]:
    return _samples().get(check_id, "").splitlines()


def manual_link(check_id: str) -> str:
    """Markdown's anchors drop the dot."""
    return f"docs/checks.md#{check_id.replace('.', '')}"


@functools.cache
def _samples() -> dict[str, str]:
    return dict(yaml.safe_load(SAMPLES.read_text(encoding="utf-8")))
