"""One trial: a new pool, a change, the workload, and the product's say."""

import shutil
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from lab import Place

from .change import Change
from .inject import inject
from .pool import HOSTS, ChaosPool, healthy_pool
from .product import STUCK_AFTER, Product
from .result import NOT_AUDITED, Result
from .score import Report
from .workload import DONE, JOBS, Workload, has_failed_for_good

# Healthy jobs move on every few seconds. The audit allows a job two cycles and 10 s.
_LEAST_PATIENCE = 15
_LOG_TAIL_BYTES = 64 << 10


def run_trial(place: Place, changes: Sequence[Change], folder: Path, only_if_harmed: bool) -> Result:
    """Keep everything in `folder`. With `only_if_harmed`, a change that does no harm is not audited."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    began = time.monotonic()
    with healthy_pool(place) as pool:
        workload, product = Workload(pool), Product(pool, folder)
        inject(pool, changes)
        outcomes, audit = _work_and_audit(workload, product, only_if_harmed)
        harm = {job: outcome for job, outcome in outcomes.items() if outcome != DONE}
        _keep_logs(pool, workload, folder)
        result = Result.of(changes, harm, audit)
        if harm and not result.is_named:
            result = Result.of(changes, harm, audit, product.smoke())
    result = replace(result, seconds=round(time.monotonic() - began))
    result.save(folder)
    return result


def _work_and_audit(workload: Workload, product: Product, only_if_harmed: bool) -> tuple[dict[str, str], Report]:
    """The audit's own time confirms the harm: if a job moved on meanwhile, it was only slow, and both go again."""
    patience = max(_LEAST_PATIENCE, product.pool.start_seconds)
    workload.submit(JOBS)
    while True:
        outcomes = workload.watch(patience, least=STUCK_AFTER + 2)
        if only_if_harmed and set(outcomes.values()) == {DONE}:
            return outcomes, {"verdict": NOT_AUDITED}
        progress = workload.progress()
        audit = product.audit()
        workload.submit_refused_again(product.pool.start_seconds)
        if workload.progress() <= progress or has_failed_for_good(outcomes):
            return outcomes, audit


def _keep_logs(pool: ChaosPool, workload: Workload, folder: Path) -> None:
    logs = {log: folder / "work" / log.name for log in workload.folder.glob("*")}
    for host in HOSTS:
        for log in pool.path(host, "/var/log").glob("condor*/*Log*"):
            logs[log] = folder / "logs" / host / log.parent.name / log.name
    for log, copy in logs.items():
        copy.parent.mkdir(parents=True, exist_ok=True)
        with suppress(OSError):
            copy.write_bytes(log.read_bytes()[-_LOG_TAIL_BYTES:])
