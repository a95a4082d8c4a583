"""The tags that join failing jobs to a fault of a machine, which the pool's checks know only by its name."""

from typing import Iterable, List


def cannot_start_jobs_tag(machine: str) -> str:
    return f"cannot-start-jobs/{machine}"


def black_hole_tag(machine: str) -> str:
    return f"black-hole/{machine}"


def tags_of_failing_machines(machines: Iterable[str]) -> List[str]:
    return [tag(machine) for machine in machines for tag in (cannot_start_jobs_tag, black_hole_tag)]


def unoffered_tag(schedd: str, job: str) -> str:
    return f"unoffered/{schedd}/{job}"
