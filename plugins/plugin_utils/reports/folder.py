"""memory.json: what a report folder keeps when the next run replaces its reports.

`announced` is the baseline that the last comparing run left, and `metrics` has a record for each playbook.
"""

import contextlib
import fcntl
import json
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ...module_utils.model.snapshot import Json
from ..findings.baseline import baseline_after, read_baseline, read_report
from ..run import variables
from ..run.errors import UsageError
from ..run.writing import write_atomically
from .files import METRICS, write_reports
from .metrics_record import record_of

MEMORY, SCHEMA_VERSION = "memory.json", 1
# Parsing all of report.json for its id would add 0.15 s to a run with 10,000 findings.
_RUN_ID = re.compile(rb'"run_id": "([^"]*)"')
_HEAD_BYTES = 500


def baseline_for(run: Json, given: Any) -> Json:
    """`medic_baseline`. Where other runs have since replaced a comparing run's report.json, that run still counts."""
    if variables.is_inline(given):
        return read_baseline(given, run["started_at"])
    given = os.path.expanduser(given)
    given = os.path.join(given, "report.json") if os.path.isdir(given) else given
    path = Path(given)
    is_own = path.resolve() == Path(run["settings"]["report_dir"], "report.json").resolve()
    memory = _read_memory(path.parent) if path.name == "report.json" else None
    announced = memory and memory["announced"].get(series_of(run))
    # A nightly run compares with its own last report, which on the first night is not there.
    if not announced and is_own and (memory or not os.path.exists(given)):
        announced = {"run_id": None, "findings": []}
    return {**(announced or read_baseline(given, run["started_at"])), "of_own_folder": is_own}


def write_folder(report: Json, run: Json, check_mode: bool, baseline: Json | None) -> None:
    folder = Path(run["settings"]["report_dir"])
    with _locked(folder):
        memory = _read_memory(folder) or _memory_from_report(folder, run)
        # A comparison with some other report must not move this folder's own series on.
        continues = baseline and (baseline.get("of_own_folder") or series_of(run) not in memory["announced"])
        if continues and announces(run, check_mode):
            memory["announced"][series_of(run)] = baseline_after(report, report["started_at"])
        metrics = memory["metrics"] if (folder / METRICS).exists() else {}
        metrics[report["playbook"]] = record_of(report, run, metrics.get(report["playbook"]))
        # The id before this one stands if the run is killed before it has replaced report.json.
        memory.update(metrics=metrics, run_ids=[report["run_id"], *memory["run_ids"][:1]])
        write_atomically(folder / MEMORY, json.dumps(memory))
        write_reports(report, folder, list(metrics.values()))


def announces(run: Json, check_mode: bool) -> bool:
    """The other runs pass whatever they find. They may compare, but nobody is told."""
    return run["playbook"] in ("audit", "merge", "pre_upgrade") or (run["playbook"] == "remediate" and not check_mode)


def series_of(run: Json) -> str:
    """A bundle says nothing of the pool as it is now, and an upgrade check looks for other things."""
    return "saved" if run["source"] == "saved" else "upgrade" if run["playbook"] == "pre_upgrade" else "live"


def _read_memory(folder: Path) -> Json | None:
    """None unless it goes with the folder's report.json, which someone may have removed or put there."""
    try:
        with (folder / "report.json").open("rb") as report:
            run_id = _RUN_ID.search(report.read(_HEAD_BYTES))
        memory: Json = json.loads((folder / MEMORY).read_bytes())
        is_whole = all(isinstance(memory[field], dict) for field in ("announced", "metrics"))
        fits = run_id and run_id[1].decode() in memory["run_ids"] and memory["schema_version"] == SCHEMA_VERSION
    except (OSError, ValueError, LookupError, TypeError):
        return None
    return memory if is_whole and fits else None


def _memory_from_report(folder: Path, run: Json) -> Json:
    memory: Json = {"schema_version": SCHEMA_VERSION, "run_ids": [], "announced": {}, "metrics": {}}
    # What cannot be read has nothing to keep.
    with contextlib.suppress(UsageError, LookupError, TypeError, ValueError):
        report = read_report("report.json", str(folder / "report.json"))
        if report["baseline"]:
            memory["announced"][series_of(report)] = baseline_after(report, report["started_at"])
        memory["metrics"][report["playbook"]] = record_of(report, run, None)
        memory["run_ids"] = [report["run_id"]]
    return memory


@contextlib.contextmanager
def _locked(folder: Path) -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        # NFS cannot lock a folder.
        with contextlib.suppress(OSError):
            descriptor = os.open(folder, os.O_RDONLY)
            stack.callback(os.close, descriptor)
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
