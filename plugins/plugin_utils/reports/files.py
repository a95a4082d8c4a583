"""A report in each of its formats."""

import gc
import json
from collections.abc import Sequence
from pathlib import Path

from ...module_utils.model.snapshot import Json
from ..run.writing import write_atomically

METRICS = "htcondor_medic.prom"


def write_reports(report: Json, folder: Path, metrics: Sequence[Json] = ()) -> None:
    """`metrics` has a record for each playbook, where the folder has more to show than this report."""
    # Only the one task that reports should pay for these imports.
    from . import junit, markdown, prometheus
    from .page import rendering

    # Walking a large report over and over, the garbage collector would take a third of the time and free nothing.
    gc.disable()
    try:
        write_atomically(folder / "report.json", as_json(report))
        write_atomically(folder / "report.html", rendering.render(report))
        write_atomically(folder / "report.md", markdown.render(report))
        write_atomically(folder / "junit.xml", junit.render(report))
        write_atomically(folder / METRICS, prometheus.render(*metrics or [report]))
    finally:
        gc.enable()


def as_json(report: Json) -> bytes:
    """One line for each finding or host, which suits grep and diff.

    `indent` turns off the encoder in C: with 10,000 findings it takes 0.71 s, and this 0.26 s.
    """
    encode = json.JSONEncoder(ensure_ascii=False).encode

    def field(value: object) -> str:
        if isinstance(value, list) and value and isinstance(value[0], dict):
            return "[\n  " + ",\n  ".join(map(encode, value)) + "\n ]"
        return encode(value)

    text = "{\n" + ",\n".join(f" {encode(name)}: {field(value)}" for name, value in report.items()) + "\n}\n"
    # Strict readers refuse the escape of a lone surrogate, which is how Python holds a byte that is not UTF-8.
    return text.encode("utf-8", "replace")
